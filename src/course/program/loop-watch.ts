// What a guarded loop calls as it runs. Most loops end before they are due to be judged, and cost next to nothing.

import { bytesIn, type Held } from './weigh.js'

/** What one run of one loop may use. */
export type LoopLimits = { readonly turns: number; readonly seconds: number; readonly megabytes: number }

/** Inside the time and the memory that the sandbox allows a whole program. */
let hostLimits: LoopLimits = { turns: 5_000_000, seconds: 2.5, megabytes: 160 }

/** For a host that allows programs more, or less. It holds for the code that is guarded from now on. */
export function setLoopLimits(limits: Partial<LoopLimits>): void {
  hostLimits = { ...hostLimits, ...limits }
}

const judgeEveryMilliseconds = 5
/** A few samples can miss that a list's items share their parts, so a second look comes before any stop. */
const samples = { quick: 16, careful: 4000 }
const turnsPerReading = 16
/** A longer gap between readings may be time in which no loop ran. */
const maxGapMilliseconds = 400
/** Checks call a function many times, so a loop that has been stopped once is given only this part of its limits. */
const secondChance = 1 / 30

// Tools that look for impure games replace `Date.now`.
const { now } = Date
let lastReading = now()
let lastGap = 0
let milliseconds = 0
let turnsLeft = 0

/** A clock that all loops wind. Slow turns each read the real one, and quick turns share a reading. */
function clock(mustRead: boolean): number {
  if (--turnsLeft > 0 && !mustRead) return milliseconds
  lastGap = now() - lastReading
  lastReading += lastGap
  turnsLeft = lastGap > 1 ? 1 : turnsPerReading
  return (milliseconds += Math.max(0, Math.min(lastGap, maxGapMilliseconds)))
}

/** A loop that has run for a while. `judge` throws, or else gives the time at which it is next due. */
type Followed = { weigh(value: unknown, isRebuilt: boolean): void; judge(): number }

/** The watch over one file's loops. Each is known by its place in the file. */
function createLoopWatch({ seconds, megabytes }: Omit<LoopLimits, 'turns'>): object {
  const stopped = new Map<number, string>()

  function stop(place: number, howLong: string): never {
    if (!stopped.has(place)) stopped.set(place, `A loop went round ${howLong}, and was stopped; check that it can end.`)
    throw new RangeError(stopped.get(place))
  }

  /** `hasReadBefore` says that the last gap between readings was all this loop's own time. */
  function follow(place: number, hasReadBefore: boolean): Followed {
    let began = lastReading - (hasReadBefore ? lastGap : 0)
    const share = stopped.has(place) ? secondChance : 1
    const held: Held[] = []
    let firstBytes: number | undefined
    return {
      weigh: (value, isRebuilt) => void held.push({ value, isRebuilt }),
      judge() {
        const before = now()
        const variables = held.splice(0)
        const bytes = bytesIn(variables, samples.quick)
        const allowed = (firstBytes ??= bytes) + megabytes * 1e6 * share
        if (bytes > allowed && bytesIn(variables, samples.careful) > allowed)
          stop(place, `until it needed ${megabytes} MB`)
        // The weighing is not the loop's own time.
        const cost = now() - before
        lastReading += cost
        began += cost
        if (lastReading - began > seconds * 1000 * share) stop(place, `for ${seconds} seconds`)
        return milliseconds + judgeEveryMilliseconds + 10 * cost
      },
    }
  }

  return {
    clock,
    follow,
    firstDue: () => milliseconds + judgeEveryMilliseconds,
    stop: (place: number, turns: number) => stop(place, `${turns} times`),
  }
}

/** Puts the watch where guarded code can reach it. Gives the expression that makes one, and the limit on turns. */
export function offerLoopWatch(own: Partial<LoopLimits>): { readonly expression: string; readonly turns: number } {
  const limits = { ...hostLimits, ...own }
  Object.assign(globalThis, { $watchLoops: createLoopWatch })
  return {
    expression: `$watchLoops({ seconds: ${limits.seconds}, megabytes: ${limits.megabytes} })`,
    turns: limits.turns,
  }
}
