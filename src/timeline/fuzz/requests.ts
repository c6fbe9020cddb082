// What a game has asked of its host, so that the fuzzer gives it the inputs that it asked for and no others.

import type { Effect } from '../../core/effect.js'
import { hostMessages, message, type GameEvent } from '../../core/event.js'
import { padAtRest, type Pad, type PadButton } from '../../core/world/gamepads.js'
import { pick, randomInt, type Random } from '../../core/world/random.js'
import { caretAfter } from '../../core/world/typing.js'
import { answersToPreloads } from '../preloads.js'

export type Requests = {
  /** Answers that a host would give without the player's help. */
  readonly due: readonly GameEvent[]
  readonly watchesGamepads: boolean
  /** The most characters that may be typed, while the game is taking text. */
  readonly maxTyped: number | undefined
}

export const noRequests: Requests = { due: [], watchesGamepads: false, maxTyped: undefined }

export function withRequests(effects: readonly Effect[] | undefined, requests: Requests): Requests {
  if (!Array.isArray(effects) || effects.length === 0) return requests
  let { watchesGamepads, maxTyped } = requests
  for (const effect of effects) {
    if (effect?.kind === 'watchGamepads') watchesGamepads = true
    if (effect?.kind === 'startTyping') maxTyped = effect.maxLength
    if (effect?.kind === 'stopTyping') maxTyped = undefined
  }
  return { due: [...requests.due, ...answersToPreloads(() => effects)].slice(-maxDue), watchesGamepads, maxTyped }
}

/** A game could ask for a preload at every tick. */
const maxDue = 20

/** What is still asked for after an event. */
export const afterAnswer = (event: GameEvent, requests: Requests): Requests =>
  event.kind === 'message' && event.name === hostMessages.loading && Object(event.value).done
    ? { ...requests, due: requests.due.slice(1) }
    : requests

type Draw = <A>(random: Random<A>) => A

const lines = ['', ' ', 'a', 'Ada', 'Jiří Zoë', '山田', '🙂', '<b>"&', '0', 'W'.repeat(1000)]

/** Something that a person might type or paste: a word that the game knows, or else an awkward line. */
export const someText = (maxLength: number, word: string | undefined, draw: Draw): GameEvent =>
  message(hostMessages.text, caretAfter((word ?? draw(pick(lines))).slice(0, maxLength).replace(/\p{Cs}/u, '')))

// prettier-ignore
const buttons: readonly PadButton[] = [
  'a', 'a', 'a', 'b', 'x', 'y', 'start', 'select', 'up', 'down', 'left', 'right', 'leftBumper', 'rightBumper',
]

// prettier-ignore
const pushes: readonly Partial<Pad>[] = [
  { leftStick: [-1, 0], held: ['leftStickLeft'] }, { leftStick: [1, 0], held: ['leftStickRight'] },
  { leftStick: [0, 1], held: ['leftStickUp'] }, { leftStick: [0.7, -0.7], held: ['leftStickRight', 'leftStickDown'] },
  { leftStick: [-0.2, 0.1] }, { rightStick: [-0.7, 0.7], held: ['rightStickLeft', 'rightStickUp'] },
  { rightStick: [1, 0], held: ['rightStickRight'] }, { triggers: [1, 1], held: ['leftTrigger', 'rightTrigger'] },
]

/** A pad being pressed or pushed, and then let go or unplugged. */
export function somePadUse(draw: Draw): readonly [GameEvent, GameEvent] {
  const resting = padAtRest(draw(pick([0, 0, 0, 1])))
  const pad = { ...resting, ...(draw(randomInt(0, 2)) === 0 ? draw(pick(pushes)) : { held: [draw(pick(buttons))] }) }
  return [
    message(hostMessages.gamepad, { ...pad, pressed: pad.held }),
    message(hostMessages.gamepad, draw(randomInt(0, 15)) === 0 ? { ...resting, unplugged: true } : resting),
  ]
}
