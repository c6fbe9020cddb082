import { fileURLToPath } from 'node:url'
import { build } from 'vite'

/** Builds the arcade as static files, in `dist/site`. */
export async function buildSite(): Promise<void> {
  await build({ root: fileURLToPath(new URL('..', import.meta.url)), logLevel: 'warn' })
}
