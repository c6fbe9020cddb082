import type { Shape } from '../core/picture/picture.js'

/** A shape that is drawn by filling or stroking its outline. */
export type Figure = Exclude<Shape, { kind: 'blank' | 'text' | 'bitmap' | 'bitmapSection' | 'image' }>

/** Whatever can follow an outline: a canvas, or a collector of points or of SVG path data. */
type Tracer = {
  moveTo(x: number, y: number): void
  lineTo(x: number, y: number): void
  arc(x: number, y: number, radius: number, from: number, to: number, backwards?: boolean): void
}

/** Whether a figure is a line to stroke, not an area to fill. A ring with no thickness is a line. */
export const isStroked = (figure: Figure): boolean =>
  'thickness' in figure ? figure.thickness === 0 : ['line', 'circle', 'arc'].includes(figure.kind)

/** How many degrees an arc covers, counter-clockwise. */
export const sweepOf = (from: number, to: number): number =>
  from === to ? 0 : (((to - from) % 360) + 360) % 360 || 360

/** Follows a figure's outline. Areas are to be filled by the even-odd rule. */
export function trace(figure: Figure, tracer: Tracer): void {
  const quarter = Math.PI / 2
  if ('path' in figure) {
    figure.path.forEach(([x, y], index) => (index === 0 ? tracer.moveTo(x, y) : tracer.lineTo(x, y)))
  } else if ('width' in figure) {
    const right = Math.abs(figure.width) / 2
    const top = Math.abs(figure.height) / 2
    const radius = 'radius' in figure ? Math.min(Math.abs(figure.radius), right, top) : 0
    for (let corner = 0; corner < 4; corner++) {
      const x = (corner % 3 === 0 ? 1 : -1) * (right - radius)
      const y = (corner < 2 ? 1 : -1) * (top - radius)
      tracer.arc(x, y, radius, corner * quarter, (corner + 1) * quarter)
    }
  } else {
    const radius = Math.abs(figure.radius)
    const reach = 'thickness' in figure ? Math.abs(figure.thickness) / 2 : 0
    const sweep = 'from' in figure ? sweepOf(figure.from, figure.to) : 360
    if (sweep === 0 || radius + reach === 0) return
    const from = 'from' in figure && sweep < 360 ? ((figure.from % 360) / 90) * quarter : 0
    const to = from + (sweep / 90) * quarter
    const hole = Math.max(0, radius - reach)
    tracer.arc(0, 0, radius + reach, from, to)
    if (reach === 0 || (sweep === 360 && hole === 0)) return
    if (sweep === 360) tracer.moveTo(hole, 0)
    tracer.arc(0, 0, hole, to, from, true)
  }
}
