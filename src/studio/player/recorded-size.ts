// A run is shown at the size it was played at, which need not be the size of the game that is being played now.

import * as O from 'fp-ts/lib/Option.js'
import type { Color, Point } from 'sheen'
import type { Run } from 'sheen/timeline'
import { currentPreferences } from '../../browser/effects/preferences.js'
import type { GameCanvas } from '../../browser/page/game-canvas.js'
import { cssColor } from '../../render/css.js'
import { placedShapes, type PlacedShape } from '../../render/inspect/placed.js'
import { pictureFor } from '../../timeline/inspect/appearance.js'
import { screenSizeOf } from '../../timeline/screen-size.js'
import type { TimeTravel } from '../../timeline/time-travel.js'

/** Gives a canvas the size of the run in view. */
export function fitRecordedSize<W>(canvas: GameCanvas, { kind, run }: TimeTravel<W>): void {
  const { display } = run.game
  const { element } = canvas
  const room = element.parentElement
  if (!room) return
  if (display.kind === 'fitted') {
    // The same game with other options may have a field of another shape.
    const [width, height] = display.size
    canvas.setDisplay(display)
    Object.assign(element.style, { aspectRatio: `${width}/${height}`, width: `min(100cqw,100cqh*${width / height})` })
  } else if (display.kind === 'fullScreen' && kind !== 'playing') {
    scaleToRoom(screenSizeOf(run), element, room)
    // Finding the colour makes the picture once more, which a film has no time for at every frame.
    if (kind === 'stopped' || room.style.background === '') room.style.background = cssColor(backdropOf(run))
  } else if (display.kind === 'fullScreen' && element.style.scale !== '') {
    Object.assign(element.style, { width: '100cqw', height: '100cqh', scale: '', position: '', inset: '' })
    room.style.background = ''
  }
}

/** A `fullScreen` game lays itself out for the screen it was played on, so its canvas has that size again, scaled. */
function scaleToRoom([width, height]: Point, canvas: HTMLElement, room: HTMLElement): void {
  Object.assign(canvas.style, {
    width: `${width}px`,
    height: `${height}px`,
    scale: String(Math.min(1, room.clientWidth / width, room.clientHeight / height)),
    position: 'absolute',
    inset: `calc(50% - ${height / 2}px) auto auto calc(50% - ${width / 2}px)`,
  })
}

/** The colour behind a game. One that follows preferences covers its `background` with a shape as large as the screen. */
function backdropOf<W>(run: Run<W>): Color {
  const [width, height] = screenSizeOf(run)
  const fillsScreen = ({ shape, bounds, color, opacity }: PlacedShape): boolean =>
    (shape.kind === 'rectangle' || shape.kind === 'polygon') &&
    color.a * opacity === 1 &&
    Math.min(-bounds.left, bounds.right) >= width / 2 &&
    Math.min(-bounds.bottom, bounds.top) >= height / 2
  const backdrop = O.tryCatch(() => placedShapes(pictureFor(currentPreferences(), run)).find(fillsScreen))
  return O.toUndefined(backdrop)?.color ?? run.game.background
}
