import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs'
import { request, type IncomingMessage } from 'node:http'
import { connect } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { afterAll, expect, test } from 'vitest'
import { startServer } from '../support.js'

const folder = mkdtempSync(join(tmpdir(), 'sheen-site-'))
const site = join(folder, 'site')
mkdirSync(site)
for (const name of ['index.html', 'a b.js', 'app.webmanifest', 'x.wasm', '.env']) writeFileSync(join(site, name), name)
writeFileSync(join(folder, 'site-secret.txt'), 'secret')
symlinkSync(join(folder, 'site-secret.txt'), join(site, 'link.txt'))
for (const name of ['docs', '.git', '.well-known']) {
  mkdirSync(join(site, name))
  writeFileSync(join(site, name, 'index.html'), name)
}
for (const name of ['a#b.css', 'LOUD.PNG', 'icon.ico', 'level.unknown']) writeFileSync(join(site, name), name)
symlinkSync(folder, join(site, 'parent'))
symlinkSync(join(site, 'x.wasm'), join(site, 'alias.wasm'))
symlinkSync(site, join(folder, 'current'))
afterAll(() => rmSync(folder, { recursive: true }))

/** Unlike `fetch`, this sends the path exactly as it is written. */
const ask = (port: number, path: string, more: object = {}): Promise<IncomingMessage> =>
  new Promise((resolve, reject) =>
    request({ host: '127.0.0.1', port, path, ...more }, resolve)
      .on('error', reject)
      .end(),
  )

test('files are served with their types, and not again while unchanged', async () => {
  const { port } = await startServer({ site })
  for (const [path, body, type] of [
    ['/?x=1', 'index.html', 'text/html; charset=utf-8'],
    ['/a%20b.js', 'a b.js', 'text/javascript; charset=utf-8'],
    ['/app.webmanifest', 'app.webmanifest', 'application/manifest+json'],
    ['/x.wasm', 'x.wasm', 'application/wasm'],
    ['/alias.wasm', 'x.wasm', 'application/wasm'],
    ['/docs/', 'docs', 'text/html; charset=utf-8'],
    ['/a%23b.css', 'a#b.css', 'text/css; charset=utf-8'],
    ['/LOUD.PNG', 'LOUD.PNG', 'image/png'],
    ['/icon.ico', 'icon.ico', 'image/x-icon'],
    ['/level.unknown', 'level.unknown', 'application/octet-stream'],
  ] as const) {
    const answer = await ask(port, path)
    expect(answer.headers).toMatchObject({ 'content-type': type, 'access-control-allow-origin': '*' })
    expect(answer.headers).toMatchObject({ 'cache-control': 'no-cache', 'x-content-type-options': 'nosniff' })
    expect(await text(answer)).toBe(body)
    expect((await ask(port, path, { headers: { 'if-none-match': answer.headers.etag } })).statusCode).toBe(304)
  }
  expect((await ask(port, '/', { method: 'POST' })).statusCode).toBe(405)
})

test('nothing outside the site is served', async () => {
  const { port } = await startServer({ site })
  const outside = ['/../', '/%2e%2e/', '/..%2f', '/..%5c', `/${folder}/`].map((way) => `${way}site-secret.txt`)
  for (const path of [...outside, '/link.txt', '/.env', '/%00', '/%', '/missing.js']) {
    expect((await ask(port, path)).statusCode, path).toBe(404)
  }
})

test.each([
  ['a hidden file or folder', ['/%2eenv', '/.git/', '/.git/index.html', '/.well-known/index.html']],
  ['a link to a folder outside', ['/parent/site-secret.txt']],
  ['a path that climbs, even within the site', ['/docs/../index.html', '/docs/%2e%2e/index.html']],
  ['a malformed path', ['/index.html%00', '/index.html%00.js', '/%c0%ae', `/${'x'.repeat(5000)}`]],
  ['a near miss', ['/docs', '/index', '/index.html/']],
])('%s is not found', async (_what, paths) => {
  const { port } = await startServer({ site })
  for (const path of paths) {
    const answer = await ask(port, path)
    expect(answer.statusCode, path).toBe(404)
    expect(await text(answer)).toBe('There is nothing at this address.\n')
  }
})

test('HEAD gives the headers alone, and other methods are told what is allowed', async () => {
  const { port } = await startServer({ site })
  const head = await ask(port, '/x.wasm', { method: 'HEAD' })
  expect(head.headers).toMatchObject({ 'content-type': 'application/wasm', 'content-length': '6' })
  expect(await text(head)).toBe('')
  for (const method of ['PUT', 'DELETE', 'OPTIONS']) {
    expect(await ask(port, '/x.wasm', { method })).toMatchObject({ statusCode: 405, headers: { allow: 'GET, HEAD' } })
  }
})

test('a range is ignored, even one that runs backwards', async () => {
  const { port } = await startServer({ site })
  for (const range of ['bytes=0-1', 'bytes=5-2']) {
    const answer = await ask(port, '/x.wasm', { headers: { range } })
    expect(answer.statusCode).toBe(200)
    expect(await text(answer)).toBe('x.wasm')
  }
})

test('the folder may be made, and its files changed and removed, while it is served', async () => {
  const later = join(folder, 'later')
  const { port } = await startServer({ site: later })
  expect((await ask(port, '/')).statusCode).toBe(404)

  mkdirSync(later)
  writeFileSync(join(later, 'index.html'), 'first')
  const first = await ask(port, '/')
  expect(await text(first)).toBe('first')

  writeFileSync(join(later, 'index.html'), 'the second')
  expect(await text(await ask(port, '/', { headers: { 'if-none-match': first.headers.etag } }))).toBe('the second')

  rmSync(join(later, 'index.html'))
  expect((await ask(port, '/')).statusCode).toBe(404)
})

/** More than a connection's buffers hold, so the server is still reading it when the first bytes arrive. */
const longSize = 64_000_000

/** What follows the first head on a connection that asks for two files, if the first changes size on its way. */
async function afterResizing(size: number): Promise<string> {
  const { port } = await startServer({ site })
  const long = join(site, 'long.bin')
  writeFileSync(long, '')
  truncateSync(long, longSize)
  const socket = connect(port, '127.0.0.1')
  socket.write('GET /long.bin HTTP/1.1\r\nHost: a\r\n\r\nGET / HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n')
  await once(socket, 'readable')
  truncateSync(long, size)
  const received = await text(socket)
  return received.slice(received.indexOf('\r\n\r\n') + 4)
}

test('a file that grows on its way does not run into the next answer', async () => {
  expect((await afterResizing(longSize + 100)).indexOf('HTTP/1.1 200')).toBe(longSize)
})

test('a file that shrinks on its way ends the connection, and is not filled up with the next answer', async () => {
  const received = await afterResizing(100)
  expect(received.length).toBeLessThan(longSize)
  expect(received.indexOf('HTTP/')).toBe(-1)
})

test('an empty file is served', async () => {
  writeFileSync(join(site, 'empty.css'), '')
  const answer = await ask((await startServer({ site })).port, '/empty.css')
  expect([answer.statusCode, await text(answer)]).toEqual([200, ''])
})

test('the folder itself may be a symbolic link', async () => {
  const { port } = await startServer({ site: join(folder, 'current') })
  expect(await text(await ask(port, '/'))).toBe('index.html')
})

test('a server with no site serves no files', async () => {
  const { port } = await startServer()
  expect((await ask(port, '/package.json')).statusCode).toBe(404)
})
