import { createReadStream } from 'node:fs'
import { realpath, stat } from 'node:fs/promises'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { extname, join, sep } from 'node:path'
import { pipeline } from 'node:stream/promises'

const utf8 = (type: string): string => `${type}; charset=utf-8`

const contentTypes: { readonly [extension: string]: string } = {
  '.html': utf8('text/html'),
  '.js': utf8('text/javascript'),
  '.mjs': utf8('text/javascript'),
  '.css': utf8('text/css'),
  '.txt': utf8('text/plain'),
  '.md': utf8('text/markdown'),
  '.json': 'application/json',
  '.map': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.ico': 'image/x-icon',
  '.woff2': 'font/woff2',
  '.ttf': 'font/ttf',
  '.wav': 'audio/wav',
  '.mp3': 'audio/mpeg',
  '.ogg': 'audio/ogg',
}

type File = { readonly path: string; readonly size: number; readonly tag: string }

/** Answers a request from the files in a folder, and never from anything outside it. */
export async function answerFromSite(
  folder: string | undefined,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.writeHead(405, { 'Content-Type': 'text/plain', Allow: 'GET, HEAD' }).end('Only GET and HEAD work here.\n')
    return
  }
  const file = folder === undefined ? undefined : await findFile(folder, request.url ?? '/').catch(() => undefined)
  if (!file) {
    response.writeHead(404, { 'Content-Type': 'text/plain' }).end('There is nothing at this address.\n')
    return
  }
  const isUnchanged = request.headers['if-none-match'] === file.tag
  response.writeHead(isUnchanged ? 304 : 200, {
    'Content-Type': contentTypes[extname(file.path).toLowerCase()] ?? 'application/octet-stream',
    'Content-Length': file.size,
    'Cache-Control': 'no-cache',
    ETag: file.tag,
    'X-Content-Type-Options': 'nosniff',
    // The playground's sandboxed frame has no origin, and loads its modules from here.
    'Access-Control-Allow-Origin': '*',
  })
  if (isUnchanged || request.method === 'HEAD' || file.size === 0) response.end()
  else await sendFile(file, response).catch(() => response.destroy())
}

/** A build may rewrite the file meanwhile, and any length but the announced one would spoil the connection's next answer. */
async function sendFile({ path, size }: File, response: ServerResponse): Promise<void> {
  const contents = createReadStream(path, { end: size - 1 })
  await pipeline(contents, response, { end: false })
  if (contents.bytesRead === size) response.end()
  else response.destroy()
}

async function findFile(folder: string, url: string): Promise<File | undefined> {
  const wanted = decodeURIComponent(url.split('?')[0]!)
  // This refuses hidden files as well as `..`.
  if (/(^|[/\\])\./.test(wanted)) return undefined
  const root = await realpath(folder)
  const path = await realpath(join(root, wanted.endsWith('/') ? `${wanted}index.html` : wanted))
  // A symbolic link could still lead out of the folder.
  if (!path.startsWith(root + sep)) return undefined
  const facts = await stat(path)
  return facts.isFile() ? { path, size: facts.size, tag: `"${facts.size}-${facts.mtimeMs}"` } : undefined
}
