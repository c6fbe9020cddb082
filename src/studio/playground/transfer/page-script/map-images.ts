import type { Point } from 'sheen'
import type { Source } from '../../../../course/lesson.js'
import { imageElement } from '../../../../render/page-host.js'
import { kindOfFile } from '../../../../runtime/preloading.js'
import { recolored } from '../../../../tiled/recolor.js'
import type { MapImage } from '../../../../tiled/tilesets.js'
import type { MapImages } from '../../../../course/program/maps.js'

function sizeOf(path: string): Point {
  const { naturalWidth, naturalHeight } = imageElement(path)
  if (naturalWidth === 0) throw new Error(`The image "${path}" cannot be read; save it as a PNG.`)
  return [naturalWidth, naturalHeight]
}

function addressOf(image: MapImage): string {
  if (!image.tint && !image.transparent) return image.path
  const [width, height] = sizeOf(image.path)
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!
  context.drawImage(imageElement(image.path), 0, 0)
  const pixels = context.getImageData(0, 0, width, height)
  pixels.data.set(recolored({ width, height, rgba: pixels.data }, image).rgba)
  context.putImageData(pixels, 0, 0)
  return context.canvas.toDataURL()
}

/** An `import` of a map cannot wait for its images, so all of a project's are loaded first. */
export async function loadMapImages({ assets = {} }: Source): Promise<MapImages> {
  const images = Object.keys(assets).filter((path) => kindOfFile(path) === 'image')
  await Promise.allSettled(images.map((path) => imageElement(path).decode()))
  return { sizeOf, addressOf }
}
