import type { Moment } from '../../runtime/fold.js'
import { blank, type Picture } from '../../core/picture/picture.js'
import type { Point } from '../../core/geometry/point.js'
import type { Live } from '../../runtime/live.js'
import { pace } from '../../runtime/pace.js'
import type { Smoother } from '../../runtime/smooth/smoother.js'
import { createPainter } from './painter.js'
import type { GameCanvas } from './game-canvas.js'

/** How frames are drawn, and what a tool may add to each. */
export type FrameOptions = {
  readonly gpu?: boolean
  /** A picture to draw in place of the game's own, whenever there is one. */
  readonly otherPicture?: () => Picture | undefined
  /** Sees each picture before it is drawn. */
  readonly onPicture?: (picture: Picture) => void
  /** Hears what share of the wait for the next tick has passed. */
  readonly onProgress?: (progress: number) => void
}

/** Runs a game's clock and draws its world, once a frame, and only while there is something to do. */
export function runFrames<W>(
  live: Live<W>,
  canvas: GameCanvas,
  onFault: (sentence: string) => void,
  signal: AbortSignal,
  options: FrameOptions,
): void {
  const painter = createPainter(canvas.element, { onFault, gpu: options.gpu })
  const runDueTicks = pace(live)
  let resolution = canvas.sharpen()
  let toldSize: Point | undefined
  let drawn: Moment<W> | undefined
  let goodPicture = blank
  let isStale = true
  let frame = 0
  let progress = 0
  let smoother: Smoother | undefined
  let drawnBetween: Picture | undefined

  if (live.game.smooth)
    import('../../runtime/smooth/smoother.js').then((smooth) => (smoother = smooth.createSmoother(live)), console.warn)

  function draw(): void {
    const moment = live.moment()
    if (isStale) resolution = canvas.sharpen()
    try {
      const between = smoother?.pictureAt(progress)
      if (!isStale && drawn && moment.world === drawn.world && between === drawnBetween) return
      isStale = false
      drawnBetween = between
      const picture = options.otherPicture?.() ?? between ?? moment.game.render(moment.world)
      options.onPicture?.(picture)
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
    if (live.halts.size === 0) progress = runDueTicks(now)
    options.onProgress?.(progress)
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
