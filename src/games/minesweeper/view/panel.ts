// Round the board: the counters and the face above, and a note below.

import { color, label, lazy, pictures, roundedRectangleSolid, scale, text, textWidth, translate } from 'sheen'
import type { Picture } from 'sheen'
import { clockIcon, faceIcon, flagIcon, type Mood } from './icons.js'
import type { Palette } from './palette.js'

const counterHeight = 36
const digitWidth = 13.5

/** The counters at either end of a bar this wide, and the face in the middle. */
export const drawBar = lazy((width: number, minesLeft: string, time: string, mood: Mood, palette: Palette): Picture =>
  pictures([
    drawCounter('mines', -width / 2, minesLeft, palette),
    scale(38, 38, faceIcon(mood, palette)),
    drawCounter('time', width / 2, time, palette),
  ]),
)

/** Digits stand at equal steps, so that a running clock does not shiver. */
const drawCounter = lazy((kind: 'mines' | 'time', edge: number, digits: string, palette: Palette): Picture => {
  const width = 46 + digitWidth * Math.max(3, digits.length)
  const placed = [...digits].map((digit, index) =>
    drawDigit(digit, width / 2 - 10 - digitWidth * (digits.length - index - 0.5), palette),
  )
  return translate(edge - (Math.sign(edge) * width) / 2, 0, pictures([drawWell(kind, width, palette), ...placed]))
})

const drawDigit = lazy((digit: string, x: number, palette: Palette): Picture =>
  translate(x, 0, color(palette.ink, label(15, digit, { bold: true }))),
)

const drawWell = lazy((kind: 'mines' | 'time', width: number, palette: Palette): Picture => {
  const icon = kind === 'mines' ? flagIcon(palette) : color(palette.faint, clockIcon)
  return pictures([
    color(palette.well, roundedRectangleSolid(width, counterHeight, 10)),
    translate(20 - width / 2, 0, scale(30, 30, icon)),
  ])
})

const noteStyle = { size: 10.5, align: 'center', anchor: 'top' } as const
const lineHeight = 18

/** A sentence that hangs from the origin, broken into lines that fit the width. */
export const drawNote = lazy((note: string, width: number, palette: Palette): Picture => {
  const lines: string[] = []
  for (const word of note.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`
    if (lines.length > 0 && textWidth(longer, noteStyle) <= width) lines[lines.length - 1] = longer
    else lines.push(word)
  }
  return color(
    palette.ink,
    pictures(lines.map((words, index) => translate(0, -lineHeight * index, text(words, noteStyle)))),
  )
})
