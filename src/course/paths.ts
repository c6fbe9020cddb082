// Which of a program's files an import or an address means, and what to say when there is none.

import { didYouMean } from '../core/errors/suggest.js'
import { joinPath, resolveImport, type Source } from './lesson.js'

type Contents = Pick<Source, 'files'> & { readonly assets?: object }

const has = ({ files, assets = {} }: Contents, path: string): boolean =>
  Object.hasOwn(files, path) || Object.hasOwn(assets, path)

const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1)
const stemOf = (path: string): string =>
  nameOf(path)
    .replace(/\.\w+$/, '')
    .toLowerCase()

/** The file that a relative import means, if there is one. As in Vite, `./a` may be `a.ts` or `a/index.ts`. */
export function importedFile(source: Contents, specifier: string, importer: string): string | undefined {
  const path = joinPath(specifier, importer)
  return [resolveImport(specifier, importer), path, `${path}/index.ts`, `${path}.json`].find((one) => has(source, one))
}

/** The file at an address, if there is one: `a.png`, `./a.png`, `/a.png`, or one made from `import.meta.url`. */
export function fileAt(source: Contents, address: string): string | undefined {
  const plain = joinPath(address.replace(/^file:\/\//, '').replace(/[?#].*/s, ''), '')
  return [address, plain, unescaped(plain), `public/${unescaped(plain)}`].find((one) => has(source, one))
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
  const hint = didYouMean(stemOf(path), [...sameEnding, ...alike].map(stemOf))
  const near = [...sameEnding, ...alike].find((other) => hint === `Did you mean ${stemOf(other)}?`)
  return `There is no ${what} ${quoted}${near ? `. Did you mean ${near}?` : '; add it to the files, or check its name.'}`
}
