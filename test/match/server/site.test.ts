import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { request, type IncomingMessage } from 'node:http'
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
  ] as const) {
    const answer = await ask(port, path)
    expect(answer.headers).toMatchObject({ 'content-type': type, 'access-control-allow-origin': '*' })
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
