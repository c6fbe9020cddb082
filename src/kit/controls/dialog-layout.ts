// Where a dialog's parts are. Drawing and pointing both read this, so they cannot disagree.

import { clamp, textWidth, wrapText, type Point } from 'sheen'
import type { Controls } from './controls.js'
import type { Dialog, TextField } from './dialog.js'

/** A box, by its middle, in the card's own units. */
export type Box = { readonly at: Point; readonly size: Point }

/** `value` is a menu's item, a letter, or what a text field's button does. */
export type Button = Box & { readonly value: string; readonly row: number }

export type DialogLayout = {
  /** How big the card's units are on the display, and where its middle is. */
  readonly zoom: number
  readonly at: Point
  readonly size: Point
  readonly titleY: number
  /** The lines under the title, with the long ones wrapped. */
  readonly lines: readonly { readonly words: string; readonly y: number }[]
  /** The line of text, in a text field. */
  readonly well: Box
  readonly buttons: readonly Button[]
}

const padding = 24
const gap = 6
const heights = { title: 44, line: 24, button: 44, well: 52, letter: 32 }
const widths = { menu: 272, menuColumn: 170, field: 352, longestLine: 460 }
const lineStyle = { size: 12 }
const maxMenuRows = 8
const letterRows = ['abcdefghij', 'klmnopqrst', "uvwxyz-'.!", '1234567890']

/** A text field's buttons in rows. A pad cannot type, so it is offered letters. */
function fieldRows({ isCapital, cancel }: TextField, hasLetters: boolean): readonly (readonly string[])[] {
  if (!hasLetters) return [cancel === null ? ['Done'] : ['Done', 'Cancel']]
  const letters = letterRows.map((row) => [...(isCapital ? row.toUpperCase() : row)])
  return [...letters, ['Shift', 'Space', 'Delete', 'Done']]
}

/** A long menu goes on in further columns, filled row by row. */
function menuRows(items: readonly string[]): readonly (readonly string[])[] {
  const columns = Math.ceil(items.length / Math.max(maxMenuRows, Math.sqrt(3 * items.length)))
  return Array.from({ length: Math.ceil(items.length / columns) }, (_, row) =>
    items.slice(row * columns, (row + 1) * columns),
  )
}

export function layOutDialog(
  dialog: Dialog,
  { size: display, device }: Pick<Controls, 'size' | 'device'>,
): DialogLayout {
  const isMenu = dialog.kind === 'menu'
  const hasLetters = !isMenu && device === 'pad'
  const rows = isMenu ? menuRows(dialog.items) : fieldRows(dialog, hasLetters)
  // On an upright phone a wide card would be shrunk until it could not be read.
  const lineRoom = display[0] < display[1] ? widths.field : widths.longestLine
  const lines = dialog.lines.flatMap((line) => wrapText(lineRoom, line, lineStyle).split('\n'))
  const widestLine = Math.max(0, ...lines.map((line) => textWidth(line, lineStyle)))
  const inner = Math.max(isMenu ? Math.max(widths.menu, widths.menuColumn * rows[0]!.length) : widths.field, widestLine)
  const rowHeight = hasLetters ? heights.letter : heights.button
  const heading = (dialog.title ? heights.title : 0) + heights.line * lines.length
  const wellTop = padding + heading + (heading > 0 ? 12 : 0)
  const buttonsTop = wellTop + (isMenu ? 0 : heights.well + 14)
  const size: Point = [inner + 2 * padding, buttonsTop + rows.length * (rowHeight + gap) - gap + padding]
  const down = (distance: number): number => size[1] / 2 - distance

  const buttons = rows.flatMap((values, row) => {
    const width = (inner + gap) / (isMenu ? rows[0]! : values).length
    const y = down(buttonsTop + row * (rowHeight + gap) + rowHeight / 2)
    return values.map((value, column): Button => ({
      value,
      row,
      at: [(column + 0.5) * width - (inner + gap) / 2, y],
      size: [width - gap, rowHeight],
    }))
  })

  // The card grows with the display, more slowly on a big one so that the game shows round it, and never past its edges.
  const growth = Math.min(...display) / 400
  const zoom = Math.min(growth, (growth + 1) / 2, (0.94 * display[0]) / size[0], (0.94 * display[1]) / size[1])
  const keptInside = (axis: 0 | 1): number => {
    const room = (display[axis] - zoom * size[axis]) / 2
    return clamp(-room, room, dialog.at[axis])
  }
  return {
    zoom,
    at: [keptInside(0), keptInside(1)],
    size,
    titleY: down(padding + 18),
    lines: lines.map((words, index) => ({
      words,
      y: down(padding + heading - heights.line * (lines.length - index - 0.5)),
    })),
    well: { at: [0, down(wellTop + heights.well / 2)], size: [inner, heights.well] },
    buttons,
  }
}

/** The index of the button at a point of the display, if there is one. */
export function buttonAt([x, y]: Point, { zoom, at, buttons }: DialogLayout): number | null {
  const isUnder = ({ at: [across, up], size }: Button): boolean =>
    Math.abs((x - at[0]) / zoom - across) <= (size[0] + gap) / 2 &&
    Math.abs((y - at[1]) / zoom - up) <= (size[1] + gap) / 2
  const index = buttons.findIndex(isUnder)
  return index < 0 ? null : index
}

/** The button that an arrow leads to from another. The edges wrap round. */
export function buttonBeside(focus: number, [across, down]: Point, { buttons }: DialogLayout): number {
  const from = buttons[focus] ?? buttons[0]!
  const rows = buttons.at(-1)!.row + 1
  const row = buttons.filter((button) => button.row === (from.row + down + rows) % rows)
  const offset = (button: Button): number => Math.abs(button.at[0] - from.at[0])
  const nearest = row.reduce((best, button) => (offset(button) < offset(best) ? button : best))
  return buttons.indexOf(row[(row.indexOf(nearest) + across + row.length) % row.length]!)
}
