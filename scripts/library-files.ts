// The texts of Sheen's own files, for the editor's types and for a download. They are found by following imports.

import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('..', import.meta.url))

/** Sheen's entries that a program in the playground may import. */
export const entries = ['sheen', 'timeline', 'kit', 'match', 'together']

/** The file that an import means, from the project's root. */
function fileFor(specifier: string, importer: string): string | undefined {
  if (/^sheen\/\w+$/.test(specifier)) return entryFile(specifier.slice('sheen/'.length))
  const path = specifier.startsWith('.') ? posix.join(posix.dirname(importer), specifier) : `node_modules/${specifier}`
  const stem = path.replace(/\.js$/, '')
  return [`${stem}.ts`, `${stem}.d.ts`, `${stem}/lib/index.d.ts`].find((file) => existsSync(join(root, file)))
}

const libs = 'node_modules/typescript/lib'
export const entryFile = (name: string): string => `src/entries/${name}.ts`

/** Sheen's own source, and just those declarations that it and a student's imports lead to. */
export const libraryFiles = (): Record<string, string> =>
  filesFrom([
    ...entries.map(entryFile),
    `${libs}/lib.es2023.d.ts`,
    'node_modules/fp-ts/lib/index.d.ts',
    'node_modules/io-ts/lib/PathReporter.d.ts',
    // fp-ts reaches this file through a manifest, which `fileFor` does not follow.
    'node_modules/fp-ts/lib/HKT/package.json',
    'node_modules/fp-ts/HKT.d.ts',
    'types/maps.d.ts',
    'LICENSE',
  ])

/** What some files add to those. */
export function filesBeyondLibrary(first: readonly string[]): Record<string, string> {
  const library = libraryFiles()
  return Object.fromEntries(Object.entries(filesFrom(first)).filter(([path]) => !Object.hasOwn(library, path)))
}

/** The shipped games, for the types in the arcade's REPL. */
export const gameFiles = (): Record<string, string> =>
  filesBeyondLibrary(
    readdirSync(join(root, 'src/games'))
      .map(entryFile)
      .filter((file) => existsSync(join(root, file))),
  )

/** Some files, and all that they import. */
function filesFrom(first: readonly string[]): Record<string, string> {
  const paths = new Set(first)
  const files: Record<string, string> = {}
  for (const path of paths) {
    const text = (files[path] = readFileSync(join(root, path), 'utf8'))
    const code = text.replace(/^\s*\*.*$/gm, '')
    for (const [, name] of code.matchAll(/<reference lib="(.*?)"/g)) paths.add(`${libs}/lib.${name}.d.ts`)
    for (const [, specifier = ''] of code.matchAll(/(?:from |import[( ])['"](.*?)['"]/g))
      paths.add(fileFor(specifier, path) ?? path)
  }
  return files
}
