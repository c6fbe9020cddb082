// Which of a program's files an import or an address means, and what to say when there is none.

import { nearest } from '../core/errors/suggest.js'
import { joinPath, resolveImport, type Source } from './lesson.js'

type Contents = Pick<Source, 'files'> & { readonly assets?: object; readonly entry?: string }

const has = ({ files, assets = {} }: Contents, path: string): boolean =>
  Object.hasOwn(files, path) || Object.hasOwn(assets, path)

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1)
const stemOf = (path: string): string =>
  nameOf(path)
    .replace(/\.\w+$/, '')
    .toLowerCase()

/** Whether importing a file runs it. */
export const isCode = (path: string): boolean => /\.m?[jt]s$/i.test(path)

/** A file as the student knows it. A lesson's own folder is never shown. */
export function shownName(path: string, entry: string): string {
  const folder = entry.slice(0, entry.lastIndexOf('/') + 1)
  return path.startsWith(folder) ? path.slice(folder.length) : path
}

/** The paths that an import may mean, the likeliest first. As in Vite, `./a` may be `a.ts` or `a/index.ts`. */
export function pathsMeantBy(specifier: string, importer: string): readonly string[] {
  const path = joinPath(specifier, importer)
  const endings = ['', '.js', '.mts', '.mjs', '/index.ts', '/index.js', '.json']
  return [resolveImport(specifier, importer), ...endings.map((ending) => path + ending), path.replace(/\.mjs$/, '.mts')]
}

/** The file that an import of a path means, if there is one. */
export const importedFile = (source: Contents, specifier: string, importer: string): string | undefined =>
  pathsMeantBy(specifier, importer).find((path) => has(source, path)) ??
  (specifier.startsWith('/') ? fileAt(source, specifier) : undefined)

/** The files of code that a program runs, each after those that it imports. */
export function inImportOrder(source: Source, importsOf: (path: string) => readonly string[]): readonly string[] {
  const begun = new Set<string>()
  const finished = new Set<string>()
  const pending = [source.entry]
  for (let path = pending.pop(); path !== undefined; path = pending.pop()) {
    if (begun.has(path)) finished.add(path)
    else {
      begun.add(path)
      const imported = importsOf(path).flatMap(
        (specifier) => (/^[./]/.test(specifier) && importedFile(source, specifier, path)) || [],
      )
      pending.push(path, ...imported.filter((other) => isCode(other) && !begun.has(other)).reverse())
    }
  }
  return [...finished]
}

/** The paths that some code imports, for its types or to run, without any `?raw` or `?url`. */
export const pathsImportedBy = (code: string): readonly string[] =>
  [...code.matchAll(/\b(?:from|import)\s*(?:\(\s*)?['"`]([./][^'"`?\n]*)/g)].map(([, specifier]) => specifier!)

/**
 * The file at an address, if there is one: `a.png`, `./a.png`, `/a.png`, or one made from `import.meta.url`. A lesson's
 * page is in its folder, so an address may also start from there.
 */
export function fileAt(source: Contents, address: string): string | undefined {
  const written = address.replace(/^file:\/\//, '').replace(/[?#].*/s, '')
  const plain = joinPath(written, '')
  const paths = [address, joinPath(unescaped(written), source.entry ?? ''), plain, unescaped(plain)]
  return [...paths, `public/${unescaped(plain)}`].find((one) => has(source, one))
}

function unescaped(path: string): string {
  try {
    return decodeURIComponent(path)
  } catch {
    return path
  }
}

/** What to say of a file that a program names but does not have. It offers the nearest name, if any is near. */
export function missingFile({ files, assets }: Contents, what: string, written: string): string {
  const quoted = JSON.stringify(written.slice(0, 200))
  if (/^(https?:)?\/\//i.test(written))
    return `The ${what} ${quoted} cannot be fetched, as there is no network here; add it to the project's files.`
  const paths = [...Object.keys(assets ?? {}), ...Object.keys(files)]
  const path = joinPath(written.replace(/^file:\/\//, ''), '')
  const ending = /\.\w+$/.exec(path.replace(/\.js$/, '.ts'))?.[0] ?? '.ts'
  const alike = paths.filter((other) => other.endsWith('.ts') === (ending === '.ts'))
  const sameEnding = alike.filter((other) => other.toLowerCase().endsWith(ending.toLowerCase()))
  const near = nearest(stemOf(path), [...sameEnding, ...alike], stemOf)
  return `There is no ${what} ${quoted}${near ? `. Did you mean ${near}?` : '; add it to the files, or check its name.'}`
}
