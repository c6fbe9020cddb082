// The client's dialogs, notices and sliders, in the stage's coordinates.

import { hex, withAlpha } from '../../core/picture/color.js'
import { blank, pictures, type Picture } from '../../core/picture/picture.js'
import { circleSolid, roundedRectangleSolid, thickCircle } from '../../core/picture/shapes.js'
import { fittedLabel, themeFor, type Theme } from '../../core/picture/signs.js'
import { label } from '../../core/picture/text.js'
import { color, translate } from '../../core/picture/wrappers.js'
import type { Conditions } from '../simulation.js'
import { textSize, columnWidth, type DialogLayout, type Row } from './dialog-layout.js'
import { leaveBox, noticeBox, sliderBox, sliders, type Box, type Stage } from './layout.js'
import type { Dialog, Notice } from './words.js'

export function drawButton(
  theme: Theme,
  { centre, size: [width, height] }: Box,
  words: string,
  isFocused: boolean,
): Picture {
  const face = color(isFocused ? theme.accent : theme.card, roundedRectangleSolid(width, height, height / 3))
  const rim = color(theme.well, roundedRectangleSolid(width + 3, height + 3, height / 3 + 1.5))
  const caption = color(isFocused ? theme.paper : theme.ink, fittedLabel(width - 16, height * 0.3, words, true))
  return translate(...centre, pictures([rim, face, caption]))
}

export function drawDialog(theme: Theme, { seats = [], code }: Dialog, layout: DialogLayout, focus?: number): Picture {
  function drawWords({ kind, text }: Row): Picture {
    if (kind === 'title') return color(theme.ink, fittedLabel(columnWidth, code === undefined ? 24 : 19, text, true))
    if (kind === 'line') return color(theme.faint, label(textSize, text))
    return kind === 'seats' ? drawSeats(theme, seats) : kind === 'code' ? drawCode(theme, text) : blank
  }
  const { rows, buttons } = layout
  const faces = rows
    .filter(({ kind }) => kind === 'button')
    .map(({ text }, index) => drawButton(theme, buttons[index]!, text, index === focus))
  return pictures([...rows.map((row) => translate(0, row.y, drawWords(row))), ...faces])
}

const drawSeats = (theme: Theme, seats: readonly boolean[]): Picture =>
  pictures(
    seats.map((isTaken, index) =>
      translate(
        (index - (seats.length - 1) / 2) * 26,
        0,
        isTaken ? color(theme.accent, circleSolid(8)) : color(theme.faint, thickCircle(7, 1.5)),
      ),
    ),
  )

const drawCode = (theme: Theme, code: string): Picture =>
  pictures([
    color(theme.well, roundedRectangleSolid(260, 58, 14)),
    color(theme.accent, fittedLabel(236, 24, code, true)),
  ])

export const drawLeave = (stage: Stage, isAlone: boolean): Picture =>
  drawButton(themeFor(true), leaveBox(stage, isAlone), 'Leave', false)

/** A notice lies over any game's colours, so it is dark in both themes. */
export function drawNotice(stage: Stage, { text, isAlarm, offersLeaving }: Notice): Picture {
  const theme = themeFor(true)
  const { centre, size } = noticeBox(stage)
  const lines = text.split('\n')
  const kept = offersLeaving ? leaveBox(stage, false).size[0] + 4 : 0
  const words = lines.map((line, index) =>
    translate(
      -kept / 2,
      14 * ((lines.length - 1) / 2 - index),
      fittedLabel(size[0] - kept - 20, index ? 8 : 9, line, index === 0),
    ),
  )
  const paper = isAlarm ? hex('#a32020') : withAlpha(0.88, theme.paper)
  const strip = pictures([color(paper, roundedRectangleSolid(...size, 12)), color(theme.ink, pictures(words))])
  return pictures([translate(...centre, strip), offersLeaving ? drawLeave(stage, false) : blank])
}

export function drawSlider(theme: Theme, stage: Stage, name: keyof Conditions, value: number): Picture {
  const { centre, size } = sliderBox(stage, name)
  const [width] = size
  const filled = (width * value) / sliders[name].most
  const track = pictures([
    color(theme.well, roundedRectangleSolid(width, 6, 3)),
    translate((filled - width) / 2, 0, color(theme.accent, roundedRectangleSolid(filled, 6, 3))),
    translate(filled - width / 2, 0, color(theme.accent, circleSolid(8))),
  ])
  const caption = label(9, `${sliders[name].label} ${value} ms`, { align: 'left', bold: true })
  return translate(...centre, pictures([translate(0, -9, track), translate(-width / 2, 11, color(theme.ink, caption))]))
}
