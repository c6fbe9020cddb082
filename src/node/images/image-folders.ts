import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { unescape } from 'node:querystring'

let folders: readonly string[] = []

/** Says where a game's relative image addresses start from. In a page, that would be the page's own address. */
export function searchForImagesIn(gameFolders: readonly string[]): void {
  folders = gameFolders
}

/** Under Vitest, an imported image is its address on Vite's server: from the project's root, or in full after `/@fs`. */
function servedByVite(address: string): readonly string[] {
  if (!address.startsWith('/')) return []
  const path = unescape(address.replace(/\?.*/, ''))
  return [path.startsWith('/@fs/') ? path.replace(/^\/@fs(\/(?=[a-z]:))?/i, '') : join('.', path)]
}

/** The path of an image in one of the game's folders, or else the path as it was given. */
export const findImage = (path: string): string =>
  [...folders.map((folder) => join(folder, path)), path, ...servedByVite(path)].find((place) => existsSync(place)) ??
  path
