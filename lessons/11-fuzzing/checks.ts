import * as E from 'fp-ts/lib/Either.js'
import { generated, show, value, type Checks, type Draw, type Trial } from 'sheen/checks'
import { allCells, keyOf, mineCount, withMark, type Cell } from '../given/board.js'
import { neighbours } from '../given/flood.js'
import { newWorld, showWorld, type World } from '../given/world.js'
import { anyCell, board, dugAt, flaggedOnly, nearlyWon, turn, withLegend, worldOf } from '../support/boards.js'
import type * as Main from './solution.js'

const chording = (main: typeof Main, cell: Cell, world: World): Trial =>
  turn(`chord(${show(cell)}, world)`, world, (before) => main.chord(cell, before))

const inTheCorner = (main: typeof Main, boards: readonly (readonly string[])[]): readonly Trial[] =>
  boards.map((rows) => chording(main, [0, 0], board(...rows)))

/** Every third cell, which keeps a flood small. */
const scattered = allCells().filter(([x, y]) => x % 3 === 1 && y % 3 === 1)

/** A chord on an open cell with some open cells round it, and so many more flags than its number. */
function anyChord(main: typeof Main, draw: Draw, spareFlags: number): Trial {
  const cell = anyCell(draw)
  const touching = neighbours(cell)
  const [mineCells, dug] = [3, 3].map((most) => draw.list(most, () => draw.pick(touching)))
  const far = scattered.filter((other) => keyOf(other) !== keyOf(cell))
  const { field, mines } = worldOf([...far, ...mineCells!], [cell, ...dug!], [])
  const mark = field.get(keyOf(cell))
  const closed = touching.filter((other) => !field.has(keyOf(other)))
  const count = mark?.kind === 'open' ? mark.count : 0
  const hasRoom = count + spareFlags >= 0 && count + spareFlags <= closed.length
  const flags = [...closed, ...closed]
    .slice(draw.int(0, closed.length))
    .slice(0, hasRoom ? count + spareFlags : count - spareFlags)
  return chording(main, cell, {
    mines,
    field: flags.reduce((now, flag) => withMark(flag, { kind: 'flag' }, now), field),
  })
}

/** What every right hint has in common, whichever cell it opens. */
function afterHint(before: World, { field, mines }: World): string {
  if (E.isLeft(mines)) return 'the mines are not laid'
  const added = allCells().filter((cell) => field.has(keyOf(cell)) && !before.field.has(keyOf(cell)))
  const isKept = [...before.field].every(([key, mark]) => show(field.get(key)) === show(mark))
  const isOwn = E.isLeft(before.mines) ? mines.right.size === mineCount : show(mines) === show(before.mines)
  return [
    added.length > 0 ? 'a cell is opened' : 'no cell is opened',
    added.some((cell) => mines.right.has(keyOf(cell))) ? 'it is a mine' : 'no mine is opened',
    added.every((cell) => show(field.get(keyOf(cell))) === show(dugAt(cell, mines.right)))
      ? 'the numbers are right'
      : 'a number is wrong',
    isKept ? 'the old marks are kept' : 'an old mark is lost',
    isOwn ? 'the mines are laid' : 'the mines are wrong',
  ].join('\n')
}

const hinted = [
  board('m'),
  newWorld(1),
  newWorld(2),
  flaggedOnly(3, [0, 0], [5, 5]),
  board('m.m', 'Mm3m', '2Fm'),
  nearlyWon('00000.000'),
  nearlyWon('000000000'),
  board('.*'),
]

export const checks: Checks<typeof Main> = {
  'a chord digs round a number that has its flags': (main) => [
    ...inTheCorner(main, [
      ['..', '1M'],
      ['M.', '2M'],
      ['m.', '1F'],
      ['1.', '1M'],
      ['m...m', '.....', '1M...'],
      ['m.m', '...', '0.m'],
    ]),
    chording(main, [1, 1], board('m..m.', '.....', '.1...', 'M...m')),
    ...generated((draw) => anyChord(main, draw, 0), { count: 12 }),
  ],
  'any other chord does nothing': (main) => [
    ...inTheCorner(main, [
      ['..', '1m'],
      ['F.', '1M'],
      ['m.', '2M'],
      ['..', '.M'],
      ['..', '..m'],
      ['..', 'FM'],
      ['1.', '1m'],
      ['..', '*.'],
      ['..', 'F.'],
      ['*.', '1.'],
      ['..F', '1m.'],
    ]),
    ...generated((draw) => anyChord(main, draw, draw.pick([-1, 1])), { count: 10 }),
  ],
  'a hint is safe, even as the first move': (main) => [
    ...hinted.map((world) =>
      withLegend(value('hint(world)', () => afterHint(world, main.hint(world)), showWorld(world))),
    ),
    value('the mines after hint(newWorld(1)) and hint(newWorld(2))', () =>
      show(main.hint(newWorld(1)).mines) === show(main.hint(newWorld(2)).mines) ? 'the same' : 'different',
    ),
  ],
}
