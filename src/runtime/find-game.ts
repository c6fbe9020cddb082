import * as t from 'io-ts'
import { codecOf, decode, orThrow } from '../core/decode/decode.js'
import type { Game } from '../core/game.js'
import { wrongArgument } from '../timeline/mistakes/in-arguments.js'

const aFunction = codecOf('a function', (data): data is unknown => typeof data === 'function')
const positive = codecOf('a number above 0', (data): data is number => Number.isFinite(data) && Number(data) > 0)
const gameCodec = t.type({
  name: t.string,
  display: t.union([t.type({ size: t.tuple([positive, positive]) }), t.type({ kind: t.literal('fullScreen') })]),
  background: t.type({ r: t.number, g: t.number, b: t.number, a: t.number }),
  fps: codecOf('a number from 0 to 10000', (data): data is number => t.number.is(data) && data >= 0 && data <= 10_000),
  init: aFunction,
  render: aFunction,
  handle: aFunction,
  update: aFunction,
})

/**
 * A program's game: the one that it launched, or else its default export, if that is meant as one. Nothing has
 * type-checked the file, so this throws a sentence if the game is not whole.
 */
export function findGame(file: string, launched: unknown, defaultExport: unknown): Game<unknown> | undefined {
  const isMeantAsGame = ['init', 'render', 'handle', 'update'].some((name) => name in Object(defaultExport))
  const game = launched ?? (isMeantAsGame ? defaultExport : undefined)
  if (game === undefined) return undefined
  const mistake = launched && wrongArgument(launched as Game<unknown>)
  if (mistake) throw mistake
  orThrow(decode(gameCodec, `The game in ${file}`, game))
  return game as Game<unknown>
}
