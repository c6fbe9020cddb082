import { existsSync } from 'node:fs'
import { join } from 'node:path'

let folders: readonly string[] = []

/** Says where a game's relative image addresses start from. In a page, that would be the page's own address. */
export function searchForImagesIn(gameFolders: readonly string[]): void {
  folders = gameFolders
}

/** The path of an image in one of the game's folders, or else the path as it was given. */
export const findImage = (path: string): string =>
  folders.map((folder) => join(folder, path)).find((candidate) => existsSync(candidate)) ?? path
