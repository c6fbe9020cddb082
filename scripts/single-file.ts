import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import type { Plugin } from 'vite'

/** All of the `sheen` entry as one ES module that imports nothing, for a page with no build step. */
export async function bundleSingleFile(): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(new URL('..', import.meta.url)),
    entryPoints: ['src/entries/sheen.ts'],
    alias: { 'fp-ts/lib': 'fp-ts/es6' },
    banner: {
      js: '// Sheen, with fp-ts and io-ts (MIT licence) and idb (ISC licence). Sheen is under the MIT licence.',
    },
    bundle: true,
    format: 'esm',
    target: 'es2023',
    minify: true,
    write: false,
  })
  return outputFiles[0]!.text
}

/** Puts `sheen.js` at the site's root. */
export const singleFile: Plugin = {
  name: 'sheen-single-file',
  apply: 'build',
  async generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'sheen.js', source: await bundleSingleFile() })
  },
}
