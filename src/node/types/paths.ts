import { fileURLToPath } from 'node:url'
import { ownFile } from '../own-files.js'

/** TypeScript writes `/` between folders on every system. */
export const slashed = (path: string): string => path.replaceAll('\\', '/')

/** The file with the types of one of the library's entries: its source in a checkout, and its declarations once built. */
export const entryTypes = (name: string): string =>
  slashed(fileURLToPath(ownFile(`entries/${name}`))).replace(/\.js$/, '.d.ts')
