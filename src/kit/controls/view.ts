// Controls for the eye and for the ear.

import { black, blank, circleSolid, color, fittedLabel, line, lineWidth, pictures, rotate } from 'sheen'
import { pointScale, roundedRectangleSolid, scale, themeFor, thickCircle, translate, white, withAlpha } from 'sheen'
import type { Picture, Theme } from 'sheen'
import type { Controls } from './controls.js'
import { layOutDialog } from './dialog-layout.js'
import { drawDialog } from './draw-dialog.js'
import { fingerOn, restOf, sticksOf, thumbsPressed, tiltOf, travelOf, type StickName } from './sticks.js'
import { thumbsOf, type Thumb } from './thumbs.js'

/** Thumb buttons are drawn at this radius, and then scaled. */
const radius = 40

function signOf({ name, label }: Thumb): Picture {
  const turns = ['up', 'right', 'down', 'left'].indexOf(name)
  if (turns >= 0) return rotate(90 * turns, lineWidth(7, line([[-13, -5], [0, 9], [13, -5]]))) // prettier-ignore
  if (name === 'start') return pictures([-9, 9].map((x) => translate(x, 0, roundedRectangleSolid(10, 34, 3))))
  return fittedLabel(1.45 * radius, 14, label.toUpperCase(), true)
}

/** White on a dark glass shows over any scenery. */
function drawThumb(thumb: Thumb, isPressed: boolean): Picture {
  const zoom = (thumb.radius / radius) * (isPressed ? 0.94 : 1)
  const face = pictures([
    color(isPressed ? withAlpha(0.75, white) : withAlpha(0.36, black), circleSolid(radius)),
    color(withAlpha(0.55, white), thickCircle(radius - 1, 2)),
    color(withAlpha(0.9, isPressed ? black : white), signOf(thumb)),
  ])
  return translate(...thumb.at, scale(zoom, zoom, face))
}

function drawStick<Action extends string>(name: StickName, controls: Controls<Action>): Picture {
  const from = fingerOn(name, controls)?.stick?.from
  const travel = travelOf(controls)
  const knob = color(withAlpha(from ? 0.75 : 0.4, white), circleSolid(0.45 * travel))
  const face = pictures([
    color(withAlpha(0.25, black), circleSolid(travel)),
    color(withAlpha(0.55, white), thickCircle(travel, travel / 26)),
    translate(...pointScale(travel, tiltOf(name, controls)), knob),
  ])
  return translate(...(from ?? restOf(name, controls)), face)
}

/**
 * The open dialog, or else the thumb buttons and sticks if the player is using fingers. Draw it last, outside any camera.
 * @example drawControls(openMenu({ title: 'Hop', items: ['Play'] }, makeControls([120, 100], {})), themeFor(false))
 */
export function drawControls<Action extends string>(
  controls: Controls<Action>,
  theme: Theme = themeFor(true),
): Picture {
  if (controls.dialog) return drawDialog(controls.dialog, controls, theme)
  if (controls.device !== 'touch') return blank
  const pressed = thumbsPressed(controls)
  return pictures([
    ...thumbsOf(controls).map((thumb) => drawThumb(thumb, pressed.includes(thumb.name))),
    ...sticksOf(controls).map((name) => drawStick(name, controls)),
  ])
}

const asSentence = (words: string): string => (/[.!?:…]$/.test(words) ? words : `${words}.`)

/**
 * What a screen reader should say of the open dialog, for a game's `announce`. It is empty when none is open.
 * @example announceControls(openMenu({ title: 'Hop', items: ['Play', 'Quit'] }, makeControls([800, 450], {}))) // => 'Hop. Play, 1 of 2.'
 */
export function announceControls<Action extends string>(controls: Controls<Action>): string {
  const { dialog, device } = controls
  if (!dialog) return ''
  const { buttons } = layOutDialog(dialog, controls)
  const focused = buttons[dialog.focus]!.value
  const heading = [dialog.title, ...dialog.lines]
  const said = (parts: readonly string[]): string => parts.filter(Boolean).map(asSentence).join(' ')
  // The heading is read only as the dialog opens, so that moving down the list stays quick.
  if (dialog.kind === 'menu')
    return said([...(dialog.hasMoved ? [] : heading), `${focused}, ${dialog.focus + 1} of ${buttons.length}`])
  // What is typed on a keyboard is echoed by the screen reader itself.
  if (device !== 'pad') return said([...heading, 'Type, then press Enter'])
  return said([
    ...(dialog.hasMoved ? [] : heading),
    `Key ${focused}`,
    dialog.typing.text && `So far: ${dialog.typing.text}`,
  ])
}
