import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { extname, join } from 'node:path'
import { afterAll, beforeAll } from 'vitest'
import { root } from './program.js'

const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' }

/** A plain static host, under a sub-path. `rewrite` may change a file's text on its way out. */
export async function serveStatic(
  folder: string,
  rewrite = (_file: string, contents: Buffer): Buffer | string => contents,
  headers = {},
) {
  const base = '/some/where/'
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost')
    const file = pathname.slice(base.length) || 'index.html'
    const contents = pathname.startsWith(base) && (await readFile(join(folder, file)).catch(() => undefined))
    if (!contents) return response.writeHead(404).end()
    response
      .writeHead(200, { 'Content-Type': types[extname(file)] ?? 'application/octet-stream', ...headers })
      .end(rewrite(file, contents))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    close() {
      server.close()
      server.closeAllConnections()
    },
  }
}

/** Where `npm test` has built the site. */
export const siteFolder = join(root, 'dist', 'site')

/** Serves the built site for this test file. Gives the address of a route. */
export function useSite(): (route?: string) => string {
  let site: Awaited<ReturnType<typeof serveStatic>>
  beforeAll(async () => {
    site = await serveStatic(siteFolder)
  })
  afterAll(() => site.close())
  return (route = '') => site.url + route
}
