import type { Color } from '../../core/picture/color.js'
import type { Picture } from '../../core/picture/picture.js'
import { createPlainRenderer } from '../../render/plain-renderer.js'
import type { Renderer, RendererOptions, Resolution } from '../../render/types.js'

/** From this many nodes on, the optimising renderer is worth its download. */
const manyNodes = 300

function isBig(picture: Picture): boolean {
  const seen: (Picture | undefined)[] = [picture]
  for (const node of seen) {
    if (node?.kind === 'pictures') seen.push(...node.pictures.slice(0, manyNodes))
    else if (node && 'picture' in node) seen.push(node.picture)
    if (seen.length > manyNodes) return true
  }
  return false
}

/** A renderer that starts as the small, plain one and fetches the fast one for a game that needs it. */
export function createPainter(canvas: HTMLCanvasElement, options: RendererOptions): Renderer {
  let renderer: Renderer | undefined = createPlainRenderer(canvas, options)
  let createFaster: typeof createPlainRenderer | undefined
  let hasAsked = false
  return {
    draw(picture: Picture, background: Color, resolution?: Resolution) {
      if (renderer && createFaster) {
        renderer.dispose()
        renderer = createFaster(canvas, options)
        createFaster = undefined
      }
      renderer?.draw(picture, background, resolution)
      if (hasAsked || !isBig(picture)) return
      hasAsked = true
      import('../../render/renderer.js').then((fast) => (createFaster = fast.createRenderer), console.warn)
    },
    dispose() {
      renderer?.dispose()
      renderer = undefined
    },
  }
}
