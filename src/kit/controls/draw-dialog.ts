import { black, blank, clip, color, fittedLabel, pictures, polygon, rectanglePath } from 'sheen'
import { rectangleSolid, roundedRectangleSolid, scale, text, textWidth, translate, withAlpha } from 'sheen'
import type { Picture, Theme } from 'sheen'
import type { Controls } from './controls.js'
import { layOutDialog, type Box, type Button } from './dialog-layout.js'
import type { Dialog, TextField } from './dialog.js'

const typedStyle = { size: 18, anchor: 'middle' } as const

/** Focus is shown by a shape as well as by colour. */
// prettier-ignore
const pointer = (): Picture => polygon([[-4, 6], [5, 0], [-4, -6]])

function drawButton(
  { at, size: [width, height], value }: Button,
  isFocused: boolean,
  isInMenu: boolean,
  theme: Theme,
): Picture {
  const isSmall = height < 40
  const words = fittedLabel(width - (isInMenu ? 60 : 8), isSmall ? (value.length > 1 ? 11 : 13) : 15, value, isFocused)
  const marker = isFocused && isInMenu ? translate(20 - width / 2, 0, pointer()) : blank
  return translate(
    ...at,
    pictures([
      color(
        isFocused ? theme.accent : withAlpha(0.55, theme.well),
        roundedRectangleSolid(width, height, isSmall ? 8 : 12),
      ),
      color(isFocused ? theme.paper : theme.ink, pictures([words, marker])),
    ]),
  )
}

function drawWell({ typing, placeholder }: TextField, { at, size: [width, height] }: Box, theme: Theme): Picture {
  const room = width - 32
  const widthUpTo = (place: number): number => textWidth(typing.text.slice(0, place), typedStyle)
  const from = widthUpTo(typing.from)
  const to = widthUpTo(typing.to)
  const contents = pictures([
    from < to
      ? translate((from + to) / 2, 0, color(withAlpha(0.35, theme.accent), rectangleSolid(to - from, 32)))
      : translate(to, 0, color(theme.accent, roundedRectangleSolid(2, 32, 1))),
    typing.text
      ? color(theme.ink, text(typing.text, typedStyle))
      : translate(4, 0, color(withAlpha(0.7, theme.faint), text(placeholder, typedStyle))),
  ])
  // A long line slides, so that the caret stays in view.
  const slid = translate(Math.min(0, room - to) - room / 2, 0, contents)
  return translate(
    ...at,
    pictures([
      color(theme.accent, roundedRectangleSolid(width, height, 12)),
      color(theme.paper, roundedRectangleSolid(width - 4, height - 4, 10)),
      clip(rectanglePath(room + 12, height), slid),
    ]),
  )
}

/** A dialog on its card, over a shade that dims the game. */
export function drawDialog(dialog: Dialog, shown: Pick<Controls, 'size' | 'device'>, theme: Theme): Picture {
  const { zoom, at, size, titleY, lines, well, buttons } = layOutDialog(dialog, shown)
  const [width, height] = size
  const card = pictures([
    translate(0, -5, color(withAlpha(0.22, black), roundedRectangleSolid(width + 6, height + 6, 25))),
    color(withAlpha(0.16, theme.ink), roundedRectangleSolid(width + 2, height + 2, 23)),
    color(theme.card, roundedRectangleSolid(width, height, 22)),
    translate(0, titleY, color(theme.ink, fittedLabel(width - 48, 25, dialog.title, true))),
    ...lines.map(({ words, y }) => translate(0, y, color(theme.faint, fittedLabel(width - 48, 12, words)))),
    dialog.kind === 'textField' ? drawWell(dialog, well, theme) : blank,
    ...buttons.map((button, index) => drawButton(button, index === dialog.focus, dialog.kind === 'menu', theme)),
  ])
  const shade = color(withAlpha(0.3, black), rectangleSolid(shown.size[0] + 2, shown.size[1] + 2))
  return pictures([shade, translate(...at, scale(zoom, zoom, card))])
}
