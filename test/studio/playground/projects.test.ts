import { readFileSync } from 'node:fs'
import * as E from 'fp-ts/lib/Either.js'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { orThrow } from '../../../src/core/decode/decode.js'
import { readWork, writeWork } from '../../../src/course/work.js'
import { draftSlot } from '../../../src/studio/playground/drafts.js'
import { without } from '../../../src/studio/playground/projects/contents.js'
import { exportProjects, importProjects } from '../../../src/studio/playground/projects/exported-projects.js'
import { historyOf, maxSnapshots, surplus } from '../../../src/studio/playground/projects/history.js'
import { adoptOldDraft } from '../../../src/studio/playground/projects/old-draft.js'
import { OpenProject } from '../../../src/studio/playground/projects/open-project.js'
import * as Projects from '../../../src/studio/playground/projects/stored-projects.js'
import { upload } from '../../../src/studio/playground/projects/upload.js'
import { layoutSlot } from '../../../src/studio/playground/workbench-layout.js'
import { modelBrowser } from '../../browser/store/browser-model.js'

const sample = (name) => readFileSync(new URL(`../../fixtures/formats/${name}`, import.meta.url), 'utf8')
const hero = Uint8Array.from({ length: 3000 }, (_, n) => n * 7)
const source = { entry: 'main.ts', files: { 'main.ts': '// one', 'b.ts': '// b' }, assets: { 'hero.png': hero } }
const [minute, day] = [60_000, 86_400_000]

afterEach(() => vi.useRealTimers())

function later(milliseconds) {
  const now = Date.now() + milliseconds
  vi.useFakeTimers({ toFake: ['Date'], now })
}

/** A browser with one project, which is open in one tab. */
async function withProject() {
  const browser = modelBrowser()
  const { store, close } = browser.openTab()
  const id = orThrow(await browser.settle(Projects.createProject(store, 'Pong', source)))
  async function open(inStore = browser.openTab().store, which = id) {
    const work = orThrow(await browser.settle(OpenProject.open(inStore, which)))
    work.watch(() => {})
    return work
  }
  const list = async () => (await browser.settle(Projects.listProjects(store))).all
  const assets = () => browser.records.filter(({ key, text }) => key.startsWith('sheen/asset/') && text !== null)
  return { browser, store, close, id, open, list, assets, work: await open(store) }
}

it('stores an asset once, whatever is typed, copied or kept', async () => {
  const { browser, store, id, work, list, assets } = await withProject()
  const [stored] = assets()
  for (const code of ['// two', '// three']) {
    later(6 * minute)
    work.edit('main.ts', code)
  }
  await browser.settle(Projects.duplicateProject(store, (await list())[0]))
  expect((await list()).map(({ project }) => project.name).sort()).toEqual(['Pong', 'Pong 2'])
  expect((await browser.settle(historyOf(store, id))).map(({ files }) => files['main.ts'])).toEqual([
    '// two',
    '// one',
  ])
  expect(assets()).toEqual([stored])
  expect(browser.records.filter(({ text }) => text.length > hero.length)).toEqual([stored])
})

it('keeps an edit that the database had no time to take', async () => {
  const { work, close, open } = await withProject()
  work.edit('b.ts', '// last')
  close()
  expect((await open()).source).toEqual({ ...source, files: { 'main.ts': '// one', 'b.ts': '// last' } })
})

it("follows another tab's edits and uploads, and keeps both where they diverge", async () => {
  const { browser, work, open } = await withProject()
  const other = await open()
  await browser.settle(upload(other, [{ path: 'a.wav', file: new File([new Uint8Array([1, 2])], 'a.wav') }]))
  expect(work.source.assets['a.wav']).toEqual(new Uint8Array([1, 2]))
  work.edit('main.ts', '// here')
  other.edit('b.ts', '// there')
  await browser.settle()
  expect(work.slot.others.map(({ value }) => value.files['b.ts'])).toEqual(['// there'])
  expect(other.slot.others.map(({ value }) => value.files['main.ts'])).toEqual(['// here'])
})

