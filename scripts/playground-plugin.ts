// The texts that the playground needs: the sandbox's runtime, the files behind the editor's types, what goes into a
// download, and the programs to remix.

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build, type BuildOptions, type Plugin as BuildPlugin } from 'esbuild'
import type { Plugin } from 'vite'
import { projectToJson } from '../src/studio/playground/transfer/project-json.js'
import { entries, entryFile, filesBeyondLibrary, gameFiles, libraryFiles } from './library-files.js'
import { listRemixes } from './remixes.js'

const root = fileURLToPath(new URL('..', import.meta.url))

async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(root, entry)],
    alias: { 'fp-ts/lib': 'fp-ts/es6' },
    bundle: true,
    minify: true,
    logLevel: 'error',
    ...options,
    write: false,
  })
  return outputFiles[0]!.text
}

const sandboxRuntime = (): Promise<string> => bundle('src/studio/playground/sandbox/inside.ts')

/** esbuild escapes `</script`. The start of an HTML comment can also keep a script from ending. */
const pageScript = async (): Promise<string> =>
  (await bundle('src/studio/playground/transfer/page-script/main.ts')).replaceAll('<!--', '\\x3C!--')

/** The two parts of the plugin that need files which a download does not carry: Node's fonts, and TypeScript. */
const leftOutOfDownloads: BuildPlugin = {
  name: 'left-out',
  setup({ onLoad }) {
    onLoad({ filter: /node.images.fonts\.ts$/ }, () => ({ contents: 'export const bundledFonts = () => {}' }))
    onLoad({ filter: /node.types.types-process\.ts$/ }, () => ({
      contents: `const error = 'A download has no TypeScript; ask your editor, or use a project made by sheen new.'
        export const createTypesProcess = () => ({ ask: async () => ({ error }), close() {} })`,
    }))
  },
}

/** What a downloaded project needs beside the library's source: a manifest, the debugger, a Vite plugin and packages. */
async function vendorFiles(): Promise<object> {
  const { version, license, dependencies, devDependencies } = JSON.parse(
    readFileSync(join(root, 'package.json'), 'utf8'),
  )
  // Of `sheen/studio`, only the debugger is needed.
  const attach = 'src/studio/debugger/dock/attach.ts'
  const exports = {
    ...Object.fromEntries(entries.map((name) => [name === 'sheen' ? '.' : `./${name}`, `./${entryFile(name)}`])),
    './studio': `./${attach}`,
  }
  const manifest = { name: 'sheen', version, license, type: 'module', sideEffects: ['./src/studio/**'], exports }
  const canvas = '@napi-rs/canvas'
  const plugin = await bundle('scripts/vendored-plugin.ts', {
    platform: 'node',
    format: 'esm',
    mainFields: ['module', 'main'],
    external: [canvas, 'sucrase'],
    plugins: [leftOutOfDownloads],
  })
  const studio = Object.entries(filesBeyondLibrary([attach])).filter(([path]) => path.startsWith('src/'))
  const sources = [...Object.entries(libraryFiles()), ...studio].flatMap(([path, text]) =>
    path.startsWith('src/') ? [text] : [],
  )
  const isImported = (name: string): boolean => sources.some((text) => new RegExp(`from '${name}['/]`).test(text))
  return {
    files: {
      ...Object.fromEntries(studio),
      'package.json': `${JSON.stringify(manifest, null, 2)}\n`,
      'vite.js': plugin,
    },
    dependencies: Object.fromEntries(Object.entries(dependencies).filter(([name]) => isImported(name))),
    devDependencies: { [canvas]: dependencies[canvas], vite: devDependencies.vite },
  }
}

const makers = new Map<string, () => unknown>([
  ['virtual:sandbox-runtime', sandboxRuntime],
  ['virtual:library-files', libraryFiles],
  ['virtual:game-files', gameFiles],
  ['virtual:page-script', pageScript],
  ['virtual:vendor-files', vendorFiles],
])

const remixIndex = 'virtual:remixes'
const remixPrefix = 'virtual:remix/'

/** Each program is a module of its own, so that only those which are asked for are fetched. */
function indexOfRemixes(): string {
  const loaders = [...listRemixes().keys()].map((id) => `'${id}': () => import('${remixPrefix}${id}')`)
  return `export default { ${loaders.join(', ')} }`
}

function makerOf(id: string): (() => unknown) | undefined {
  const gather = id.startsWith(remixPrefix) ? listRemixes().get(id.slice(remixPrefix.length)) : undefined
  return gather ? () => projectToJson(gather()) : makers.get(id)
}

/** Serves each of them as a module's default export, so that they are fetched and cached like any other script. */
export const playground: Plugin = {
  name: 'playground',
  resolveId: (id) => (id === remixIndex || id.startsWith(remixPrefix) || makers.has(id) ? `\0${id}` : undefined),
  async load(id) {
    if (id === `\0${remixIndex}`) return indexOfRemixes()
    const make = makerOf(id.slice(1))
    return make && `export default ${JSON.stringify(await make())}`
  },
}
