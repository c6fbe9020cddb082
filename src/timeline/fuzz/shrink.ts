import type { ButtonEvent } from '../../core/event.js'
import type { Script } from '../tape.js'
import { CheckedRun } from './checked-run.js'
import { withoutDetours } from './detours.js'
import type { Find } from './lab.js'
import type { Moment } from './moment.js'
import { gestureNumbers } from './presses.js'
import type { Scout } from './scout.js'

/** Inputs that lead to a find, and end at it. */
export type Story = { readonly script: Script; readonly find: Find }

/** Shrinking stops after this much effort, however far it has got. */
const maxEffort = 2_500_000
/** Each endless loop has to be waited for, so it is charged as much work. */
const effortOfLoop = maxEffort / 30

/** The script with neighbouring waits made one. */
function joinWaits(script: Script): Script {
  const joined: Script[number][] = []
  for (const input of script) {
    const last = joined.at(-1)
    if (typeof input === 'number' && typeof last === 'number') joined[joined.length - 1] = last + input
    else joined.push(input)
  }
  return joined
}

/**
 * Drops gestures and shortens waits for as long as the same kind of find still shows. The stories begin at `first`, or
 * at the seed's first world.
 */
export function shrink<W>(scout: Scout<W>, first: Moment<W> | undefined, found: Story, deadline: number): Story {
  const { lab, seed } = scout
  const { kind } = found.find
  const needsCare = kind === 'mutation' || kind === 'impurity'
  const needsLooks = !['goal', 'invariant', 'in update', 'in handle', 'in effects'].includes(kind)
  const skipped = first ? new CheckedRun(lab, 'quick').resume(first).script.length : 0
  const end = lab.effort + maxEffort
  let best = { ...found, script: joinWaits(found.script.slice(skipped)) }
  /** The moments along the latest try. The next try plays only from where it differs. */
  let trail: Moment<W>[] = []

  function playOut(run: CheckedRun<W>, script: Script): void {
    let shared = 0
    if (kind !== 'impurity')
      while (shared < script.length - 1 && trail[shared + 1]?.past?.input === script[shared]) shared++
    const from = trail[shared] ?? first
    if (from) run.resume(from)
    else run.start(seed)
    trail = [...trail.slice(0, shared), run.moment]
    for (let index = shared; index < script.length && !run.find; index++) {
      if (needsLooks && index === script.length - 1 && Number(script[index]) < 200) run.care = 'thorough'
      run.play(script[index]!)
      if (needsLooks && (lab.pictureSize < 50 || index >= script.length - 3)) run.look()
      if (!run.find) trail.push(run.moment)
    }
    if (kind === 'impurity') run.letGo()
  }

  const isSpent = (): boolean => lab.effort >= end || lab.host.clock() > deadline

  function improvesTo(script: Script): boolean {
    if (isSpent()) return false
    const run = new CheckedRun(lab, needsCare ? 'thorough' : 'quick')
    // A loop that only the host's clock can stop has no cause, and is not waited for long.
    const patience = kind === 'loop' && !found.find.cause ? 150 : 5000
    const find = lab.host.within(patience, () => playOut(run, script)) ? run.find : lab.endlessCall(100)
    lab.spend(find?.kind === 'loop' ? effortOfLoop : 100 + script.length / 4)
    if (find?.kind !== kind) return false
    best = { script: joinWaits(run.script.slice(skipped)), find }
    return true
  }

  function dropGestures(): void {
    let numbers = gestureNumbers(best.script)
    let gestures = [...new Set(numbers)]
    for (let size = gestures.length; size >= 1; size = size === 1 ? 0 : Math.ceil(size / 2)) {
      // From the end, since a change near the end is the quickest to try.
      for (let to = gestures.length; to > 0 && !isSpent(); to = Math.min(to - size, gestures.length)) {
        const dropped = new Set(gestures.slice(Math.max(0, to - size), to))
        if (!improvesTo(best.script.filter((_, index) => !dropped.has(numbers[index]!)))) continue
        numbers = gestureNumbers(best.script)
        gestures = [...new Set(numbers)]
      }
    }
  }

  function shortenWaits(): void {
    for (let index = best.script.length - 1; index >= 0 && !isSpent(); index--) {
      for (let tooShort = 0; ;) {
        const wait = best.script[index]
        if (typeof wait !== 'number' || wait - tooShort <= 1) break
        const shorter = Math.floor((tooShort + wait) / 2)
        if (!improvesTo(best.script.with(index, shorter))) tooShort = shorter
      }
    }
  }

  /** It reads the trail, so the latest try must have been of the best story. */
  function cutDetours(): void {
    const played = trail.length - 1
    const direct = withoutDetours(trail, (moment) => scout.likenessOf(moment))
    if (direct.length < played) improvesTo([...direct, ...best.script.slice(played)])
  }

  /** A drag may matter only for where it ends. */
  function dragsToClicks(): void {
    const { script } = best
    for (const [index, start] of gestureNumbers(script).entries()) {
      const [down, up] = [script[start], script[index]]
      const isDrag = isButton(down) && isButton(up) && String(down.at) !== String(up.at)
      if (isDrag && improvesTo(script.with(start, { ...down, at: up.at }))) return
    }
  }

  /** Most finds need only a few sorts of input, and one try can show that a whole sort is idle. */
  function dropSorts(): void {
    for (const sort of new Set(best.script.map(sortOf))) {
      const rest = best.script.filter((input) => sortOf(input) !== sort)
      if (rest.length < best.script.length) improvesTo(rest)
    }
  }

  if (improvesTo(best.script)) cutDetours()
  improvesTo(joinWaits(best.script.filter((input) => typeof input === 'number')))
  improvesTo(best.script.filter((input) => typeof input === 'number' || input.kind === 'key'))
  for (let before: Story | undefined; before !== best;) {
    before = best
    dropSorts()
    dropGestures()
    shortenWaits()
    dragsToClicks()
  }
  return { ...best, script: joinWaits([...found.script.slice(0, skipped), ...best.script]) }
}

const isButton = (input: Script[number] | undefined): input is ButtonEvent =>
  typeof input === 'object' && input.kind === 'button'

function sortOf(input: Script[number]): string {
  if (typeof input === 'number') return 'wait'
  return input.kind === 'key' ? input.code : input.kind === 'message' ? input.name : input.kind
}
