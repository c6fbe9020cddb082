// A run is shown at the size it was played at, which need not be the size of the game that is being played now.

import type { Point } from 'sheen'
import type { Run } from 'sheen/timeline'
import type { GameCanvas } from '../../browser/page/game-canvas.js'
import { cssColor } from '../../render/css.js'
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
    if (kind === 'stopped' || room.style.background === '') void colorRoom(room, element, run)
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

/** Measuring shapes takes the tables of text widths, so that code is fetched only once time has stopped. */
async function colorRoom<W>(room: HTMLElement, canvas: HTMLElement, run: Run<W>): Promise<void> {
  const { backdropOf } = await import('./backdrop.js')
  if (canvas.style.scale !== '') room.style.background = cssColor(backdropOf(run))
}
