// A page starts by painting figures and text itself, which is all that a first program has. For anything more it
// fetches the full renderer, and hands over.

import { cornersOf } from '../../render/corners.js'
import { cssColor, cssFont, isFontFile, standardFonts } from '../../render/css.js'
import { onceEach } from '../../render/faults.js'
import { createContext } from '../../render/page-canvas.js'
import { paintFigure, paintText } from '../../render/paint-figure.js'
import { paint, standardResolution, type Brush } from '../../render/paint.js'
import type { Placed } from '../../render/pen.js'
import { isSprite } from '../../render/sprite.js'
import type { Renderer, RendererOptions } from '../../render/types.js'

/** From this many shapes on, the full renderer is worth its download. */
const manyShapes = 100

/** Painting more than this plainly would take longer than that download. */
const tooManyShapes = 20_000

let full: typeof import('../../render/renderer.js') | undefined

/** Fetches the full renderer. From then on, every game in the page draws with it. */
export const fetchRenderer = async (): Promise<unknown> => (full = await import('../../render/renderer.js'))

const isBeyondFigures = ({ shape, pen }: Placed): unknown =>
  pen.gradient || isSprite(shape) || (shape.kind === 'text' && isFontFile(shape.style.font))

/** Whether a seam may need closing: two shapes have a corner in common, or there are too many to keep looking. */
function mayTouch(shapes: readonly Placed[]): boolean {
  const corners = shapes.flatMap(({ shape, pen }) => [
    ...new Set(cornersOf(shape, pen).map(([x, y]) => `${x.toFixed(3)} ${y.toFixed(3)}`)),
  ])
  return corners.length > 4 * manyShapes || new Set(corners).size < corners.length
}

export function createPainter(canvas: HTMLCanvasElement, options: RendererOptions): Renderer {
  const onFault = onceEach(options.onFault)
  const listening = new AbortController()
  let renderer: Renderer | undefined
  let last: Parameters<Renderer['draw']> | undefined
  let stage: 'plain' | 'asked' | 'waiting' | 'failed' = 'plain'

  const brush: Brush = {
    createContext,
    prepare(shapes) {
      if (
        stage === 'plain' &&
        (options.gpu || shapes.length > manyShapes || shapes.some(isBeyondFigures) || mayTouch(shapes))
      )
        upgrade()
      if (stage !== 'asked' || shapes.length <= tooManyShapes) return
      stage = 'waiting'
      shapes.length = 0
    },
    paint(context, shape, pen, hairline) {
      const styleOf = (): string => cssColor(pen.color)
      context.globalAlpha = pen.opacity
      if (shape.kind === 'text') paintText(context, shape, pen, cssFont(shape.style, standardFonts), styleOf)
      else if (shape.kind !== 'blank' && !isSprite(shape)) paintFigure(context, shape, pen, hairline, styleOf)
    },
  }

  function draw(...frame: Parameters<Renderer['draw']>): void {
    const [picture, background, resolution = standardResolution] = (last = frame)
    if (full) (renderer ??= full.createRenderer(canvas, { ...options, onFault })).draw(...frame)
    else if (stage !== 'waiting') paint(canvas.getContext('2d')!, picture, background, resolution, brush, onFault)
  }

  /** The full renderer does this itself. */
  const redraw = (): void => (last && !renderer ? draw(...last) : undefined)

  function upgrade(): void {
    stage = 'asked'
    fetchRenderer()
      .catch(() => {
        stage = 'failed'
        onFault('Part of the code that draws did not load; check the connection, and reload the page.')
      })
      .then(redraw)
  }

  document.fonts.addEventListener('loadingdone', redraw, { signal: listening.signal })
  canvas.addEventListener('contextrestored', redraw, { signal: listening.signal })
  return {
    draw,
    dispose() {
      listening.abort()
      renderer?.dispose()
      last = undefined
    },
  }
}
