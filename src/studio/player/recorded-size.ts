import type { Run } from 'sheen/timeline'
import { screenSizeOf } from '../../timeline/screen-size.js'

/**
 * A `fullScreen` game lays itself out for the screen it was played on. This gives its canvas that size again, scaled to
 * the room there is now. With no run, the canvas goes back to filling the room.
 */
export function fitRecordedSize<W>(canvas: HTMLCanvasElement, run?: Run<W>): void {
  const room = canvas.parentElement
  if (!room || (run ? run.game.display.kind !== 'fullScreen' : canvas.style.scale === '')) return
  const [width, height] = run ? screenSizeOf(run) : []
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
