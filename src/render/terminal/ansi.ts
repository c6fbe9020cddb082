// From cells to the characters and escape codes that draw them.

import type { ScreenCell } from './cells.js'
import { blend, distanceOf, paletteIndexOf, type Rgb } from './rgb.js'

/** How many colours a terminal has. */
export type Colors = 'true' | '256' | 'none'

/** What one column shows, and the parameters of its style's escape code. After a wide character, the text is empty. */
export type Mark = { readonly text: string; readonly style: string }

/** Marks by row. */
export type Marks = readonly (readonly Mark[])[]

/** The start of a control sequence. */
export const csi = '\x1b['

export function marksOf(cells: readonly (readonly ScreenCell[])[], colors: Colors): Marks {
  const markOf = colors === 'none' ? shading(commonestColor(cells)) : colouring(colors)
  return cells.map((row) => row.map(markOf))
}

const colouring =
  (colors: Colors) =>
  (cell: ScreenCell): Mark => {
    const code = (color: Rgb): string => (colors === 'true' ? `2;${color.join(';')}` : `5;${paletteIndexOf(color)}`)
    if (cell.kind === 'letter')
      return { text: cell.text, style: `${cell.bold ? '1;' : ''}38;${code(cell.ink)};48;${code(cell.paper)}` }
    const upper = code(cell.upper)
    const lower = code(cell.lower)
    return upper === lower ? { text: ' ', style: `48;${lower}` } : { text: '▄', style: `38;${lower};48;${upper}` }
  }

/** Distances from the backdrop's colour: past each of these, a cell takes the next shade. */
const shadeSteps = [18, 70, 150, 250]

/** A cell is half a block if one pixel stands out by more than the first of these, and the other by under the second. */
const [standsOut, blendsIn] = [150, 40]

/** Without colour, a cell is the denser the more it stands out from the backdrop. */
const shading =
  (backdrop: Rgb) =>
  (cell: ScreenCell): Mark => {
    if (cell.kind === 'letter') return { text: cell.text, style: '' }
    const upper = distanceOf(cell.upper, backdrop)
    const lower = distanceOf(cell.lower, backdrop)
    if (Math.max(upper, lower) > standsOut && Math.min(upper, lower) < blendsIn)
      return { text: upper > lower ? '▀' : '▄', style: '' }
    const distance = distanceOf(blend(cell.upper, cell.lower, 0.5), backdrop)
    return { text: ' ░▒▓█'[shadeSteps.filter((step) => distance > step).length]!, style: '' }
  }

function commonestColor(cells: readonly (readonly ScreenCell[])[]): Rgb {
  const counts = new Map<string, number>()
  let best: { readonly color: Rgb; readonly count: number } = { color: [0, 0, 0], count: 0 }
  // Only the edges vote, so that the backdrop does not change as a game goes on.
  for (const cell of [...cells[0]!, ...cells.at(-1)!, ...cells.flatMap((row) => [row[0]!, row.at(-1)!])]) {
    const color = cell.kind === 'letter' ? cell.paper : cell.upper
    const count = (counts.get(color.join()) ?? 0) + 1
    counts.set(color.join(), count)
    if (count > best.count) best = { color, count }
  }
  return best.color
}

const styleCode = (style: string): string => `${csi}0${style && ';'}${style}m`

/** Marks as lines of text, to be printed wherever the cursor is. */
export const printMarks = (marks: Marks): string =>
  marks
    .map((row) =>
      row.map(({ text, style }, at) => (style === (row[at - 1]?.style ?? '') ? '' : styleCode(style)) + text),
    )
    .map((row, index) => row.join('') + (marks[index]!.at(-1)?.style ? styleCode('') : ''))
    .join('\n')

/** What to write to turn a screen that shows `before` into one that shows `after`. Only changed cells are written. */
export function changesOf(before: Marks, after: Marks): string {
  let output = ''
  let style: string | undefined
  after.forEach((line, row) => {
    let cursor: number | undefined
    line.forEach((mark, column) => {
      const old = before[row]?.[column]
      if (mark.text === '' || (old?.text === mark.text && old.style === mark.style)) return
      if (cursor !== column) output += `${csi}${row + 1};${column + 1}H`
      if (style !== mark.style) output += styleCode((style = mark.style))
      output += mark.text
      // Terminals may differ on the width of an unusual character, so the cursor is placed afresh after one.
      cursor = /^[ -~▀-▓]$/.test(mark.text) ? column + 1 : undefined
    })
  })
  return output
}
