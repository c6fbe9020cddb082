// A game listens to a key if pressing it leads to another world than pressing a key that no game knows.

import { contentsOf, isContainer } from '../contents.js'
import type { Care } from './checked-run.js'
import { Keyboard, modifierKeys, namesOf, plainDown, unknownKey, type Chord } from './keyboard.js'
import type { Moment } from './moment.js'
import type { Scout } from './scout.js'

/** How many ticks a key is held for. */
const trialTicks = 2

/** Tries some keys at one moment, alone and then under some modifiers, and gives the chords that were heard. */
export function* learnKeys<W>(
  scout: Scout<W>,
  moment: Moment<W>,
  keys: readonly string[],
  modifiers: Chord,
): Generator<void, readonly Chord[]> {
  scout.resume(moment, 'quick')
  for (const event of new Keyboard(moment.held).release()) scout.run.play(event)
  yield
  const from = scout.run.moment
  scout.lab.wasMutated(from.world)
  const heard = yield* tryKeys(scout, from, keys, modifiers, 'quick')
  // A thorough trial names the function that changed the world.
  return scout.lab.wasMutated(from.world) ? yield* tryKeys(scout, from, keys, modifiers, 'thorough') : heard
}

function* tryKeys<W>(
  scout: Scout<W>,
  from: Moment<W>,
  keys: readonly string[],
  modifiers: Chord,
  care: Care,
): Generator<void, readonly Chord[]> {
  function after(chord: Chord): Moment<W> {
    const keyboard = new Keyboard(from.held)
    const wait = scout.lab.game.fps > 0 ? [trialTicks] : []
    if (!scout.run.find) scout.resume(from, care)
    for (const input of [...keyboard.hold(chord), ...wait, ...keyboard.release(chord)]) scout.run.play(input)
    scout.lab.spend(10)
    return scout.run.moment
  }

  const heard: Chord[] = []
  function hear(chord: Chord, withKey: Moment<W>, without: Moment<W>): void {
    heard.push(chord)
    notePushes(scout, chord, from, withKey, without)
  }

  const baseline = after([unknownKey])
  const modified = after([...modifiers, unknownKey])
  for (const key of keys) {
    const names = namesOf([key, unknownKey])
    const alone = after([key])
    if (differ(alone.world, baseline.world, names)) hear([key], alone, baseline)
    if (!modifierKeys.includes(plainDown(key).key)) {
      const under = after([...modifiers, key])
      const isNew = (fewer: Chord): boolean => differ(under.world, after([...fewer, key]).world, namesOf(modifiers))
      const subsets = modifiers.map((modifier) => modifiers.filter((other) => other !== modifier))
      if (differ(under.world, modified.world, names) && subsets.every(isNew)) hear([...modifiers, key], under, modified)
    }
    yield
  }
  return heard
}

/** Notes which fields a chord has raised or lowered, and looks at the world that it led to. */
function notePushes<W>(scout: Scout<W>, chord: Chord, from: Moment<W>, withKey: Moment<W>, without: Moment<W>): void {
  const unsteered = scout.survey(without).values
  const before = scout.survey(from)
  scout.base?.archive.setOut(before)
  // Steps as small as these would give a wrong idea of how far things move.
  scout.notice(scout.lab.game.fps === 0)
  scout.survey(withKey).values.forEach((value, field) => {
    const push = value === before.values.get(field) ? 0 : value - (unsteered.get(field) ?? value)
    if (Math.abs(push) > 0) field.pushes.add(chord, Math.sign(push))
  })
  scout.run.look()
}

const maxCompared = 20_000

/** Whether two worlds differ by more than a note of which key was pressed, as in `lastKey` or `{ a: false }`. */
function differ(first: unknown, second: unknown, names: readonly unknown[]): boolean {
  const partsOf = (part: object): ArrayLike<unknown> =>
    Symbol.iterator in part && !(part instanceof Map)
      ? contentsOf(part)
      : (part instanceof Map ? [...part] : Object.entries(part))
          .filter(([key, value]) => value || !names.includes(key))
          .flat()
  const pending: unknown[] = [first, second]
  for (let compared = 0; pending.length > 0 && compared < maxCompared; compared++) {
    const [a, b] = [pending.pop(), pending.pop()]
    if (a === b || typeof a === 'function' || (names.includes(a) && names.includes(b))) continue
    if (!isContainer(a) || !isContainer(b)) return true
    if ('modifiers' in a && 'modifiers' in b) continue
    const [inA, inB] = [partsOf(a), partsOf(b)]
    if (inA.length !== inB.length) return true
    for (let index = 0; index < inA.length; index++) if (inA[index] !== inB[index]) pending.push(inA[index], inB[index])
  }
  return false
}
