import * as E from 'fp-ts/lib/Either.js'
import { show, value, type Checks, type Trial } from 'sheen/checks'
import { showWorld } from '../given/world.js'
import type * as Main from './solution.js'

const saved = (...moves: readonly unknown[]): object => ({ format: 1, seed: 7, moves })
const [dig, flag] = [
  { kind: 'dig', cell: [4, 4] },
  { kind: 'flag', cell: [8, 0] },
]
const badMoves = [
  { ...dig, kind: 'jump' },
  ...[[9, 0], [0, 9], [-1, 0], [0, -1], [0.5, 0], [0]].map((cell) => ({ ...dig, cell })),
]

function describe(restored: E.Either<string, Main.Session>): string {
  if (E.isLeft(restored))
    return typeof restored.left === 'string' ? 'a left, with a sentence' : 'a left, with no sentence'
  if (!E.isRight(restored)) return 'something that is not an Either'
  const { seed, moves, board } = restored.right
  return `a right: seed ${seed}, moves ${moves.length}\n${showWorld(board)}`
}

const restoring = (main: typeof Main, samples: readonly unknown[]): readonly Trial[] =>
  samples.map((data) => value(`restore(${JSON.stringify(data)})`, () => describe(main.restore(data))))

export const checks: Checks<typeof Main> = {
  'moveCodec accepts only real moves': (main) =>
    [dig, flag, ...badMoves].map((move) =>
      value(`decoding ${show(move)}`, () => (E.isRight(main.moveCodec.decode(move)) ? 'accepted' : 'refused')),
    ),
  'restore plays the moves again': (main) =>
    restoring(main, [saved(), saved(dig), saved(flag, dig), saved({ ...dig, kind: 'flag' }, dig)]),
  'restore refuses damaged data': (main) =>
    restoring(main, [null, 'hello', {}, { ...saved(), format: 2 }, saved(dig, badMoves[1])]),
}
