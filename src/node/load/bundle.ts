// From a user's file, and all that it imports, to one script. It accepts what Vite accepts in a game.

import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { dirname, extname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build, type BuildFailure, type Loader, type Message, type Plugin } from 'esbuild'
import { reasonOf } from '../../core/errors/reason.js'
import { readText } from '../files.js'
import { noteInput } from '../inputs.js'
import { importOwn, isOwnModule } from './own-modules.js'
import { shownPath } from './shown-path.js'

/** Statements that may await. They read `modules` as `$modules`, and pass the file's exports to `$export`. */
type Bundle = {
  readonly code: string
  /** Its sources are relative to the current folder. */
  readonly sourceMap: string
  readonly modules: ReadonlyMap<string, object>
}

/** Changes a source file before it is compiled, leaving its lines where they are. */
export type Rewrite = (path: string, source: string) => string

/** The folders that a relative address in a game may start from: its own, its project's, and Vite's `public`. */
export function assetFolders(file: string): readonly string[] {
  let root = dirname(file)
  const isRoot = (): boolean => ['index.html', 'package.json'].some((name) => existsSync(join(root, name)))
  while (!isRoot() && root !== dirname(root)) root = dirname(root)
  return isRoot() ? [join(root, 'public'), root, dirname(file)] : [dirname(file)]
}

/** Compiles a file. It throws a sentence with the file and line of each mistake. */
export async function bundle(file: string, rewrite?: Rewrite): Promise<Bundle> {
  const modules = new Map<string, object>()
  const { outputFiles, metafile } = await build({
    stdin: { contents: `import * as all from ${JSON.stringify(file)}; $export(all)`, resolveDir: dirname(file) },
    absWorkingDir: process.cwd(),
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    outfile: 'game.js',
    write: false,
    metafile: true,
    sourcemap: 'external',
    sourcesContent: false,
    charset: 'utf8',
    // A project's "sideEffects": false must not drop the file that calls `play`.
    ignoreAnnotations: true,
    logLevel: 'silent',
    loader: { '.css': 'empty' },
    define: {
      'import.meta.hot': 'undefined',
      'import.meta.env': JSON.stringify({ BASE_URL: './', MODE: 'development', DEV: true, PROD: false, SSR: false }),
    },
    plugins: [ownModules(modules), assets(assetFolders(file)), tileMaps, sourceFiles(rewrite)],
  }).catch(({ errors, message }: BuildFailure) => {
    throw new Error(errors?.slice(0, 5).map(describeMistake).join('\n') || message)
  })
  const textOf = (ending: string): string => outputFiles.find(({ path }) => path.endsWith(ending))!.text
  const sources = Object.keys(metafile.inputs)
  const folders = new Set(['.', ...assetFolders(file), ...sources.map(dirname)])
  for (const path of [...sources, ...filesNamedIn(textOf('.js'), [...folders])]) noteInput(path)
  return { code: textOf('.js'), sourceMap: textOf('.js.map'), modules }
}

/** Where the images and data that some code names may be. It may read them at any step, or not in this run at all. */
function filesNamedIn(code: string, folders: readonly string[]): readonly string[] {
  const names = [...code.matchAll(/["'`]([^"'`\n]{1,300}\.(?:png|svg|gif|json))["'`]/gi)].map(([, name]) => name!)
  return names.flatMap((name) => [name, ...folders.map((folder) => join(folder, name))])
}

function describeMistake({ text, location, notes }: Message): string {
  const suggestion = notes.find((note) => note.text.startsWith('Did you mean'))?.text.replace(/:$/, '')
  const sentence = [text.replace('"own:', '"').replace(/\.?$/, '.'), suggestion].join(' ').trim()
  if (!location || location.file === '<stdin>') return sentence
  const place = `${shownPath(location.file)}:${location.line}:${location.column + 1}`
  return `${place}: ${sentence}\n  ${location.lineText.trim().slice(0, 120)}`
}

/** Stands in for each of our own modules with one that lists its names, so that a misspelt import is caught. */
const ownModules = (modules: Map<string, object>): Plugin => ({
  name: 'own-modules',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^[^./]/ }, async ({ path }) => {
      if (!isOwnModule(path)) return undefined
      try {
        modules.set(path, await importOwn(path))
        return { path, namespace: 'own' }
      } catch (thrown) {
        return { errors: [{ text: reasonOf(thrown) }] }
      }
    })
    onLoad({ filter: /./, namespace: 'own' }, ({ path }) => {
      const lines = Object.keys(modules.get(path)!)
        .map((name) => JSON.stringify(name))
        .map((name, index) => `const own${index} = all[${name}]; export { own${index} as ${name} }`)
      return { contents: [`const all = $modules.get(${JSON.stringify(path)})`, ...lines].join('\n') }
    })
  },
})

const assetPath =
  /\.(png|jpe?g|gif|svg|webp|avif|bmp|ico|mp3|ogg|opus|wav|flac|m4a|aac|mp4|webm|woff2?|ttf|otf|txt)$|\?(url|raw|inline|no-inline|worker)\b/i

/** An imported asset is its address, or with `?raw` its text. */
const assets = (folders: readonly string[]): Plugin => ({
  name: 'assets',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: assetPath }, ({ path, resolveDir }) => {
      const [name = '', query = 'url'] = path.split('?')
      const places = [resolve(resolveDir, name), ...(name.startsWith('/') ? folders : []).map((at) => join(at, name))]
      const found = places.find((place) => existsSync(place))
      if (!found) return { errors: [{ text: `There is no file "${name}"; check its path.` }] }
      noteInput(found)
      return { path: found, namespace: 'asset', suffix: `?${query}` }
    })
    onLoad({ filter: /./, namespace: 'asset' }, async ({ path, suffix }) => ({
      contents: suffix === '?raw' ? await readFile(path) : pathToFileURL(path).href,
      loader: 'text',
    }))
  },
})

/** An imported Tiled map is its data. */
const tileMaps: Plugin = {
  name: 'tile-maps',
  setup({ onLoad }) {
    onLoad({ filter: /\.tm[xj]$/i, namespace: 'file' }, async ({ path }) => {
      try {
        const { mapModule } = await import('./map-module.js')
        return { contents: mapModule(path, noteInput), loader: 'js' }
      } catch (thrown) {
        return { errors: [{ text: reasonOf(thrown) }] }
      }
    })
  },
}

const maxSourceBytes = 50_000_000

/** In a bundle, each file must still know its own address, for `new URL('./ship.png', import.meta.url)`. */
const sourceFiles = (rewrite?: Rewrite): Plugin => ({
  name: 'source-files',
  setup({ onLoad }) {
    onLoad({ filter: /\.m?[jt]sx?$/i, namespace: 'file' }, ({ path }) => {
      const text = readText(path, maxSourceBytes)
      const source = rewrite && !path.includes('node_modules') ? rewrite(path, text) : text
      // In backquotes, the address does not break a quoted string that happens to hold these words.
      const address = `\`${pathToFileURL(path).href.replace(/['$]/g, '\\$&')}\``
      const loader = extname(path).toLowerCase().replace(/^\.m?/, '') as Loader
      return { contents: source.replaceAll('import.meta.url', () => address), loader }
    })
  },
})
