// Builds the site and serves it as `sheen serve` does, network play included. Options go to that command.

import { buildSite } from './build-site.js'

console.log('Building the arcade…')
await buildSite()
process.argv.splice(2, 0, 'serve')
await import('../src/cli/main.js')
