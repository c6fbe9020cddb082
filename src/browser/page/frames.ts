import type { Moment } from '../../runtime/fold.js'
import { blank, type Picture } from '../../core/picture/picture.js'
import type { Point } from '../../core/geometry/point.js'
import type { RendererOptions } from '../../render/types.js'
import type { Live } from '../../runtime/live.js'
import { pace } from '../../runtime/pace.js'
import { createPainter } from './painter.js'
import type { GameCanvas } from './game-canvas.js'

/** Runs a game's clock and draws its world, once a frame, and only while there is something to do. */
export function runFrames<W>(
  live: Live<W>,
  canvas: GameCanvas,
  drawing: RendererOptions,
  signal: AbortSignal,
  otherPicture?: () => Picture | undefined,
): void {
  const painter = createPainter(canvas.element, drawing)
  const runDueTicks = pace(live)
  let resolution = canvas.sharpen()
  let toldSize: Point | undefined
  let drawn: Moment<W> | undefined
  let goodPicture = blank
  let isStale = true
  let frame = 0

  function draw(): void {
    const moment = live.moment()
    if (!isStale && drawn && moment.world === drawn.world) return
    if (isStale) resolution = canvas.sharpen()
    isStale = false
    try {
      const picture = otherPicture?.() ?? moment.game.render(moment.world)
      painter.draw(picture, moment.game.background, resolution)
      drawn = moment
      goodPicture = picture
    } catch (thrown) {
      painter.draw(goodPicture, moment.game.background, resolution)
      const wasPlaying = live.halts.size === 0
      live.fail('render', thrown)
      if (wasPlaying && drawn?.game === moment.game && drawn !== moment) live.jump(drawn)
    }
  }

  function onFrame(now: number): void {
    // Moving a window to another screen changes the ratio and fires nothing.
    isStale ||= resolution.pixelsPerLine !== devicePixelRatio
    if (live.halts.size === 0) runDueTicks(now)
    frame = 0
    draw()
    if (live.halts.size === 0 && live.game.fps > 0) wake()
  }

  function wake(): void {
    if (!signal.aborted && !live.halts.has('hidden')) frame ||= requestAnimationFrame(onFrame)
  }

  function tellSize(): void {
    // While time is stopped the canvas has a recording's size, which is no news for the game.
    if (live.halts.has('timeTravel')) return
    const size = canvas.size()
    if (live.game.display.kind !== 'fullScreen' || size.join() === toldSize?.join()) return
    toldSize = size
    live.send({ kind: 'resize', size })
  }

  function onResize(): void {
    isStale = true
    tellSize()
    wake()
  }

  live.watch((news) => {
    if (news.kind === 'ready') drawn = toldSize = undefined
    if (news.kind === 'ready' || news.kind === 'halt') tellSize()
    isStale ||= news.kind === 'jump'
    wake()
  })
  const observer = new ResizeObserver(onResize)
  observer.observe(canvas.element)
  addEventListener('resize', onResize, { signal })
  signal.addEventListener('abort', () => {
    observer.disconnect()
    cancelAnimationFrame(frame)
    painter.dispose()
  })
}
