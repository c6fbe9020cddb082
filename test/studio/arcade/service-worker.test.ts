import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { extname, join } from 'node:path'
import type { Page } from 'playwright-core'
import { expect, onTestFinished, test } from 'vitest'
import { useChromium } from '../../support/chromium.js'
import { siteFolder } from '../../support/site.js'

const newPage = useChromium()

/** What answers on the port: a file's contents, or a status. */
type App = (file: string) => string | Buffer | number

const sheen: App = (file) => (existsSync(join(siteFolder, file)) ? readFileSync(join(siteFolder, file)) : 404)

const otherPage = '<!doctype html><script type="module" src="/assets/app.js"></script>'
const otherApp =
  (title: string, missing: string | number = 404): App =>
  (file) =>
    ({ 'index.html': otherPage, 'assets/app.js': `document.title = '${title}'` })[file] ?? missing

const releasedWorker = readFileSync(new URL('../../fixtures/formats/service-worker-1.txt', import.meta.url), 'utf8')
const released: App = (file) =>
  ({
    'index.html': "<script>navigator.serviceWorker.register('service-worker.js')</script>",
    'service-worker.js': `const site = {"version":"old","files":["./","assets/old-12345678.js"]}\n${releasedWorker}`,
    'assets/old-12345678.js': 'the old build',
  })[file] ?? 404

/** One port, on which apps take turns, and a page that has visited the first. */
async function visit(first: App) {
  const port = { app: first }
  const types = { '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' }
  const server = createServer((request, response) => {
    const file = request.url.slice(1) || 'index.html'
    const answer = port.app(file)
    const type = answer === otherPage ? undefined : types[extname(file)]
    if (answer === 0) response.destroy()
    else if (typeof answer === 'number') response.writeHead(answer).end()
    else response.writeHead(200, { 'Content-Type': type ?? 'text/html' }).end(answer)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  const page = await newPage()
  await page.goto(`http://127.0.0.1:${server.address().port}/`)
  await page.waitForFunction('navigator.serviceWorker.controller?.state === "activated"')
  return { port, page }
}

const textOf = (page: Page, file: string) => page.evaluate(async (url) => (await fetch(url)).text(), file)
const leftOf = (page: Page) =>
  page.evaluate(async () => ({
    workers: (await navigator.serviceWorker.getRegistrations()).length,
    caches: await caches.keys(),
  }))

test('it knows every asset of its build', () => {
  const { files, laterFiles } = JSON.parse(/{.*}/.exec(String(sheen('service-worker.js')))[0])
  const assets = readdirSync(join(siteFolder, 'assets')).map((name) => `assets/${name}`)
  expect([...files, ...laterFiles]).toEqual(expect.arrayContaining(assets))
})

test.each([
  ['answers 404', 404],
  ['answers with its front page', otherPage],
])('it retires for another app that %s, whose files are always fresh', async (_, missing) => {
  const { port, page } = await visit(sheen)
  await page.evaluate("caches.open('theirs')")
  for (const title of ['one', 'two']) {
    port.app = otherApp(title, missing)
    expect(await textOf(page, 'assets/app.js')).toContain(title)
  }
  port.app = otherApp('three', missing)
  await page.reload()
  expect(await page.title()).toBe('three')
  await expect.poll(() => leftOf(page)).toEqual({ workers: 0, caches: ['theirs'] })
})

test('it stays through a server error and a dead connection', async () => {
  const { port, page } = await visit(sheen)
  for (const status of [503, 0]) {
    port.app = () => status
    await page.reload()
    await page.locator('sheen-gallery-example canvas').first().waitFor()
    expect(await leftOf(page)).toEqual({ workers: 1, caches: [expect.stringContaining('sheen')] })
  }
})

test("it replaces the released worker, keeps that build's tab working, and drops what that worker wrongly kept", async () => {
  const { port, page } = await visit(released)
  port.app = otherApp('stale')
  await textOf(page, 'assets/app.js')
  port.app = otherApp('fresh')
  expect(await textOf(page, 'assets/app.js')).toContain('stale')

  port.app = sheen
  await page.evaluate("navigator.serviceWorker.oncontrollerchange = () => (document.title = 'replaced')")
  await (await page.context().newPage()).goto(page.url())
  await expect.poll(() => page.title()).toBe('replaced')
  expect(await textOf(page, 'assets/old-12345678.js')).toBe('the old build')

  port.app = otherApp('fresh')
  expect(await textOf(page, 'assets/app.js')).toContain('fresh')
  await page.reload()
  await expect.poll(() => leftOf(page)).toEqual({ workers: 0, caches: [] })
})
