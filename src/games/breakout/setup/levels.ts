// Levels are written as text: an optional name, then a line for each row of bricks.

import * as E from 'fp-ts/lib/Either.js'
import { sideNeighbours, tidyLines, type Cell } from 'sheen'
import { brickSize, isBreakable, wallTop, type Brick } from '../rules/field.js'

/** A wall of bricks and its name, which may be empty. */
export type Level = { readonly name: string; readonly bricks: readonly Brick[] }

const mostColumns = 12
const mostRows = 16
const longestName = 30
const longestText = 10_000

/** What each character stands for. A dot is a space. */
const legend = new Map<string, Omit<Brick, 'at'>>([
  ['r', { look: 'red', strength: 1 }],
  ['o', { look: 'orange', strength: 1 }],
  ['y', { look: 'yellow', strength: 1 }],
  ['g', { look: 'green', strength: 1 }],
  ['b', { look: 'blue', strength: 1 }],
  ['p', { look: 'purple', strength: 1 }],
  ['2', { look: 'stone', strength: 2 }],
  ['3', { look: 'stone', strength: 3 }],
  ['#', { look: 'steel', strength: 1 }],
])

/**
 * Reads a level. `r o y g b p` are colours, `2` and `3` take that many hits, `#` is steel and `.` is a space.
 * @example parseLevel('name: Steel\n##') // => { _tag: 'Left', left: 'The level has nothing to break; add a brick that is not steel.' }
 */
export function parseLevel(text: string): E.Either<string, Level> {
  if (text.length > longestText) return E.left(`The level's text is over ${longestText} characters; give one level.`)
  const lines = tidyLines(text)
  const name = /^name\s*:(.*)$/i.exec(lines[0]?.text ?? '')?.[1]?.trim()
  if (name !== undefined && (name.length > longestName || /\p{Cc}/u.test(name))) {
    return E.left(`The level's name is not plain text of up to ${longestName} characters; shorten or retype it.`)
  }
  const rows = lines
    .slice(name === undefined ? 0 : 1)
    .map(({ number, text: row }) => ({ number, marks: [...row.replace(/\s/g, '').toLowerCase()] }))
  const fault = faultIn(rows)
  if (fault !== undefined) return E.left(fault)
  const bricks = rows.flatMap(({ marks }, row) =>
    marks.flatMap((mark, column) => brickAt([column, row], mark, marks.length)),
  )
  if (!bricks.some(isBreakable)) return E.left('The level has nothing to break; add a brick that is not steel.')
  return E.right({ name: name ?? '', bricks })
}

type Row = { readonly number: number; readonly marks: readonly string[] }

function faultIn(rows: readonly Row[]): string | undefined {
  const [first] = rows
  if (!first) return 'The level is blank; write a line for each row of bricks.'
  for (const { number, marks } of rows) {
    const stray = marks.find((mark) => mark !== '.' && !legend.has(mark))
    if (stray) return `Line ${number} has ${JSON.stringify(stray)}; use only ${[...legend.keys()].join(' ')} and dots.`
    if (marks.length !== first.marks.length) {
      return `Line ${number} is ${marks.length} wide but line ${first.number} is ${first.marks.length} wide; pad the rows with dots.`
    }
  }
  if (first.marks.length > mostColumns || rows.length > mostRows) {
    return `The level is ${first.marks.length} by ${rows.length}; keep it within ${mostColumns} by ${mostRows}.`
  }
  const sealed = sealedRow(rows)
  return sealed && `Line ${sealed.number} has a brick that steel shuts in; open a way to it.`
}

/** Floods in from the open space round the wall, and finds a row with a brick that the flood misses. */
function sealedRow(rows: readonly Row[]): Row | undefined {
  const padded = { width: rows[0]!.marks.length + 2, height: rows.length + 2 }
  const queue: Cell[] = [[0, 0]]
  const reached = new Set<string>()
  for (const cell of queue) {
    if (reached.has(cell.join()) || rows[cell[1] - 1]?.marks[cell[0] - 1] === '#') continue
    reached.add(cell.join())
    queue.push(...sideNeighbours(cell, padded))
  }
  return rows.find(({ marks }, row) =>
    marks.some((mark, column) => mark !== '.' && mark !== '#' && !reached.has([column + 1, row + 1].join())),
  )
}

/** Rows are centred, with the gap to the right of each brick and below it. */
function brickAt([column, row]: Cell, mark: string, columns: number): readonly Brick[] {
  const kind = legend.get(mark)
  const { width, height, gap } = brickSize
  const x = (column - columns / 2) * (width + gap) + width / 2
  const y = wallTop - row * (height + gap) - height / 2
  return kind ? [{ ...kind, at: [x, y] }] : []
}
