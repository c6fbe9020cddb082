import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, relative, sep } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('..', import.meta.url))
const dist = join(root, 'dist')

const filesIn = (folder: string, ending: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending) && !name.startsWith(`site${sep}`))
    .map((name) => join(folder, name))

/** The start of an import or export, at the start of a line, up to its quoted source. Examples in comments never match. */
const importOf = (source: string): RegExp =>
  new RegExp(String.raw`((?:^(?:import|export|\}) [^'\n]*from |\bimport\()')${source}'`, 'gm')

function rewriteImports(file: string): void {
  const toEntry = (name = 'sheen'): string =>
    `./${relative(dirname(file), join(dist, 'entries', `${name}.js`)).replaceAll(sep, '/')}`
  const text = readFileSync(file, 'utf8')
    // The package's `imports` field gives Node fp-ts's `lib` files, and bundlers the `es6` ones that they can trim.
    .replace(importOf(String.raw`fp-ts/lib/(\w+\.js)`), "$1#fp-ts/$2'")
    .replace(
      importOf(String.raw`sheen(?:/(\w+))?`),
      (_, start: string, name?: string) => `${start}${toEntry(name).replace('./../', '../')}'`,
    )
  writeFileSync(file, text)
}

/** Removes the declarations that no public entry leads to. */
function pruneDeclarations(): void {
  const reached = new Set(filesIn(join(dist, 'entries'), '.d.ts'))
  const all = filesIn(dist, '.d.ts')
  for (const file of reached) {
    for (const [, source] of readFileSync(file, 'utf8').matchAll(/['"](\.[^'"]*)\.js['"]/g)) {
      const target = join(dirname(file), `${source}.d.ts`)
      if (all.includes(target)) reached.add(target)
    }
  }
  for (const file of all) if (!reached.has(file)) rmSync(file)
}

/** Compiles the package into `dist`, file for file, comments and all, so that it reads like the source. */
export async function buildLibrary(): Promise<void> {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc')
  const compiler = spawn(process.execPath, [tsc, '-p', join(root, 'tsconfig.build.json')], { stdio: 'inherit' })
  const [code, signal] = await once(compiler, 'exit')
  if (code !== 0) throw new Error(`The library was not built: tsc ended with ${code ?? signal}.`)
  filesIn(dist, '.js').forEach(rewriteImports)
  pruneDeclarations()
  chmodSync(join(dist, 'cli', 'main.js'), 0o755)
}