it('says when an upload is in the tab alone, even if the project itself could be noted', async () => {
  const { browser, work } = await withProject()
  Object.assign(browser, { isDatabaseBlocked: true, isJournalFull: true })
  await browser.settle(upload(work, [{ path: 'a.wav', file: new File(['ab'], 'a.wav') }]))
  expect(work.problem).toMatch(/^Your project cannot be kept/)
  browser.isJournalFull = false
  await browser.settle(Promise.resolve(work.edit('main.ts', '// more')))
  expect(work.problem).toMatch(/^An uploaded file cannot be kept/)
})

it('frees an asset only once no project, deleted project or version has it', async () => {
  const { browser, store, work, list, assets } = await withProject()
  const tidyAfter = (milliseconds) => (later(milliseconds), browser.settle(Projects.tidyProjects(store)))
  work.change('Before deleting', without('hero.png', work.project.files))
  await browser.settle(Projects.deleteProject((await list())[0]))
  await tidyAfter(29 * day)
  expect(assets()).toHaveLength(1)
  await tidyAfter(2 * day)
  expect(browser.records.filter(({ text }) => text !== null)).toEqual([])
})

it('brings back a project that is edited after another tab deleted it for good, assets and all', async () => {
  const { browser, store, list, open, assets } = await withProject()
  const other = await open()
  await browser.settle(Projects.deleteProject((await list())[0]))
  await browser.settle(Projects.deleteForGood(store, (await list())[0]))
  later(day)
  await browser.settle(Projects.tidyProjects(store))
  expect(assets()).toEqual([])
  other.edit('main.ts', '// still here')
  await browser.settle()
  expect((await open()).source).toMatchObject({ files: { 'main.ts': '// still here' }, assets: { 'hero.png': hero } })
})

it('does not delete for good what was written after the list was read', async () => {
  const { browser, store, work, list } = await withProject()
  const [stale] = await list()
  work.edit('main.ts', '// unseen')
  await browser.settle(Projects.deleteForGood(store, stale))
  expect((await list())[0].project.files['main.ts']).toBe('// unseen')
})

it('thins earlier versions so that a month of work can still be reached week by week', () => {
  let kept = []
  for (let date = 0; date <= 30 * day; date += 30 * minute) {
    kept = [{ date }, ...kept]
    const dropped = surplus(kept, date)
    kept = kept.filter((version) => !dropped.includes(version))
  }
  expect(kept).toHaveLength(maxSnapshots)
  expect(kept.at(-1).date).toBe(0)
  expect(Math.max(...kept.slice(1).map(({ date }, index) => kept[index].date - date))).toBeLessThan(7 * day)
})

describe("the first release's draft", () => {
  const items = { 'sheen/draft/playground': '{"format":1,"code":"// mine"}' }
  const codes = async (browser) =>
    (await browser.settle(Projects.listProjects(browser.openTab().store))).all.map(
      ({ project, slot }) => `${project.files['main.ts']}, ${slot.others.length} others`,
    )

  it('becomes one project, however many tabs open it, and each other version of it another', async () => {
    const browser = modelBrowser(items)
    const adopt = () => adoptOldDraft(browser.openTab().store)
    await browser.settle(Promise.all([adopt(), adopt()]))
    await browser.settle(adopt())
    expect(await codes(browser)).toEqual(['// mine, 0 others'])
    for (const code of ['// a', '// b']) void draftSlot('playground', browser.openTab().store).write({ code })
    await browser.settle(adopt())
    expect((await codes(browser)).sort()).toEqual(['// a, 0 others', '// b, 0 others', '// mine, 0 others'])
  })

  it('waits for a visit when there is room', async () => {
    const browser = Object.assign(modelBrowser(items), { isDatabaseBlocked: true, isJournalFull: true })
    const { store, close } = browser.openTab()
    await browser.settle(adoptOldDraft(store))
    close()
    Object.assign(browser, { isDatabaseBlocked: false, isJournalFull: false })
    await browser.settle(adoptOldDraft(browser.openTab().store))
    expect(await codes(browser)).toEqual(['// mine, 0 others'])
  })
})

