import type { Context, Host } from '../host.js'

/**
 * Whether a canvas is drawn by the processor or by the graphics card. It is `guarded` in a browser that scrambles what
 * is read from a canvas, against fingerprinting.
 */
export type CanvasKind = 'software' | 'accelerated' | 'guarded'

let usualKind: CanvasKind | undefined

/** No API says which, but a graphics card smooths a curve differently from a canvas that asks to be software. */
function probe(host: Host): CanvasKind {
  const side = 16
  const [software, usual] = [{ willReadFrequently: true }, {}].map((settings) => {
    const context = host.createContext(side, side, settings)
    context.fillStyle = '#123456'
    context.arc(7.3, 7.6, 6.7, 0, 2 * Math.PI)
    context.fill()
    return context.getImageData(0, 0, side, side).data
  })
  const middle = 4 * (7 * side + 7)
  if (software!.subarray(middle, middle + 4).join() !== '18,52,86,255') return 'guarded'
  return software!.join() === usual!.join() ? 'software' : 'accelerated'
}

export function kindOf(context: Context, host: Host): CanvasKind {
  usualKind ??= probe(host)
  return usualKind === 'accelerated' && context.getContextAttributes?.().willReadFrequently ? 'software' : usualKind
}

/** A browser that has lost its graphics card may go on without one. */
export function forgetCanvasKind(): void {
  usualKind = undefined
}
