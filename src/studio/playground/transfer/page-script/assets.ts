// A downloaded page has no files beside it. So the three ways in which Sheen asks for one are answered from the project.

import type { Source } from '../../../../course/lesson.js'
import { fileAt } from '../../../../course/paths.js'

/** From now on, an image, a font or a `fetch` with an asset's address gets that asset. */
export function serveAssets(source: Source): void {
  const blobs = new Map(
    Object.entries(source.assets ?? {}).map(([path, bytes]) => {
      // Browsers know every other kind of file by its bytes.
      const type = /\.svg$/i.test(path) ? 'image/svg+xml' : ''
      return [path, URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type }))]
    }),
  )
  const find = (address: string): string => blobs.get(fileAt(source, address) ?? '') ?? address
  const { fetch, FontFace, Image } = globalThis

  Object.assign(globalThis, {
    fetch: (address: string) => fetch(find(address)),
    Image: class extends Image {
      override set src(address: string) {
        super.src = find(address)
      }
    },
    FontFace: class extends FontFace {
      /** `css` is `url("…")`. */
      constructor(family: string, css: string) {
        super(family, `url(${JSON.stringify(find(JSON.parse(css.slice('url('.length, -1))))})`)
      }
    },
  })
}