describe('an export', () => {
  const fileOf = async ({ browser, store, list }, room = 1e6) => {
    const { exported, leftOut } = await browser.settle(exportProjects(store, await list(), room))
    return { text: writeWork({ drafts: {}, passed: [], ...exported }), leftOut }
  }
  const importInto = ({ browser, store }, text) => browser.settle(importProjects(store, orThrow(readWork(text))))

  it('carries a project to another browser, and leaves later work there as another version', async () => {
    const [here, there] = [await withProject(), await withProject()]
    const { text } = await fileOf(here)
    expect(await importInto(there, text)).toEqual(E.right({ count: 1, changed: [], isKept: true }))
    const arrived = await there.open(undefined, here.id)
    expect(arrived.source).toEqual(source)
    arrived.edit('main.ts', '// later')
    later(minute)
    expect(await importInto(there, text)).toMatchObject(E.right({ changed: ['Pong'] }))
    const { source: now, slot } = await there.open(undefined, here.id)
    expect([now.files['main.ts'], slot.others[0].value.files['main.ts']]).toEqual(['// one', '// later'])
  })

  it('names a project that it has no room for', async () => {
    expect((await fileOf(await withProject(), 2000)).leftOut).toEqual(['Pong'])
  })

  it.each([
    [/"b\.ts"/, '"../b.ts"', 'well-named files'],
    [/"main\.ts"/, '"other.ts"', 'one of them main.ts'],
    [/"id": "\w+"/, '"id": "projects"', 'hexadecimal'],
    [/": "AAcO/, '": "BAcO', 'damaged'],
    [/": "AAcO/, '": "!AcO', 'base64'],
  ])('is refused whole when %s becomes %s', async (from, to, reason) => {
    const [here, there] = [await withProject(), await withProject()]
    const text = (await fileOf(here)).text.replace(from, to)
    expect(await importInto(there, text)).toEqual(E.left(expect.stringContaining(reason)))
    expect(await there.list()).toHaveLength(1)
  })
})

describe('the stored samples', () => {
  const expectCatch = ({ project, source: { files, assets } }) => {
    expect(project.name).toBe('Catch')
    expect(files['main.ts']).toContain("from './world'")
    expect(files['world.ts']).toContain('export const start')
    expect(Buffer.from(assets['hero.png']).subarray(1, 4).toString()).toBe('PNG')
    expect(Buffer.from(assets['coin.wav']).subarray(0, 4).toString()).toBe('RIFF')
  }
  const openFirst = async (browser, store) => {
    const { all } = await browser.settle(Projects.listProjects(store))
    return orThrow(await browser.settle(OpenProject.open(store, all.find(Projects.isLive).id)))
  }

  it('open: projects in the database', async () => {
    const browser = Object.assign(modelBrowser(), { records: JSON.parse(sample('projects-storage-1.json')) })
    const { store } = browser.openTab()
    const work = await openFirst(browser, store)
    expectCatch(work)
    expect((await browser.settle(historyOf(store, work.id))).map(({ note }) => note)).toContain('It works')
    expect((await browser.settle(Projects.thumbnailSlot(store, work.id).open())).kept.value.image).toMatch(/^data:/)
    expect((await browser.settle(layoutSlot('project', store).open())).kept.value.game.size).toBeGreaterThan(400)
    expect((await browser.settle(Projects.listProjects(store))).all.map(Projects.isLive).sort()).toEqual([false, true])
  })

  it('open: an export with projects, as Windows saves it', async () => {
    const browser = modelBrowser()
    const { store } = browser.openTab()
    const text = `\uFEFF${sample('export-with-projects.json').replaceAll('\n', '\r\n')}`
    orThrow(await browser.settle(importProjects(store, orThrow(readWork(text)))))
    expectCatch(await openFirst(browser, store))
  })
})
