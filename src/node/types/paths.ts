import { fileURLToPath } from 'node:url'

/** TypeScript writes `/` between folders on every system. */
export const slashed = (path: string): string => path.replaceAll('\\', '/')

/** The file with the types of one of the library's entries: its source in a checkout, and its declarations once built. */
export function entryTypes(name: string): string {
  const ending = import.meta.url.endsWith('.ts') ? '.ts' : '.d.ts'
  return `${slashed(fileURLToPath(new URL('../..', import.meta.url)))}entries/${name}${ending}`
}
