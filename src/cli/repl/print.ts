import { nodeHost } from '../../node/images/png.js'
import { explain } from '../../node/load/run-file.js'
import { colorsOf } from '../../node/terminal/colors.js'
import { marksOf, printMarks } from '../../render/terminal/ansi.js'
import { cellsOf, fitGrid } from '../../render/terminal/cells.js'
import type { Output, PictureOutput } from '../../repl/repl.js'
import { complain, say } from '../output.js'

const maxPictureColumns = 100
const maxPictureRows = 30
/** A small picture is not enlarged to fill the terminal. */
const maxPixelsPerUnit = 0.25

/** Prints one of the REPL's outputs. A picture is drawn if there are colours, and otherwise described. */
export function print(output: Output): void {
  if (output.kind === 'picture') printPicture(output)
  else if (output.kind !== 'text') complain(output.text)
  else say(output.text)
}

function printPicture({ picture, size, background, description }: PictureOutput): void {
  const { stdout } = process
  const colors = colorsOf(stdout)
  if (colors === 'none') return say(description)
  const columns = Math.min(stdout.columns || 80, maxPictureColumns)
  const rows = Math.max(4, Math.min((stdout.rows || 24) - 3, maxPictureRows))
  const scale = Math.min(maxPixelsPerUnit, fitGrid(size, columns, rows).pixelsPerUnit)
  const grid = fitGrid(size, Math.ceil(size[0] * scale - 0.01) || 1, Math.ceil((size[1] * scale) / 2 - 0.01) || 1)
  try {
    stdout.write(`${printMarks(marksOf(cellsOf(picture, background, grid, nodeHost(complain)), colors))}\n`)
  } catch (thrown) {
    complain(explain(thrown))
  }
}
