import type { ImageOptions, Picture } from 'sheen'
import { reasonOf } from '../../core/errors/reason.js'
import { svgOf } from '../../render/svg/to-svg.js'
import { bytesAt } from './file-bytes.js'
import { loadBitmap } from './image-file.js'
import { toPng } from './png.js'

function imageAsData(url: string): string {
  const bitmap = loadBitmap(url)
  const clear = { r: 0, g: 0, b: 0, a: 0 }
  const png = toPng({ kind: 'bitmap', bitmap }, { size: [bitmap.width, bitmap.height], background: clear })
  return `data:image/png;base64,${Buffer.from(png).toString('base64')}`
}

const fontAsData = (url: string): string =>
  `data:application/octet-stream;base64,${bytesAt('font', url).toString('base64')}`

/** A picture as SVG with its local images and fonts inside, so that the file can be moved. */
export const toWholeSvg = (picture: Picture, options: ImageOptions): string =>
  svgOf(picture, options, (kind, url) => {
    try {
      return /^(https?|data):/i.test(url) ? url : kind === 'image' ? imageAsData(url) : fontAsData(url)
    } catch (thrown) {
      options.onFault?.(reasonOf(thrown))
      return url
    }
  })
