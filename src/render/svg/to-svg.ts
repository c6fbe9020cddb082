import type { Picture } from '../../core/picture/picture.js'
import type { Path } from '../../core/geometry/point.js'
import { createPruner } from '../fast/in-view.js'
import { onceEach } from '../faults.js'
import { imageSize } from '../image-size.js'
import { rootPen, type Placed } from '../pen.js'
import { closeSeams } from '../seams/close-seams.js'
import { edgesOf, isUprightEdge } from '../seams/edges.js'
import { forFacingEdges } from '../seams/facing.js'
import type { ImageOptions } from '../types.js'
import { shapesOf } from '../walk.js'
import { createDefinitions } from './definitions.js'
import { groupFlattener } from './flat-groups.js'
import { element, numbers, paintAttributes } from './markup.js'
import { shapeMarkup } from './shapes.js'

/**
 * A picture as the text of an SVG file.
 * @example toSvg(circle(40), { size: [100, 100], background: white }).startsWith('<svg') // => true
 */
export const toSvg = (picture: Picture, options: ImageOptions): string => svgOf(picture, options, (_kind, url) => url)

/** The shapes that touch another and have only upright sides. An SVG may be shown at any size, so they are not smoothed. */
function tilesAmong(shapes: readonly Placed[]): ReadonlySet<number> {
  const edges = edgesOf(shapes)
  const isPlain = (edge: number): boolean => isUprightEdge(edges, edge) && edges.length[edge]! >= 1
  const others = new Set(edges.owner.subarray(0, edges.starts.at(-1)).filter((_, edge) => !isPlain(edge)))
  const tiles = new Set<number>()
  forFacingEdges(
    edges,
    (edge) => !others.has(edges.owner[edge]!),
    (p, q) => tiles.add(edges.owner[p]!).add(edges.owner[q]!),
  )
  return tiles
}

/** `addressOf` says what to write for the address of each image and font. */
export function svgOf(
  picture: Picture,
  { size, background, onFault }: ImageOptions,
  addressOf: (kind: 'image' | 'font', url: string) => string,
): string {
  const [width, height] = imageSize(size)
  const report = onceEach(onFault)
  const inView = createPruner(report)(picture, [width, height])
  const shapes = shapesOf(inView, rootPen(1, -1, width / 2, height / 2), report)
  const tiles = tilesAmong(shapes)
  closeSeams(shapes)

  const definitions = createDefinitions(addressOf)
  const clipAttribute = (path: Path): string => `clip-path="url(#${definitions.clip(path)})"`
  const flatten = groupFlattener()
  const lines: string[] = []
  const open: unknown[] = []
  const enter = (wanted: readonly (readonly [identity: unknown, attribute: string])[]): void => {
    let shared = 0
    while (shared < open.length && open[shared] === wanted[shared]?.[0]) shared++
    lines.push(...open.splice(shared).map(() => '</g>'))
    for (const [identity, attribute] of wanted.slice(shared)) {
      open.push(identity)
      lines.push(`<g ${attribute}>`)
    }
  }
  shapes.forEach(({ shape, pen }, index) => {
    const { fades, convex, concave } = flatten(pen.group)
    if (convex?.length === 0) return
    enter([
      ...fades.map((fade) => [fade, `opacity="${numbers(fade.opacity)}"`] as const),
      ...[...concave, ...(convex ? [convex] : [])].map((path) => [path, clipAttribute(path)] as const),
      ...(tiles.has(index) ? [[tiles, 'shape-rendering="crispEdges"'] as const] : []),
    ])
    lines.push(shapeMarkup(shape, pen, definitions))
  })
  enter([])

  const backdrop = element('rect', { width, height, ...paintAttributes('fill', background) })
  const content = [definitions.markup(), backdrop, ...lines].filter(Boolean).join('\n')
  const frame = { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: numbers(0, 0, width, height) }
  const style = { 'fill-rule': 'evenodd', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' }
  return `${element('svg', { ...frame, ...style }, `\n${content}\n`)}\n`
}
