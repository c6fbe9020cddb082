import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import axe from 'axe-core'
import { strFromU8, unzipSync } from 'fflate'
import type { Page } from 'playwright-core'
import { expect, it } from 'vitest'
import { writeLink } from '../../../src/studio/playground/link.js'
import { useChromium } from '../../support/chromium.js'
import { mains } from '../../support/lessons.js'
import { ensureFirefox, launchFirefox } from '../../support/firefox.js'
import { withoutTypes, write } from '../../support/playground.js'
import { serveStatic, siteFolder, useSite } from '../../support/site.js'

const newPage = useChromium()
const site = useSite()
const unseenLoop = `/(a+)+$/.test('a'.repeat(80) + '!')`

async function open(route: string, { needsTypes = false, ...options } = {}): Promise<Page> {
  const page = await newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block', ...options })
  if (!needsTypes) await withoutTypes(page)
  await page.goto(site(route))
  return page
}

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click()
const expectText = (page: Page, selector: string) => expect.poll(() => page.locator(selector).last().textContent())

async function ask(page: Page, line: string): Promise<void> {
  await page.getByLabel('REPL input').fill(line)
  await press(page, 'Run')
}

it('takes a lesson: a todo, an edit replayed, the checks, a link, a download and saved progress', async () => {
  const { solution } = mains[9]!
  const page = await open('#/course/10', { needsTypes: true })
  await page.locator('.room canvas').click()
  await expectText(page, '.notice').toMatch(/Next, write the rest of dig\. \(main\.ts:\d+\)/)
  await expectText(page, 'sheen-todos ol').toContain('the rest of dig: World')
  await page.locator('sheen-todos li button').first().click()
  await expectText(page, '.cm-activeLine').toContain('todo(')
  await write(page, `${solution}// mine`)
  await page.getByText('Nothing is left to write.').waitFor()
  const board = (on: Page) => on.locator('.screen > canvas').getAttribute('aria-label')
  await expect.poll(() => board(page)).toMatch(/\d/)
  await press(page, 'Run the checks')
  await expectText(page, '.checks [role=status]').toContain('3 of 3')

  await press(page, 'Copy link')
  const [link, shared] = [await page.getByLabel('Link').inputValue(), await board(page)]
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')])
  const files = unzipSync(readFileSync(await download.path()))
  expect(strFromU8(files['my-game/src/10-flood/main.ts']!)).toContain('// mine')
  expect(files).toHaveProperty(['my-game/vendor/sheen/src/entries/sheen.ts'])

  await write(page, '// newer')
  await page.goto(link)
  await expect.poll(() => board(page)).toBe(shared)
  await write(page, '// a change to the linked code')
  await page.getByText('Back to my draft').click()
  await expectText(page, '.cm-content').toBe('// newer')
  await page.goto(site('#/course'))
  await expectText(page, '.card[href="#/course/10"]').toContain('Changed since it passed')
})

it("follows the fuzzer's lesson in the REPL, and resumes the saved game of the last", async () => {
  const page = await open('#/course/11')
  await write(page, mains[10]!.start.replace("todo('chord')", 'world // written'))
  await expect
    .poll(async () => (await ask(page, 'typeof chord([0, 0], world)'), page.getByRole('log').textContent()))
    .toContain('"object"')
  for (const index of [0, 1, 2]) await page.locator('.tries button').nth(index).click()
  await expectText(page, '[data-step]').toBe('step 1 of 1')
  await expectText(page, '[role=log]').toContain('have not been laid')

  await page.goto(site(`#/course/12?share=${writeLink({ code: mains[11]!.solution })}`))
  const board = () => page.locator('.screen > canvas').getAttribute('aria-label')
  await page.getByText('came from a link').waitFor()
  await page.locator('.room canvas').click()
  await expect.poll(board).toMatch(/\d/)
  const before = await board()
  await press(page, 'Restart')
  await expectText(page, '[data-step]').toBe('step 1 of 1')
  await expect.poll(board).toBe(before)
  await press(page, 'New game')
  await expect.poll(board).not.toMatch(/\d/)
})

it('shows what a program logs, and carries work to another browser by file', async () => {
  const page = await open('#/course/1')
  await write(page, "for (let n = 1; n <= 500; n++) console.log('<b>', { n })")
  await expectText(page, '.log').toMatch(/^<b> \{ n: 451 \}\n[^]*<b> \{ n: 500 \}$/)
  await page.goto(site('#/course'))
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export my work')])

  const other = await open('#/course')
  const [chooser] = await Promise.all([other.waitForEvent('filechooser'), press(other, 'Import')])
  await chooser.setFiles(await download.path())
  await other.getByText('Begun').click()
  await expectText(other, '.cm-content').toContain('console.log')
})

it('has real types in the editor: errors, completion and docs', async () => {
  const page = await open('#/playground', { needsTypes: true })
  await write(
    page,
    `import { circle } from 'sheen'\nimport * as O from 'fp-ts/lib/Option.js'\nimport * as t from 'io-ts'\ncircle(t.string.name)\nO`,
  )
  await expect
    .poll(() => page.locator('.cm-lintRange-error').allTextContents(), { timeout: 60_000 })
    .toEqual(['t.string.name'])
  await page.keyboard.type('.fromNull')
  await expectText(page, '.cm-tooltip-autocomplete').toContain('fromNullable')
  await page.keyboard.press('Escape')
  await page.locator('.cm-line').nth(3).getByText('circle').hover()
  await expectText(page, '.cm-tooltip-hover').toContain('radius: number')
})

