// Sheen's own files are TypeScript in a checkout and JavaScript once built.

import { createRequire } from 'node:module'
import { pathToFileURL } from 'node:url'

export const isBuilt: boolean = !import.meta.url.endsWith('.ts')

/** One of our files, by its path from `src` without the ending, such as `entries/sheen`. */
export const ownFile = (path: string): URL => new URL(`../${path}${isBuilt ? '.js' : '.ts'}`, import.meta.url)

/** Node's arguments for a thread or a process that runs one of our files. In a checkout, tsx must be told to follow. */
export function argumentsForOwnFiles(): string[] {
  if (isBuilt) return []
  const api = pathToFileURL(createRequire(import.meta.url).resolve('tsx/esm/api')).href.replace(/\.cjs$/, '.mjs')
  const registering = `import { register } from ${JSON.stringify(api)}; register()`
  return ['--import', `data:text/javascript,${encodeURIComponent(registering)}`]
}
