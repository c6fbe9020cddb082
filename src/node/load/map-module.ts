// What an import of a Tiled map becomes, in Vite and in the commands alike.

import { dirname, relative } from 'node:path'
import { readMap } from '../../tiled/read-map.js'
import { recolored } from '../../tiled/recolor.js'
import type { MapImage } from '../../tiled/tilesets.js'
import { isFile, readText } from '../files.js'
import { canvasOf, loadBitmap, readImage } from '../images/image-file.js'
import { slashed } from '../types/paths.js'

const maxFileBytes = 200_000_000

/**
 * The source of a module whose default export is the map. It imports its images, so that the bundler gives them their
 * addresses. `onFile` hears of each file that the map depends on, even one that is missing. It throws a sentence.
 */
export function mapModule(file: string, onFile: (path: string) => void): string {
  const { images, ...map } = readMap(slashed(file), {
    has(path) {
      onFile(path)
      return isFile(path)
    },
    readText: (path) => readText(path, maxFileBytes),
    imageSize(path) {
      const { width, height } = readImage(path)
      return [width, height]
    },
  })
  return [
    ...images.map((image, index) => declaration(`image${index}`, image, dirname(file))),
    // Engines read JSON faster than they read the same data as code.
    `const map = JSON.parse(${JSON.stringify(JSON.stringify(map))})`,
    `export default { ...map, images: [${images.map((_, index) => `image${index}`).join(', ')}] }`,
  ].join('\n')
}

function declaration(name: string, image: MapImage, folder: string): string {
  // Every tile carries its image's address, so that is kept short where it can be. In an import, # and ? end the path.
  if (!image.tint && !image.transparent && !/[#?]/.test(image.path))
    return `import ${name} from ${JSON.stringify(`./${slashed(relative(folder, image.path))}?url&no-inline`)}`
  return `const ${name} = ${JSON.stringify(canvasOf(recolored(loadBitmap(image.path), image)).toDataURL('image/png'))}`
}
