import { fileURLToPath } from 'node:url'
import type { Alias } from 'vite'

const entries = fileURLToPath(new URL('../src/entries/', import.meta.url))

/** Lets our own games import `sheen` and `sheen/…` as a user's game does. */
export const ownEntries: Alias[] = [
  { find: /^sheen$/, replacement: `${entries}sheen.ts` },
  { find: /^sheen\/(\w+)$/, replacement: `${entries}$1.ts` },
]

/** Node resolves only fp-ts's `lib` paths, but only their `es6` twins can be trimmed by a bundler. */
export const trimmableFpTs: Alias = { find: /^fp-ts\/lib\/(.*)$/, replacement: 'fp-ts/es6/$1' }
