import { picture, show, value, type Checks } from 'sheen/checks'
import { allCells, type Mark } from '../given/board.js'
import type * as Main from './solution.js'

const drawing = (main: typeof Main, marks: readonly (Mark | undefined)[]) =>
  marks.map((mark) => picture(`drawMark(${show(mark)})`, 50, () => main.drawMark(mark)))

export const checks: Checks<typeof Main> = {
  'allCells has every cell once': (main) => [
    value('allCells().length', () => main.allCells().length),
    value('the first cell missing from allCells()', () => {
      const found = main.allCells().map(String)
      return allCells().find((cell) => !found.includes(String(cell))) ?? 'none is missing'
    }),
  ],
  'closed, open and flagged cells are drawn': (main) =>
    drawing(main, [undefined, { kind: 'open', count: 0 }, { kind: 'open', count: 3 }, { kind: 'flag' }]),
  'an exploded mine is drawn': (main) => drawing(main, [{ kind: 'boom' }]),
}
