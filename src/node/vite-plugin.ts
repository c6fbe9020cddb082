import type { IncomingMessage, ServerResponse } from 'node:http'
import { SourceMap, type SourceMapPayload } from 'node:module'
import { fileURLToPath } from 'node:url'
import { reasonOf } from '../core/errors/reason.js'
import type { TypesRoute } from './types/dev-server.js'
import { slashed } from './types/paths.js'

// Vite's own types are not used, so that the package's types need no Vite. These are the parts that the plugin touches.
type DevServer = {
  readonly config: {
    readonly root: string
    readonly base: string
    readonly mode: string
    readonly server: { readonly fs: { readonly allow: readonly string[] } }
  }
  readonly watcher: { on(event: 'all', listener: () => void): unknown }
  readonly middlewares: {
    use(route: string, handler: (request: IncomingMessage, response: ServerResponse) => void): unknown
  }
  readonly moduleGraph: {
    getModuleByUrl(url: string): Promise<{ readonly transformResult: { readonly map: unknown } | null } | undefined>
  }
}

type Loading = { addWatchFile(path: string): void }

/** A Vite plugin, by its name. */
export type VitePlugin = { readonly name: string }

/** A linked copy of the library is outside `node_modules`. */
const libraryFolder = slashed(fileURLToPath(new URL('..', import.meta.url)))

const devtoolsId = 'virtual:sheen-debugger'

/** Module scripts run in order, so the debugger is ready before the page's own script calls `play`. */
const debuggerTags = ({ config }: DevServer): readonly object[] => [
  // Lit's warning about its development build is not the user's concern.
  { tag: 'script', children: "globalThis.litIssuedWarnings ??= new Set(['dev-mode'])", injectTo: 'head-prepend' },
  { tag: 'script', attrs: { type: 'module', src: `${config.base}@id/__x00__${devtoolsId}` }, injectTo: 'head-prepend' },
]

/** Answers with the source file and line of a place in the code that Vite served. */
async function locate(
  { config, moduleGraph }: DevServer,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const query = new URL(request.url ?? '', 'http://localhost').searchParams
  const pathname = (query.get('pathname') ?? '').replace(config.base, '/')
  const line = Number(query.get('line'))
  const column = Number(query.get('column'))
  const map = (await moduleGraph.getModuleByUrl(pathname).catch(() => undefined))?.transformResult?.map
  const entry =
    map && 'sources' in Object(map) ? new SourceMap(map as SourceMapPayload).findEntry(line - 1, column - 1) : {}
  response.setHeader('Content-Type', 'text/plain; charset=utf-8').setHeader('X-Content-Type-Options', 'nosniff')
  response.end(`${pathname.slice(1)}:${'originalLine' in entry ? Number(entry.originalLine) + 1 : line}`)
}

/** Lets the debugger's REPL see inside one of the project's own files. */
async function revealFile(code: string, id: string): Promise<{ code: string; map: null } | undefined> {
  if (!/^[^\0?]*\.m?[jt]s$/.test(id) || id.includes('/node_modules/') || id.startsWith(libraryFolder)) return undefined
  const { reveal } = await import('../repl/reveal.js')
  return { code: reveal(id, code), map: null }
}

/** The module for a Tiled map. With a query, such as `?url`, the file is left to Vite. */
async function loadMap(this: Loading, id: string): Promise<{ code: string; map: { mappings: '' } } | undefined> {
  if (!/^[^\0?]*\.tm[xj]$/i.test(id)) return undefined
  const { mapModule } = await import('./load/map-module.js')
  try {
    return { code: mapModule(id, (path) => this.addWatchFile(path)), map: { mappings: '' } }
  } catch (thrown) {
    // The mistake is in the map, so a trace of the reader would only hide the sentence.
    throw Object.assign(new Error(reasonOf(thrown)), { stack: '', id })
  }
}

/** The part of the plugin that reads maps, for Sheen's own site and tests. */
export const tileMaps = { name: 'sheen-maps', load: loadMap }

/**
 * The Vite plugin. It lets a game import Tiled maps. While you develop, it also gives every game on the page the
 * debugger, and replays your inputs over each change that you save. A build contains none of that.
 * @example const config = { plugins: [sheen()] }
 */
export function sheen(): VitePlugin {
  let types: Promise<TypesRoute> | undefined
  /** Builds and tests have no debugger. */
  let isDebugging = false
  const plugin = {
    name: 'sheen',
    config: () => ({
      optimizeDeps: { include: ['sheen', 'sheen/kit', 'sheen/studio', 'sheen/together'] },
      // The worker that runs a game's jobs is built apart, and it may import the game's maps too.
      worker: { plugins: () => [tileMaps] },
    }),
    resolveId: (id: string) => (id === devtoolsId ? `\0${devtoolsId}` : undefined),
    load(this: Loading, id: string) {
      return id === `\0${devtoolsId}`
        ? "import { attachDebugger } from 'sheen/studio'\nattachDebugger(import.meta.hot)"
        : loadMap.call(this, id)
    },
    transform: (code: string, id: string, options?: { readonly ssr?: boolean }) =>
      isDebugging && !options?.ssr ? revealFile(code, id) : undefined,
    transformIndexHtml: (_html: string, { server }: { readonly server?: DevServer }) =>
      server ? debuggerTags(server) : [],
    closeBundle: () => types?.then((route) => route.close()),
    configureServer(server: DevServer) {
      const { root, server: settings } = server.config
      isDebugging = server.config.mode !== 'test'
      server.watcher.on('all', () => void types?.then((route) => route.refresh()))
      server.middlewares.use('/@sheen/types', (request, response) => {
        types ??= import('./types/dev-server.js').then(({ createTypesRoute }) =>
          createTypesRoute(root, settings.fs.allow),
        )
        void types.then((route) => route.answer(request, response))
      })
      server.middlewares.use(
        '/@sheen/locate',
        (request, response) => void locate(server, request, response).catch(() => response.writeHead(400).end()),
      )
    },
  }
  return plugin
}
