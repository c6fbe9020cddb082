// The Vite plugin of a project that the playground downloads. It is bundled, and travels as vendor/sheen/vite.js.

import { readFileSync, statSync } from 'node:fs'
import { join, posix } from 'node:path'
import type { Plugin } from 'vite'
import { pathsIn } from '../src/node/files.js'
import { tileMaps } from '../src/node/vite-plugin.js'
import { kindOfFile } from '../src/runtime/preloading.js'

/** Reads Tiled maps, and gives each image, sound and font in a folder its path there as its address. */
export function sheenFiles(folder: string): readonly Plugin[] {
  let root = ''
  const assets: Plugin = {
    name: 'sheen-assets',
    configResolved(config) {
      root = join(config.root, folder)
    },
    configureServer({ middlewares }) {
      middlewares.use((request, _response, next) => {
        const { pathname } = new URL(request.url ?? '/', 'http://localhost')
        const isAsset =
          kindOfFile(pathname) && statSync(join(root, decodeURI(pathname)), { throwIfNoEntry: false })?.isFile()
        if (isAsset) request.url = posix.join('/', folder, pathname)
        next()
      })
    },
    generateBundle() {
      for (const path of pathsIn(root).filter(kindOfFile))
        this.emitFile({ type: 'asset', fileName: path, source: readFileSync(join(root, path)) })
    },
  }
  return [tileMaps, assets]
}
