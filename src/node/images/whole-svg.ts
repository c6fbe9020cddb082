import { toSvg, type ImageOptions, type Picture } from 'sheen'
import { reasonOf } from '../../core/errors/reason.js'
import { placedShapes } from '../../render/inspect/placed.js'
import { escapeXml } from '../../render/svg/markup.js'
import { loadBitmap } from './image-file.js'
import { toPng } from './png.js'

/** A picture as SVG with its local images inside, so that the file can be moved. */
export function toWholeSvg(picture: Picture, options: ImageOptions): string {
  const urls = placedShapes(picture).flatMap(({ shape }) => (shape.kind === 'image' ? [shape.url] : []))
  let svg = toSvg(picture, options)
  for (const url of new Set(urls)) {
    if (/^(https?|data):/i.test(url)) continue
    try {
      const bitmap = loadBitmap(url)
      const clear = { r: 0, g: 0, b: 0, a: 0 }
      const png = toPng({ kind: 'bitmap', bitmap }, { size: [bitmap.width, bitmap.height], background: clear })
      const address = `data:image/png;base64,${Buffer.from(png).toString('base64')}`
      svg = svg.replaceAll(`href="${escapeXml(url)}"`, `href="${address}"`)
    } catch (thrown) {
      options.onFault?.(reasonOf(thrown))
    }
  }
  return svg
}
