import { fileURLToPath } from 'node:url'
import { build } from 'vite'

/** Builds the arcade as static files, in `dist/site` unless told otherwise. */
export async function buildSite(outDir?: string): Promise<void> {
  await build({
    root: fileURLToPath(new URL('..', import.meta.url)),
    logLevel: 'warn',
    build: outDir ? { outDir, emptyOutDir: true } : {},
  })
}
