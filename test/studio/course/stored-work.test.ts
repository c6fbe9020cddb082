import { readFileSync } from 'node:fs'
import type { Page } from 'playwright-core'
import { describe, expect, it } from 'vitest'
import { needsExport } from '../../../src/studio/playground/stored-work.js'
import { writeLink } from '../../../src/studio/playground/link.js'
import { brokenStorage, pressButton } from '../../support/arcade.js'
import { useChromium } from '../../support/chromium.js'
import { withoutTypes, write } from '../../support/playground.js'
import { useSite } from '../../support/site.js'

const newPage = useChromium()
const at = useSite()

/** A tab that hears nothing from the others, as one that the browser has frozen. */
const deaf = 'BroadcastChannel.prototype.addEventListener = () => {}'

async function open(route: string, { beside = undefined as Page, script = '' } = {}): Promise<Page> {
  const page = await (beside?.context().newPage() ?? newPage({ serviceWorkers: 'block' }))
  await withoutTypes(page)
  await page.addInitScript(script)
  await page.goto(at(route))
  await page.locator('.cm-content, .cards, [role=alert]').first().waitFor()
  return page
}

const expectCode = (page: Page) => expect.poll(() => page.locator('.cm-content').textContent())
const goTo = (page: Page, route: string) => page.evaluate((hash) => (location.hash = hash), route)

async function exported(page: Page) {
  const [download] = await Promise.all([page.waitForEvent('download'), pressButton(page, 'Export my work')])
  return { path: await download.path(), work: JSON.parse(readFileSync(await download.path(), 'utf8')) }
}

/** Chromium closes a dialog if a frame loads as it opens, as the sandbox does for new code. Any other error is thrown. */
function excuseClosedDialog(error: Error): void {
  if (!error.message.includes('No dialog is showing')) throw error
}

async function pressAndConfirm(page: Page, name: string): Promise<void> {
  const confirming = () => Promise.all([page.waitForEvent('dialog').then((it) => it.accept()), pressButton(page, name)])
  await confirming().catch((error) => {
    excuseClosedDialog(error)
    return confirming()
  })
}

it("follows a lesson from another tab, so that a space typed later keeps that tab's work", async () => {
  const a = await open('#/course/1')
  const b = await open('#/course/1', { beside: a })
  await write(b, '// from B')
  await b.close()
  await expectCode(a).toBe('// from B')
  await a.locator('.cm-content').press('End')
  await a.keyboard.type(' !')
  await a.reload()
  await expectCode(a).toBe('// from B !')
  expect(await a.getByText('another version').count()).toBe(0)
})

it('keeps both versions where tabs diverge, says so, and exports both', async () => {
  const a = await open('#/course/1', { script: deaf })
  const b = await open('#/course/1', { beside: a })
  await write(b, '// from B')
  await write(a, '// from A')
  for (const page of [a, b]) await page.getByText('You have another version of this draft').waitFor()
  await pressButton(a, 'Switch to it')
  await expectCode(a).toBe('// from B')
  await goTo(a, '#/course')
  expect((await exported(a)).work).toMatchObject({
    drafts: { '01-picture': '// from B' },
    otherVersions: { '01-picture': ['// from A'] },
  })
  await pressAndConfirm(b, 'Delete it')
  await b.getByText('another version').waitFor({ state: 'detached' })
  await expectCode(b).toBe('// from B')
})

it('keeps a change that the database had no time to take', async () => {
  const page = await open('#/playground')
  await page.evaluate(
    'IDBDatabase.prototype.transaction = () => ({ store: new Proxy({}, { get: () => () => new Promise(() => {}) }), commit() {} })',
  )
  await write(page, '// at the last moment')
  await page.reload()
  await expectCode(page).toBe('// at the last moment')
})

it.each(Object.entries(brokenStorage))(
  'holds work in the tab, and exports it, when storage is %s',
  async (_, script) => {
    const page = await open('#/course/1', { script })
    await write(page, '// only here')
    await page.getByText('full or blocked').waitFor()
    await goTo(page, '#/course')
    expect((await exported(page)).work.drafts).toEqual({ '01-picture': '// only here' })
    await goTo(page, '#/course/1')
    await expectCode(page).toBe('// only here')
    const [dialog] = await Promise.all([
      page.waitForEvent('dialog'),
      page.evaluate('void setTimeout(() => location.reload())'),
    ])
    expect(dialog.type()).toBe('beforeunload')
    await dialog.dismiss().catch(excuseClosedDialog)
  },
)

it('opens the drafts and progress of format 1, asks to keep the storage, and reminds of an export', async () => {
  const script = 'navigator.storage.persist = async () => (window.hasAsked = true)'
  const page = await open('#/nowhere', { script })
  const sample = readFileSync(new URL('../../fixtures/formats/course-storage-1.json', import.meta.url), 'utf8')
  await page.evaluate((entries) => Object.assign(localStorage, entries), JSON.parse(sample))
  await goTo(page, '#/course')
  for (const text of ['Never exported', 'only in this browser']) await page.getByText(text).waitFor()
  expect((await exported(page)).work).toMatchObject({
    drafts: { '01-picture': 'export const answer = 42\n' },
    passed: ['01-picture'],
  })
  await page.getByText('Last exported').waitFor()
  expect(await page.getByText('only in this browser').count()).toBe(0)

  await goTo(page, '#/course/1')
  await write(page, Array.from({ length: 25 }, (_, n) => `// line ${n}`).join('\n'))
  await page.getByText('only in this browser').waitFor()
  expect(await page.evaluate('window.hasAsked')).toBe(true)
})

it("keeps a student's draft behind an imported one, and behind a link's", async () => {
  const page = await open('#/course/1')
  await write(page, '// exported')
  await goTo(page, '#/course')
  const { path } = await exported(page)
  await goTo(page, '#/course/1')
  await write(page, '// later')
  await goTo(page, '#/course')
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), pressButton(page, 'Import')])
  await chooser.setFiles(path)
  await page.getByText('kept as other versions').waitFor()
  await goTo(page, `#/course/1?share=${writeLink({ code: '// linked' })}`)
  await pressButton(page, 'Make it my draft')
  await page.getByText('and 1 more').waitFor()
  for (const code of ['// linked', '// later', '// exported', '// linked']) {
    await expectCode(page).toBe(code)
    await pressButton(page, 'Switch to it')
  }
})

describe('the reminder to export', () => {
  const lines = (count) => Array.from({ length: count }, (_, n) => `line ${n}`).join('\n')
  const threeDays = 3 * 24 * 60 * 60 * 1000
  it.each([
    ['a few new lines', { a: lines(19) }, {}, 0, false],
    ['many new lines', { a: lines(20) }, {}, 0, true],
    ['many lines that are exported already', { a: lines(40) }, { a: lines(39) }, 0, false],
    ['three drafts', { a: 'x', b: 'y', c: 'z' }, {}, 0, true],
    ['one line, days old', { a: 'x' }, {}, threeDays, true],
    ['a draft that is as it began', { a: 'start' }, {}, threeDays, false],
  ])('for %s', (_, drafts, before, age, isDue) => {
    const dates = { a: Date.now() - age, b: Date.now(), c: Date.now() }
    const stored = { work: { drafts, passed: [] }, projects: [], dates, lastExport: { date: 0, drafts: before } }
    expect(needsExport(stored, () => 'start')).toBe(isDue)
  })
})
