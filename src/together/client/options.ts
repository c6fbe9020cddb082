import * as t from 'io-ts'
import { codecOf, decode, orThrow } from '../../core/decode/decode.js'
import type { Display } from '../../core/display.js'
import { range } from '../../core/geometry/numbers.js'
import { fingerprintOf } from '../fingerprint.js'
import { wrongParameters } from '../parameters.js'
import type { Games } from '../rollback/session.js'
import { sharedGame, type TogetherRules } from '../rules.js'
import { playersCodec, roomCodec } from '../wire/messages.js'

/** Where and how to play. Every field may be left out. */
export type TogetherOptions = {
  /** The code of the room to enter. Without one, a menu offers a new room, or asks for a code. */
  readonly room?: string
  /** The address that `sheen serve` prints. By default, the server is the one that the page came from. */
  readonly server?: string
  /** Plays on this machine alone. `develop` puts a simulated network between the players, with sliders. */
  readonly mode?: 'sideBySide' | 'develop'
  /** Whether the game itself plays for anyone who has left. The menu then offers a game against the computer. */
  readonly hasComputer?: boolean
  /** The start of an invitation, which the room's code completes, such as `https://games.example/?room=`. */
  readonly link?: string
}

/** All that never changes about a client. */
export type Setup<W> = TogetherOptions & {
  readonly rules: TogetherRules<W>
  readonly games: Games<W>
  /** The client's own display, which is the game's unless it is to hold several views. */
  readonly display: Display
  program(): string
}

const aFunction = codecOf('a function', (data): data is unknown => typeof data === 'function')
const rulesCodec = t.type({
  players: playersCodec,
  fps: codecOf('a number from 0 to 1000', (data): data is number => t.number.is(data) && data >= 0 && data <= 1000),
  display: t.type({ kind: t.string }),
  render: aFunction,
  handle: aFunction,
  update: aFunction,
})

const address = codecOf(
  'the address that sheen serve prints, such as http://localhost:8080/',
  (data): data is string => typeof data === 'string' && /^\s*(http|ws)s?:\/\/[^?#]+$/i.test(data) && URL.canParse(data),
)
export const optionsCodec = t.partial({
  room: roomCodec,
  server: address,
  mode: t.keyof({ sideBySide: null, develop: null }),
  hasComputer: t.boolean,
  link: t.string,
})

/** Codes are read out and typed on phones, so their case and outer spaces do not count. */
export const tidyCode = (code: string): string => code.trim().toLowerCase()

/** It throws a sentence if the rules or the options are wrong. */
export function setupOf<W>(rules: TogetherRules<W>, given: TogetherOptions): Setup<W> {
  orThrow(decode(rulesCodec, 'The game', rules))
  const { room, server, mode, hasComputer, link } = orThrow(decode(optionsCodec, 'The options', given))
  const mistake = wrongParameters(rules)
  if (mistake) throw mistake
  let program: string | undefined
  return {
    room: room && tidyCode(room),
    server: server?.trim().replace(/\/*$/, '/'),
    mode,
    hasComputer,
    link,
    rules,
    games: range(rules.players).map((player) => sharedGame(rules, player)),
    display: mode && rules.display.kind !== 'element' ? { kind: 'fullScreen' } : rules.display,
    program: () => (program ??= fingerprintOf(rules)),
  }
}
