import type { Point } from 'sheen'
import { assumedScreenSize } from '../../core/display.js'
import { landmarksOf, type Run } from '../../timeline/run.js'

/** How much of the plane a run was showing at its position. */
export function sizeAt<W>(run: Run<W>): Point {
  const { display } = run.game
  if (display.kind !== 'fullScreen') return display.size
  const resize = landmarksOf(run, run.position).findLast(({ event }) => event.kind === 'resize')?.event
  return resize?.kind === 'resize' && resize.size.every((side) => side >= 1 && side <= 16_384)
    ? resize.size
    : assumedScreenSize
}

/**
 * A `fullScreen` game lays itself out for the screen it was played on. This gives its canvas that size again, scaled to
 * the room there is now. With no run, the canvas goes back to filling the room.
 */
export function fitRecordedSize<W>(canvas: HTMLCanvasElement, run?: Run<W>): void {
  const room = canvas.parentElement
  if (!room || (run ? run.game.display.kind !== 'fullScreen' : canvas.style.scale === '')) return
  const [width, height] = run ? sizeAt(run) : []
  const fitted = width &&
    height && {
      width: `${width}px`,
      height: `${height}px`,
      scale: String(Math.min(1, room.clientWidth / width, room.clientHeight / height)),
      position: 'absolute',
      inset: `calc(50% - ${height / 2}px) auto auto calc(50% - ${width / 2}px)`,
    }
  Object.assign(canvas.style, fitted || { width: '100cqw', height: '100cqh', scale: '', position: '', inset: '' })
}
