// The texts that the playground needs: the sandbox's runtime as one script, and the files behind the editor's types.

import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import type { Plugin } from 'vite'

const root = fileURLToPath(new URL('..', import.meta.url))

async function sandboxRuntime(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(root, 'src/studio/playground/sandbox/inside.ts')],
    alias: { 'fp-ts/lib': 'fp-ts/es6' },
    bundle: true,
    minify: true,
    write: false,
    logLevel: 'error',
  })
  return outputFiles[0]!.text
}

/** The file that an import means, from the project's root. */
function fileFor(specifier: string, importer: string): string | undefined {
  if (/^sheen\/\w+$/.test(specifier)) return entryFile(specifier.slice('sheen/'.length))
  const path = specifier.startsWith('.') ? posix.join(posix.dirname(importer), specifier) : `node_modules/${specifier}`
  const stem = path.replace(/\.js$/, '')
  return [`${stem}.ts`, `${stem}.d.ts`, `${stem}/lib/index.d.ts`].find((file) => existsSync(join(root, file)))
}

const libs = 'node_modules/typescript/lib'
const entryFile = (name: string): string => `src/entries/${name}.ts`

/** Sheen's own source, and just those declarations that it and a student's imports lead to. */
const libraryFiles = (): Record<string, string> =>
  filesFrom([
    ...['sheen', 'timeline', 'kit'].map(entryFile),
    `${libs}/lib.es2023.d.ts`,
    'node_modules/fp-ts/lib/ReadonlyArray.d.ts',
    'types/maps.d.ts',
    'LICENSE',
  ])

/** What the shipped games add to that, for the types in the arcade's REPL. */
function gameFiles(): Record<string, string> {
  const library = libraryFiles()
  const all = Object.entries(
    filesFrom(
      readdirSync(join(root, 'src/games'))
        .map(entryFile)
        .filter((file) => existsSync(join(root, file))),
    ),
  )
  return Object.fromEntries(all.filter(([path]) => !Object.hasOwn(library, path)))
}

/** Some files, and all that they import. */
function filesFrom(first: readonly string[]): Record<string, string> {
  const paths = new Set(first)
  const files: Record<string, string> = {}
  for (const path of paths) {
    const text = (files[path] = readFileSync(join(root, path), 'utf8'))
    const code = text.replace(/^\s*\*.*$/gm, '')
    for (const [, name] of code.matchAll(/<reference lib="(.*?)"/g)) paths.add(`${libs}/lib.${name}.d.ts`)
    for (const [, specifier = ''] of code.matchAll(/(?:from |import\()['"](.*?)['"]/g))
      paths.add(fileFor(specifier, path) ?? path)
  }
  return files
}

const makers = new Map<string, () => unknown>([
  ['virtual:sandbox-runtime', sandboxRuntime],
  ['virtual:library-files', libraryFiles],
  ['virtual:game-files', gameFiles],
])

/** Serves each of them as a module's default export, so that they are fetched and cached like any other script. */
export const playground: Plugin = {
  name: 'playground',
  resolveId: (id) => (makers.has(id) ? `\0${id}` : undefined),
  async load(id) {
    const make = makers.get(id.slice(1))
    return make && `export default ${JSON.stringify(await make())}`
  },
}
