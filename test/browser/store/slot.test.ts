import fc from 'fast-check'
import * as t from 'io-ts'
import { describe, expect, it } from 'vitest'
import { namesUnder, Slot } from '../../../src/browser/store/slot.js'
import { modelBrowser } from './browser-model.js'

const kind = { subject: 'Your draft', codec: t.type({ words: t.array(t.string) }) }
const key = 'sheen/draft/a'
const format1 = (...words: string[]) => JSON.stringify({ format: 1, words })

/** A tab with an editor in it. `words` is what the editor shows, once it has opened. */
function openEditor(browser, { readsFirst = true } = {}) {
  const { store, close } = browser.openTab()
  const slot = new Slot(store, ['draft', 'a'], kind)
  const editor = {
    store,
    slot,
    close,
    words: undefined,
    edit: (words) => slot.write({ words: (editor.words = words) }),
  }
  const show = () => (editor.words = slot.kept?.value.words ?? [])
  void (readsFirst ? slot.open() : Promise.resolve()).then(() => {
    show()
    slot.watch((news) => news === 'replaced' && show())
  })
  return editor
}

const opened = (browser, options?) => browser.settle(openEditor(browser, options))
const everyVersion = ({ words, slot }) => [words, ...slot.others.map(({ value }) => value.words)]

describe('several tabs that edit, close and reload in any order', () => {
  const action = fc.record({
    kind: fc.constantFrom(
      ...'type type type erase close open reload link switch discard busy wait wait wait'.split(' '),
    ),
    tab: fc.nat(2),
    choice: fc.nat(50),
  })

  /** Gives the words that were typed and that nobody who had them in view has taken away. */
  async function play(browser, editors, actions, afterEach = async () => {}) {
    const wanted = new Set(['old'])
    for (const [index, { kind, tab, choice }] of actions.entries()) {
      const editor = editors[tab]
      const other = editor?.slot.others[0]
      if (kind === 'wait') for (let n = 0; n <= choice % 4; n++) await browser.step(choice + n)
      if (['close', 'open', 'reload', 'link'].includes(kind)) {
        editor?.close()
        editors[tab] = kind === 'close' ? undefined : openEditor(browser, { readsFirst: kind !== 'link' })
      } else if (editor?.words) {
        if (kind === 'type') wanted.add(`w${index}`)
        if (kind === 'type') void editor.edit([...editor.words, `w${index}`])
        if (kind === 'erase') wanted.delete(editor.words[0])
        if (kind === 'erase') void editor.edit(editor.words.slice(1))
        if (kind === 'busy') editor.slot.isBusy = () => choice % 2 === 0
        if (kind === 'switch' && other) void editor.slot.switchTo(other)
        if (kind === 'discard' && other) {
          for (const word of other.value.words) wanted.delete(word)
          void editor.slot.remove(other)
        }
      }
      await afterEach()
    }
    return [...wanted]
  }

  it.each([
    ['with both kinds of storage', false],
    ['with no database', true],
  ])('lose no word, %s, even if all are closed at once', async (_, isDatabaseBlocked) => {
    const holds = fc.asyncProperty(fc.array(action, { minLength: 20, maxLength: 60 }), async (actions) => {
      const browser = Object.assign(modelBrowser({ [key]: format1('old') }), { isDatabaseBlocked })
      const editors = [await opened(browser), await opened(browser)]
      const wanted = await play(browser, editors, actions)
      for (const editor of editors) editor?.close()
      const last = await opened(browser)
      expect(everyVersion(last).flat()).toEqual(expect.arrayContaining(wanted))
      if (!isDatabaseBlocked) expect(Object.keys(browser.local)).toEqual([key])
    })
    await fc.assert(holds, { seed: 1, numRuns: 400 })
  })

  it('never diverge, and keep one record, if each hears of the last change before the next', async () => {
    const inStep = action.filter(({ kind }) => !['link', 'busy'].includes(kind))
    const holds = fc.asyncProperty(fc.array(inStep, { minLength: 10, maxLength: 30 }), async (actions) => {
      const browser = modelBrowser({ [key]: format1('old') })
      const editors = [await opened(browser), await opened(browser)]
      const wanted = await play(browser, editors, actions, browser.settle)
      for (const editor of [...editors.filter(Boolean), await opened(browser)])
        expect(everyVersion(editor)).toEqual([wanted])
      expect(browser.records).toHaveLength(1)
    })
    await fc.assert(holds, { seed: 1, numRuns: 100 })
  })
})

