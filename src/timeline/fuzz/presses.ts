// A key or a button that goes down comes up before it goes down again. Whatever edits a script must keep to that.

import type { ButtonEvent, KeyEvent } from '../../core/event.js'
import { isSamePress, trackHeld } from '../../core/world/held.js'
import type { Script } from '../tape.js'
import type { Moment } from './moment.js'

const isPress = (input: Script[number]): input is KeyEvent | ButtonEvent =>
  typeof input !== 'number' && (input.kind === 'key' || input.kind === 'button')

/** A number for each input. A down and its up share one, so that they stay or go together. */
export function gestureNumbers(script: Script): readonly number[] {
  let open: readonly (readonly [KeyEvent | ButtonEvent, number])[] = []
  return script.map((input, index) => {
    if (!isPress(input)) return index
    const down = open.find(([press]) => isSamePress(press, input))
    open = open.filter((other) => other !== down)
    if (input.state === 'up') return down?.[1] ?? index
    open = [...open, [input, index]]
    return index
  })
}

/** What a player has just done, over and over, leaving out messages and the presses that cannot be. */
export function* repeatedly<W>(script: Script, run: { readonly moment: Moment<W> }): Generator<Script> {
  for (let round = 0; round < 20; round++) {
    let { held } = run.moment
    yield script.filter((input) => {
      if (!isPress(input)) return typeof input === 'number' || input.kind !== 'message'
      const isPossible = held.some((press) => isSamePress(press, input)) === (input.state === 'up')
      if (isPossible) held = trackHeld(input, held)
      return isPossible
    })
  }
}
