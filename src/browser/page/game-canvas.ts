import { assumedScreenSize, type Display } from '../../core/display.js'
import { tidyCoordinate } from '../../core/event.js'
import type { Point } from '../../core/geometry/point.js'
import type { Resolution } from '../../render/types.js'

/** A canvas on the page, and the link between its pixels and picture coordinates. */
export interface GameCanvas {
  readonly element: HTMLCanvasElement
  /** How much of the plane is in view. */
  size(): Point
  /** Gives the canvas one pixel for each pixel of the screen, and says what to draw at. */
  sharpen(): Resolution
  /** A pointer's place in picture coordinates. */
  locate(pointer: { readonly clientX: number; readonly clientY: number }): Point
  /** Changes what `size` answers. The canvas's styles are left to the caller. */
  setDisplay(display: Display): void
  remove(): void
}

/** Puts a display on the page: in `parent` if there is one, and otherwise where the display says. */
export function mountCanvas(display: Display, parent?: Element): GameCanvas {
  const target = parent ?? (display.kind === 'element' ? display.element : document.body)
  if (!(target instanceof Element))
    throw new Error('The element for the game was not found; check its id, and run the script as a module.')
  const canvas = target instanceof HTMLCanvasElement ? target : document.createElement('canvas')
  const frame = document.createElement('div')
  if (canvas !== target) target.appendChild(frame).append(canvas)
  if (!parent && 'title' in display) document.title = display.title
  layOut(display, frame, canvas, parent === undefined)
  canvas.tabIndex = 0
  canvas.role = 'application'

  const size = (): Point => {
    if (display.kind !== 'fullScreen') return display.size
    return canvas.clientWidth * canvas.clientHeight > 0 ? [canvas.clientWidth, canvas.clientHeight] : assumedScreenSize
  }

  /** The width of the border and padding on one side, which a user's own styles may give the canvas. */
  const inset = (side: 'Left' | 'Right' | 'Top' | 'Bottom'): number => {
    const style = getComputedStyle(canvas)
    return parseFloat(style[`border${side}Width`]) + parseFloat(style[`padding${side}`]) || 0
  }

  return {
    element: canvas,
    size,
    sharpen() {
      const [width, height] = size()
      const shownWidth = canvas.offsetWidth - inset('Left') - inset('Right')
      const pixelsPerUnit = Math.round((shownWidth > 0 ? shownWidth : width) * devicePixelRatio) / width
      const pixelsAcross = Math.round(width * pixelsPerUnit)
      const pixelsUp = Math.round(height * pixelsPerUnit)
      // Setting a canvas's size clears it, even to the size it had.
      if (canvas.width !== pixelsAcross) canvas.width = pixelsAcross
      if (canvas.height !== pixelsUp) canvas.height = pixelsUp
      return { pixelsPerUnit, pixelsPerLine: devicePixelRatio }
    },
    locate({ clientX, clientY }) {
      const box = canvas.getBoundingClientRect()
      const fromCentre = (fraction: number, whole: number, before: number, after: number): number =>
        (fraction * whole - before) / (whole - before - after) - 0.5 || 0
      const across = fromCentre((clientX - box.left) / box.width, canvas.offsetWidth, inset('Left'), inset('Right'))
      const down = fromCentre((clientY - box.top) / box.height, canvas.offsetHeight, inset('Top'), inset('Bottom'))
      return [tidyCoordinate(across * size()[0]), tidyCoordinate(-down * size()[1])]
    },
    setDisplay(next) {
      display = next
    },
    remove: () => frame.remove(),
  }
}

function layOut(display: Display, frame: HTMLElement, canvas: HTMLElement, ownsPage: boolean): void {
  const [width, height] = display.kind === 'fullScreen' ? assumedScreenSize : display.size
  const shape = `aspect-ratio:${width}/${height};`
  const fillsRoom = display.kind === 'fullScreen' || display.kind === 'fitted'
  if (fillsRoom) {
    const room = ownsPage ? 'position:fixed;inset:0' : `position:relative;width:100%;height:100%;${shape}`
    frame.style.cssText = `container-type:size;display:grid;place-items:center;${room}`
  }
  // A host with a room of a fixed height says so, and a window shrinks to fit it.
  const fixed = `${shape}width:${width}px;max-width:min(100%,var(--room-height,1e5px)*${width / height})`
  const sizing = {
    fullScreen: 'width:100cqw;height:100cqh',
    fitted: `${shape}width:min(100cqw,100cqh*${width / height})`,
    window: `${fixed};margin:auto`,
    element: fixed,
  }[display.kind]
  const noGestures = 'touch-action:none;user-select:none;-webkit-user-select:none;-webkit-tap-highlight-color:#0000'
  // The canvas's own styles come last, so that they win.
  canvas.style.cssText = `display:block;${noGestures};${sizing};${fillsRoom && ownsPage ? 'outline:0;' : ''}${canvas.style.cssText}`
}
