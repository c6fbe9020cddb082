// Round the board: the counters and the face above, and a note below.

import { clamp, color, label, lazy, pictures, roundedRectangleSolid, scale, translate, wrapText } from 'sheen'
import type { Picture } from 'sheen'
import { clockIcon, faceIcon, flagIcon, type Mood } from './icons.js'
import type { Palette } from './palette.js'

const counterHeight = 36
const digitWidth = 13.5
const faceSize = 38

/** The counters at either end of a bar this wide, and the face in the middle. */
export const drawBar = lazy((width: number, minesLeft: string, time: string, mood: Mood, palette: Palette): Picture =>
  pictures([
    drawCounter('mines', -width / 2, minesLeft, palette),
    scale(faceSize, faceSize, faceIcon(mood, palette)),
    drawCounter('time', width / 2, time, palette),
  ]),
)

/** Digits stand at equal steps, so that a running clock does not shiver. */
const drawCounter = lazy((kind: 'mines' | 'time', edge: number, digits: string, palette: Palette): Picture => {
  const width = 46 + digitWidth * Math.max(3, digits.length)
  const placed = [...digits].map((digit, index) =>
    drawDigit(digit, width / 2 - 10 - digitWidth * (digits.length - index - 0.5), palette),
  )
  // On a narrow screen, a long number shrinks rather than run into the face.
  const zoom = clamp(0.5, 1, (Math.abs(edge) - faceSize / 2 - 4) / width)
  const counter = pictures([drawWell(kind, width, palette), ...placed])
  return translate(edge - (Math.sign(edge) * zoom * width) / 2, 0, zoom < 1 ? scale(zoom, zoom, counter) : counter)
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

/** The heights of capitals that a note is tried at, largest first. */
const noteSizes = [10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6]

/** From one line to the next, in heights of a capital. */
const linePitch = 1.65

/** A sentence that hangs from the origin, in the largest letters with which all of it fits the room. */
export const drawNote = lazy((note: string, width: number, height: number, palette: Palette): Picture => {
  const linesAt = (size: number): readonly string[] => wrapText(width, note, { size }).split('\n')
  const heightAt = (size: number): number => linePitch * size * linesAt(size).length
  const size = noteSizes.find((tried) => heightAt(tried) <= height) ?? noteSizes.at(-1)!
  const margin = clamp(0, 8, (height - heightAt(size)) / 2)
  const drawLine = (words: string, index: number): Picture =>
    translate(0, -margin - linePitch * size * (index + 0.5), label(size, words))
  return color(palette.ink, pictures(linesAt(size).map(drawLine)))
})
