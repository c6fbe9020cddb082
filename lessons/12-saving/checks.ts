import * as E from 'fp-ts/lib/Either.js'
import { generated, show, value, type Checks, type Trial } from 'sheen/checks'
import { showWorld } from '../given/world.js'
import { anyCell, withLegend } from '../support/boards.js'
import type * as Main from './solution.js'

const saved = (...moves: readonly unknown[]): object => ({ format: 1, seed: 7, moves })
const [dig, flag] = [
  { kind: 'dig', cell: [4, 4] },
  { kind: 'flag', cell: [8, 0] },
]
const goodMoves = [dig, flag, { ...dig, cell: [0, 8] }]
const badMoves = [
  { ...dig, kind: 'jump' },
  ...[[9, 0], [0, 9], [-1, 0], [0, -1], [0.5, 0], [0, 0.5], [0], ['1', 1], [1, '1'], null].map((cell) => ({
    ...dig,
    cell,
  })),
  ...['', 'Dig', 'flags', 1, undefined].map((kind) => ({ ...dig, kind })),
]

function describe(restored: E.Either<string, Main.Session>): string {
  if (E.isLeft(restored))
    return typeof restored.left === 'string' && restored.left !== ''
      ? 'a left, with a sentence'
      : 'a left, with no sentence'
  if (!E.isRight(restored)) return 'something that is not an Either'
  const { seed, moves, board } = restored.right
  return `a right, with seed ${seed}\n${showWorld(board)}\n${moves.map(({ kind, cell }) => `${kind} ${show(cell)}`).join('\n')}`
}

const restoring = (main: typeof Main, data: unknown): Trial =>
  withLegend(value(`restore(${JSON.stringify(data)})`, () => describe(main.restore(data))))

const damaged = [
  null,
  'hello',
  {},
  { ...saved(), format: 2 },
  { ...saved(), seed: -1 },
  { ...saved(), moves: null },
  saved(dig, badMoves[1]),
  saved(badMoves[0], dig),
]

export const checks: Checks<typeof Main> = {
  'moveCodec accepts only real moves': (main) =>
    [...goodMoves, ...badMoves].map((move) =>
      value(`decoding ${show(move)}`, () => (E.isRight(main.moveCodec.decode(move)) ? 'accepted' : 'refused')),
    ),
  'restore plays the moves again': (main) => [
    ...[saved(), saved(dig), saved(flag, dig), saved({ ...dig, kind: 'flag' }, dig), saved(flag, flag)].map((data) =>
      restoring(main, data),
    ),
    ...[0, 12, 4_000_000_000].map((seed) => restoring(main, { ...saved(dig), seed })),
    ...generated(
      (draw) => {
        const moves = draw.list(8, () => ({ kind: draw.pick(['flag', 'dig']), cell: anyCell(draw) }))
        return restoring(main, { ...saved(...moves), seed: draw.int(0, 1000) })
      },
      { count: 8 },
    ),
  ],
  'restore refuses damaged data': (main) => damaged.map((data) => restoring(main, data)),
}