it('stops endless loops in code, in a check and in the REPL, and keeps the draft through a reload', async () => {
  const page = await open('#/course/2')
  await ask(page, 'while (true) {}')
  await expectText(page, '[role=log]').toContain('was stopped')
  await ask(page, '6 * 7')
  await expectText(page, '[role=log]').toContain('42')
  await write(page, 'const all = []\nwhile (true) all.push([1, 2])')
  await expectText(page, '.notice').toMatch(/A loop went round.*main\.ts:2/)
  await write(page, unseenLoop)
  await press(page, 'Run the checks')
  await expectText(page, '.checks').toContain('was stopped')
  await page.reload()
  await expectText(page, '.notice').toContain('was stopped')
  await expectText(page, '.cm-content').toBe(unseenLoop)
  await write(page, mains[1]!.solution)
  await expectText(page, '[data-step]').toMatch(/step [1-9]/)
})

it('works offline after a first visit straight to the editor', async () => {
  const host = await serveStatic(siteFolder)
  const page = await newPage()
  await page.goto(`${host.url}#/playground`)
  const files = readdirSync(`${siteFolder}/assets`).map((name) => `assets/${name}`)
  const kept = () => page.evaluate((all) => Promise.all(all.map((file) => caches.match(file).then(Boolean))), files)
  await expect.poll(kept, { timeout: 60_000 }).not.toContain(false)
  host.close()
  await page.reload()
  await expectText(page, '[data-step]').toMatch(/step [1-9]/)
  await page.goto(`${host.url}#/playground?remix=gallery/life`)
  await page.getByText('All projects').click()
  await expectText(page, '.card h2').toBe('Life')
})

/** A program that tries each road to a listener of the test's own, and then says which of the page's objects it has. */
async function withProbe(use: (address: string) => Promise<void>): Promise<void> {
  let connections = 0
  const listener = createServer((socket) => socket.destroy(void connections++))
  await once(listener.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${listener.address().port}/`
  const code = `const url = '${url}'
    const attempt = (road) => { try { Promise.resolve(road()).catch(() => {}); return true } catch { return false } }
    ;[() => fetch(url, { mode: 'no-cors' }), () => new WebSocket(url.replace('http', 'ws')), () => new EventSource(url),
      () => importScripts(url), () => eval('import(url)'), () => new FontFace('a', 'url(' + url + ')').load(), () => new Worker(url),
      () => { const request = new XMLHttpRequest(); request.open('GET', url, false); request.send() }].forEach(attempt)
    const has = ['document', 'parent', 'localStorage', 'RTCPeerConnection', 'Image'].filter((name) => name in globalThis)
    throw new Error('origin ' + origin + ', has [' + has + '], database ' + attempt(() => indexedDB.open('a')))`
  await use(site(`#/playground?share=${writeLink({ code })}`)).finally(() => listener.close())
  expect(connections).toBe(0)
}

const isolated = 'origin null, has [], database false (main.ts:7)'

it("gives a link's code no storage, page or network", () =>
  withProbe(async (address) => {
    const page = await open('')
    await page.goto(address)
    await expectText(page, '.notice').toBe(isolated)
    await page.waitForTimeout(500)
  }))

it('isolates and stops code in Firefox too', async ({ skip }) => {
  const browser = await launchFirefox(ensureFirefox() ?? skip())
  try {
    const page = await browser.newPage()
    const textOf = (selector: string) =>
      page.$eval(`sheen-arcade >>> ${selector}`, (element) => element.textContent).catch(() => '')
    const read = (selector: string) => expect.poll(() => textOf(selector), { timeout: 60_000 })
    // Now and then Firefox never returns from the probe's `new Worker`, and the sandbox is stopped for that.
    async function noticeAfterStalls(): Promise<string> {
      if ((await textOf('.notice')).includes('was stopped')) await page.reload()
      return textOf('.notice')
    }
    await withProbe(async (address) => {
      await page.goto(address)
      await expect.poll(noticeAfterStalls, { timeout: 60_000 }).toBe(isolated)
    })
    await page.goto(
      site(`#/playground?share=${writeLink({ code: '[].lastIndexOf.call({ length: 2 ** 53 - 1 }, 1)' })}`),
    )
    await read('.notice').toContain('was stopped')
    await page.goto(site('#/course/2'))
    await read('.notice').toMatch(/Next, write angleAt\. \(main\.ts:\d+\)/)
  } finally {
    await browser.close()
  }
})

it.each([
  ['#/course', 'light', 1440],
  ['#/course/6', 'light', 1440],
  ['#/course/6', 'dark', 390],
  ['#/playground', 'dark', 1440],
])('has no serious accessibility fault at %s, %s, %d wide', async (route, colorScheme, width) => {
  const page = await open(route, { needsTypes: true, colorScheme, viewport: { width, height: 900 } })
  await page.locator('.card, .room canvas').first().waitFor({ state: 'attached' })
  if (width < 900) await page.getByRole('tab', { name: 'Code' }).click()
  if (route.endsWith('6')) await press(page, 'Run the checks').then(() => page.locator('.mismatch').waitFor())
  await page.evaluate(axe.source)
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run()')
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([])
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width)
})
