// Online, everyone has the same keys. At one keyboard each player has a corner of it, which stands for those keys.

import type { KeyEvent } from '../../core/event.js'
import type { Game } from '../../core/game.js'
import { oneTick, step } from '../../core/step.js'
import { sameValue } from '../../timeline/contents.js'
import { press } from '../../timeline/gestures.js'
import { inputFrom } from '../../timeline/seats.js'

/** Up, left, down, right and action, as a game may know them. */
const styles = { arrows: ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight', ' '], letters: ['w', 'a', 's', 'd', ' '] }

export type KeyStyle = keyof typeof styles

export const zones = [
  { name: 'W A S D, Space', codes: ['KeyW', 'KeyA', 'KeyS', 'KeyD', 'Space'] },
  { name: 'Arrows, right Shift', codes: ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight', 'ShiftRight'] },
  { name: 'I J K L, U', codes: ['KeyI', 'KeyJ', 'KeyK', 'KeyL', 'KeyU'] },
  { name: 'Number pad', codes: ['Numpad8', 'Numpad4', 'Numpad5', 'Numpad6', 'Numpad0'] },
] as const satisfies readonly { name: string; codes: readonly string[] }[]

/** The zone that a key is in, and the key that it stands for. With no style, the keyboard is not divided. */
export function inZone(event: KeyEvent, style: KeyStyle | undefined): { zone: number; event: KeyEvent } | undefined {
  const places = zones.map(({ codes }) => codes.findIndex((code) => code === event.code))
  const zone = places.findIndex((place) => place >= 0)
  if (zone < 0 || style === undefined) return undefined
  const [{ key, code }] = press(styles[style][places[zone]!]!)
  const { kind, state, modifiers, at } = event
  return { zone, event: { kind, state, key, code, modifiers, at } }
}

/** A player's keys are the arrows, unless only W, A, S and D make a difference to the world. */
export function keyStyleOf<W>(game: Game<W>, player: number, world: W): KeyStyle {
  function afterHolding(key: string): W {
    const [down, up] = press(key).map((event) => inputFrom({ player, event }))
    const inputs = [down!, ...(game.fps > 0 ? [oneTick, oneTick] : []), up!]
    return inputs.reduce((sofar, input) => step(game, input, sofar), world)
  }
  const unmoved = afterHolding('F19')
  const isHeard = (style: KeyStyle): boolean =>
    styles[style].slice(0, 4).some((key) => !sameValue(afterHolding(key), unmoved))
  return !isHeard('arrows') && isHeard('letters') ? 'letters' : 'arrows'
}
