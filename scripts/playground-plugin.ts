// Two texts that the playground needs: the sandbox's runtime as one script, and the files behind the editor's types.

import { existsSync, readFileSync } from 'node:fs'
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
  const path = specifier.startsWith('.') ? posix.join(posix.dirname(importer), specifier) : `node_modules/${specifier}`
  const stem = path.replace(/\.js$/, '')
  return [`${stem}.ts`, `${stem}.d.ts`, `${stem}/lib/index.d.ts`].find((file) => existsSync(join(root, file)))
}

/** Sheen's own source, and just those declarations that it and a student's imports lead to. */
function libraryFiles(): Record<string, string> {
  const libs = 'node_modules/typescript/lib'
  const paths = new Set(['src/entries/sheen.ts', 'src/entries/timeline.ts', `${libs}/lib.es2023.d.ts`, 'LICENSE'])
  paths.add('node_modules/fp-ts/lib/ReadonlyArray.d.ts')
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
