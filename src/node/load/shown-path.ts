import { relative, resolve } from 'node:path'

/** A path as it is best shown: from the current folder if it lies inside, and in full otherwise. */
export const shownPath = (path: string): string =>
  relative('.', path).startsWith('..') ? resolve(path) : relative('.', path)
