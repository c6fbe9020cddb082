// Mistakes that show in a world: one changed in place, one of the wrong kind, NaN, and a field that is not there.

import { nearest } from '../../core/errors/suggest.js'
import { isContainer } from '../contents.js'
import { inWords, Mistake } from './mistake.js'
import { firstLineOf, firstUse, rehearse, type Spy } from './rehearse.js'
import { nameOfChange, retake, rewind, stepTo, type Part, type Snapshot } from './snapshot.js'

/** A call of one of a game's functions, which can be made again with its arguments spied on. */
export type Call = {
  readonly name: 'update' | 'handle' | 'render'
  readonly world: unknown
  again(spy: Spy): unknown
}

/** The fields that a step left out of its world, each with that step. */
type Dropped = ReadonlyMap<string, Call>

export const lineOf = ({ world, again }: Call): Error | undefined => firstLineOf(world, again)

/** Numbers are left as they are, so that the call goes the same way as before. */
const objectsOnly =
  ({ again }: Call) =>
  (spy: Spy): unknown =>
    again((name, value) => (isContainer(value) ? spy(name, value) : value))

const harm = 'so the picture can freeze, and going back in time gives wrong worlds'

function betterThanChanging({ container, parent }: Part, name: string): string {
  if (Array.isArray(container)) return 'make a new list, with [...list, item], map, filter, with or toSorted'
  if (container instanceof Map || container instanceof Set)
    return `change a copy, made with new ${container.constructor.name}(${name})`
  if (!name.includes('.') || ArrayBuffer.isView(container) || container instanceof Date) return 'change a copy instead'
  const [, owner, field] = /^(.*)\.([\w$]+)$/.exec(name) ?? []
  return field
    ? `${parent ? 'make' : 'return'} a changed copy, as in { ...${owner}, ${field}: … }`
    : 'change a copy instead'
}

/** The line at which a call first writes to its world, which is put back as it was for as long as that takes. */
function lineOfWrite(call: Call, before: Snapshot): Error | undefined {
  const after = retake(before)
  rewind(before)
  const write = firstUse(call.world, objectsOnly(call), ({ kind }) => kind === 'write')
  rewind(after)
  return write?.place
}

/** A call changed a part of its world. */
export function changedInPlace(call: Call, before: Snapshot, part: Part): Mistake {
  const name = nameOfChange(part)
  const place = lineOfWrite(call, before) ?? lineOf(call)
  const advice = call.name === 'render' ? 'render must only read the world' : betterThanChanging(part, name)
  return new Mistake(`${call.name} changed ${name} in place, ${harm}; ${advice}.`, place)
}

/** A part of the world changed between two steps. `drawing` is the usual suspect. */
export function changedBetweenSteps(drawing: Call, before: Snapshot, part: Part): Mistake {
  if (lineOfWrite(drawing, before)) return changedInPlace(drawing, before, part)
  const advice = 'only handle and update may give a new world, so move there what a timer or a listener does'
  return new Mistake(`${nameOfChange(part)} was changed in place between two steps, ${harm}; ${advice}.`)
}

/** A step gave something that cannot be meant as the next world. */
export function wrongResult(call: Call, input: unknown, next: unknown): Mistake | undefined {
  const { name, world } = call
  const say = (sentence: string): Mistake => new Mistake(`${name} returned ${sentence}.`, lineOf(call))
  if (next instanceof Promise) return say('a promise; take async off it, and ask for slow things with effects')
  if (next === input) return say('its event; write it as (event, world) => …, and return the world')
  if (typeof next === 'function' && typeof world !== 'function')
    return say(`${inWords(next)}; call it, and return its result`)
  if (typeof next !== 'number' || !isContainer(world)) return undefined
  const advice = Array.isArray(world) ? 'a new list' : 'all of it, as in { ...world, x: … }'
  return say(`the number ${inWords(next)} in place of the world; return ${advice}`)
}

/** The last field that a call read and did not find, if a step dropped it or it is nearly the name of another. */
export function missingField(call: Call, dropped: Dropped, { orAny = false } = {}): Mistake | undefined {
  const misses = rehearse(call.world, objectsOnly(call), ({ kind, key }) => kind === 'missing' && key !== 'toJSON')
  const reading = ({ path, key }: (typeof misses)[number]): string => `${call.name} reads ${path}${stepTo(key)}`
  for (const miss of misses.toReversed()) {
    const culprit = miss.path === 'world' ? dropped.get(miss.key) : undefined
    if (culprit) {
      const sentence = `${culprit.name} returned a world without ${miss.key}, and ${reading(miss)}`
      return new Mistake(`${sentence}; keep the other fields, as in { ...world, … }.`, lineOf(culprit))
    }
    const guess =
      Array.isArray(miss.object) || miss.key.length < 3
        ? undefined
        : nearest(miss.key, Object.keys(miss.object).slice(0, 200))
    if (guess) return new Mistake(`${reading(miss)}, which is not there. Did you mean ${guess}?`, miss.place)
  }
  const last = orAny ? misses.at(-1) : undefined
  if (!last) return undefined
  const size = Array.isArray(last.object) ? `; the list's length is ${last.object.length}` : ''
  return new Mistake(`${reading(last)}, which is not there${size}.`, last.place)
}

/** A step put NaN in a world that had none. */
export function madeNaN(call: Call, path: string, dropped: Dropped): Mistake {
  const cause = missingField(call, dropped, { orAny: true })
  const opening = `${call.name} made ${path} NaN`
  if (cause) return new Mistake(`${opening}: ${cause.message}`, cause)
  return new Mistake(
    `${opening}; look for 0 / 0, a missing argument, or sums done on a list or an object.`,
    lineOf(call),
  )
}