it('tells both tabs when they diverge, and lets either swap to the other version or discard it', async () => {
  const browser = modelBrowser()
  const a = await opened(browser)
  const b = await opened(browser)
  await browser.settle(Promise.all([a.edit(['a']), b.edit(['b'])]))
  expect([everyVersion(a), everyVersion(b)]).toEqual([
    [['a'], ['b']],
    [['b'], ['a']],
  ])
  await browser.settle(a.slot.switchTo(a.slot.others[0]))
  expect(everyVersion(a)).toEqual([['b'], ['a']])
  await browser.settle(b.slot.remove(b.slot.others[0]))
  expect([everyVersion(a), everyVersion(b)]).toEqual([[['b']], [['b']]])
})

it('keeps what an older Sheen writes later beside what this one has made of its first text', async () => {
  const browser = modelBrowser({ [key]: format1('old') })
  await browser.settle((await opened(browser)).edit(['old', 'new']))
  expect(everyVersion(await opened(browser))).toEqual([['old', 'new']])
  browser.local[key] = format1('old', 'older')
  expect(everyVersion(await opened(browser))).toEqual([
    ['old', 'new'],
    ['old', 'older'],
  ])
})

it('does not bring back what format 1 stored once it has been removed', async () => {
  const browser = modelBrowser({ [key]: format1('old'), 'sheen/draft/b%20c': format1() })
  const { slot, store } = await opened(browser)
  await browser.settle(slot.remove(slot.kept))
  expect(await browser.settle(namesUnder(store, ['draft']))).toEqual({ names: ['b c'], isComplete: true })
})

it.each([
  ['{"format":7,"words":1}', 'a newer Sheen stored it'],
  ['{"format":1,"words":1}', 'it is damaged'],
  ['{"format":1,"wor', 'it is damaged'],
])('sets %s aside whole, and says so once', async (text, reason) => {
  const browser = modelBrowser({ [key]: text })
  const { slot, words } = await opened(browser)
  const aside = browser.records.find((record) => record.text === text)
  expect(words).toEqual([])
  expect(slot.problem).toBe(
    `Your draft could not be opened (${reason}); it is kept in the browser's storage as ${aside.key}.`,
  )
  expect((await opened(browser)).slot.problem).toBeUndefined()
})

it('holds work in the tab while no storage takes it, says so, and stores it once one does', async () => {
  const browser = Object.assign(modelBrowser(), { isJournalFull: true, isDatabaseBlocked: true })
  const { store, slot, edit } = await opened(browser)
  expect(await browser.settle(edit(['mine']))).toBe(false)
  expect([slot.problem, store.isAtRisk('sheen/draft/')]).toEqual([expect.stringContaining('full or blocked'), true])
  const reopen = () => browser.settle(new Slot(store, ['draft', 'a'], kind).open())
  expect((await reopen()).kept.value.words).toEqual(['mine'])
  browser.isDatabaseBlocked = false
  await reopen()
  expect([store.isAtRisk('sheen/draft/'), (await opened(browser)).words]).toEqual([false, ['mine']])
})

it('finishes the write of a closed page, even if nobody opens its key again', async () => {
  const browser = modelBrowser()
  const { edit, close } = await opened(browser)
  void edit(['last'])
  close()
  await browser.settle(browser.openTab())
  expect([Object.keys(browser.local), browser.records.map(({ text }) => text)]).toEqual([[], [format1('last')]])
})
