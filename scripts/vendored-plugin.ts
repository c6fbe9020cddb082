// The Vite plugin of a project that the playground downloads. It is bundled, and travels as vendor/sheen/vite.js.

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { unescape } from 'node:querystring'
import type { Plugin } from 'vite'
import { pathsIn } from '../src/node/files.js'
import { sheen } from '../src/node/vite-plugin.js'
import { kindOfPath } from '../src/studio/playground/limits.js'

/** Sheen's own plugin, and one that gives each image, sound and font in a folder its path there as its address. */
export function sheenFiles(folder: string): readonly Plugin[] {
  let root = ''
  function addresses(): ReadonlyMap<string, string> {
    const paths = pathsIn(root).filter((path) => kindOfPath(path) === 'asset')
    // As in the playground, a file in `public` is also at the top.
    return new Map([
      ...paths.map((path) => [path.replace(/^public\//, ''), path] as const),
      ...paths.map((path) => [path, path] as const),
    ])
  }

  const assets: Plugin = {
    name: 'sheen-assets',
    configResolved(config) {
      root = join(config.root, folder)
    },
    configureServer({ middlewares }) {
      middlewares.use((request, _response, next) => {
        const address = unescape(request.url?.replace(/^\/|\?.*/g, '') ?? '')
        const path = kindOfPath(address) === 'asset' ? addresses().get(address) : undefined
        if (path) request.url = encodeURI(`/${folder}/${path}`)
        next()
      })
    },
    generateBundle() {
      for (const [fileName, path] of addresses())
        this.emitFile({ type: 'asset', fileName, source: readFileSync(join(root, path)) })
    },
  }
  return [sheen(), assets]
}
