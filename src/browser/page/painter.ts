import { cornersOf } from '../../render/corners.js'
import { rendererOf } from '../../render/page-renderer.js'
import { paintFrames } from '../../render/paint.js'
import type { Placed } from '../../render/pen.js'
import type { Renderer, RendererOptions } from '../../render/types.js'

/** From this many shapes on, the full renderer is worth its download. */
const manyShapes = 100

/** Painting more than this plainly would take longer than fetching it. */
const tooManyShapes = 20_000

/** Whether a seam may need closing: two shapes have a corner in common, or there are too many to keep looking. */
function mayTouch(shapes: readonly Placed[]): boolean {
  const corners = shapes.flatMap(({ shape, pen }) => [
    ...new Set(cornersOf(shape, pen).map(([x, y]) => `${x.toFixed(3)} ${y.toFixed(3)}`)),
  ])
  return corners.length > 4 * manyShapes || new Set(corners).size < corners.length
}

/** A renderer that starts as the small, plain one and fetches the full one for a game that needs it. */
export function createPainter(canvas: HTMLCanvasElement, options: RendererOptions): Renderer {
  let last: Parameters<Renderer['draw']> | undefined
  let stage: 'plain' | 'fetching' | 'settled' = 'plain'
  let renderer = rendererOf(paintFrames(weigh), canvas, options)

  function weigh(shapes: Placed[]): void {
    if (stage === 'plain' && (options.gpu || shapes.length > manyShapes || mayTouch(shapes))) {
      stage = 'fetching'
      upgrade().catch(console.warn)
    }
    if (stage === 'fetching' && shapes.length > tooManyShapes) shapes.length = 0
  }

  async function upgrade(): Promise<void> {
    const { createRenderer } = await import('../../render/renderer.js').finally(() => (stage = 'settled'))
    if (!last) return
    renderer.dispose()
    renderer = createRenderer(canvas, options)
    renderer.draw(...last)
  }

  return {
    draw: (...frame) => renderer.draw(...(last = frame)),
    dispose() {
      renderer.dispose()
      last = undefined
    },
  }
}
