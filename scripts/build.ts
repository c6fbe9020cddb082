import { copyFileSync, rmSync } from 'node:fs'
import { buildLibrary } from './build-library.js'
import { buildSite } from './build-site.js'

rmSync(new URL('../dist', import.meta.url), { recursive: true, force: true })
// Both read only the source, so they can use a core each.
await Promise.all([buildLibrary(), buildSite()])
copyFileSync(new URL('../dist/site/sheen.js', import.meta.url), new URL('../dist/sheen.js', import.meta.url))
// `npm pack` runs this too, and other programs read what that prints.
console.error('Built the package in dist, and the site in dist/site.')
