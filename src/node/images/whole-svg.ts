import type { ImageOptions, Picture } from 'sheen'
import { reasonOf } from '../../core/errors/reason.js'
import { svgOf } from '../../render/svg/to-svg.js'
import { bytesAt } from './file-bytes.js'
import { canvasOf, loadBitmap } from './image-file.js'

const imageAsData = (url: string): string => canvasOf(loadBitmap(url)).toDataURL('image/png')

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
