import { range } from 'sheen'
import { compiles, picture, show, value, type Checks } from 'sheen/checks'
import { allCells, type Mark } from '../given/board.js'
import type * as Main from './solution.js'

const drawing = (main: typeof Main, marks: readonly (Mark | undefined)[]) =>
  marks.map((mark) => picture(`drawMark(${show(mark)})`, 50, () => main.drawMark(mark)))

export const checks: Checks<typeof Main> = {
  'allCells has every cell once': (main) => [
    value('allCells().length', () => main.allCells().length),
    value('the first cell missing from allCells()', () => {
      const found = main.allCells().map((cell) => show([cell]))
      return allCells().find((cell) => !found.includes(show([cell]))) ?? 'none is missing'
    }),
  ],
  'closed, open and flagged cells are drawn': (main) =>
    drawing(main, [undefined, { kind: 'flag' }, ...range(9).map((count): Mark => ({ kind: 'open', count }))]),
  'an exploded mine is drawn': (main) => [
    ...drawing(main, [{ kind: 'boom' }]),
    { ...compiles(`const mark: Main.Mark = { kind: 'boom' }`), note: "Add a case for 'boom' to the type Mark." },
    compiles(`const marks: Main.Mark[] = [{ kind: 'flag' }, { kind: 'open', count: 3 }]`),
    {
      ...compiles(`// @ts-expect-error\nconst mark: Main.Mark = { kind: 'banana' }`),
      input: `{ kind: 'banana' }, which must not be a Mark`,
      note: 'Mark should allow its three kinds, and nothing else.',
    },
  ],
}
