import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { Failure } from './command.js'

/** The built site lies beside the built command. From the sources, it is the one that the last build left. */
export const findSite = (): string | undefined =>
  ['../site/', '../../dist/site/']
    .map((path) => fileURLToPath(new URL(path, import.meta.url)))
    .find((folder) => existsSync(`${folder}index.html`))

/** The same, for a command that cannot do without it. */
export function builtSite(): string {
  const site = findSite()
  if (!site) throw new Failure('The site has not been built; run npm run build in your checkout of Sheen.')
  return site
}
