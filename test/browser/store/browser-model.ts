// A browser's storage and tabs, with everything slow waiting in lines that the test moves on.

import { openJournal } from '../../../src/browser/store/journal.js'
import { Store } from '../../../src/browser/store/store.js'
import { isSameVersion, replaces, type Version } from '../../../src/browser/store/versions.js'

const microtasks = () => new Promise(setImmediate)

export function modelBrowser(items: Record<string, string> = {}) {
  const local = Object.assign(
    Object.create({
      getItem: (name) => local[name] ?? null,
      setItem(name, text) {
        if (browser.isJournalFull) throw new Error('full')
        local[name] = text
      },
      removeItem: (name) => delete local[name],
    }),
    items,
  )
  const tabs = new Set<{ lines: (() => void)[][]; hear?: (event) => void }>()

  const browser = {
    local,
    records: [] as Version[],
    isJournalFull: false,
    isDatabaseBlocked: false,

    /** A new tab. Closing it drops whatever it was still waiting for. */
    openTab() {
      const requests = []
      const messages = []
      const tab = { lines: [requests, messages], hear: undefined }
      const later = (work) =>
        new Promise<never>((resolve, reject) =>
          requests.push(() => (browser.isDatabaseBlocked ? reject(new Error('blocked')) : resolve(work()))),
        )
      const without = (isDropped) => browser.records.filter((record) => !isDropped(record))
      const database = {
        read: (first, last) => later(() => structuredClone(without(({ key }) => key < first || key > last))),
        keys: (first, last) =>
          later(() => [...new Set(without(({ key }) => key < first || key > last).map(({ key }) => key))]),
        add: (added) =>
          later(
            () => (browser.records = [...without((old) => isSameVersion(old, added) || replaces(added, old)), added]),
          ),
        remove: (removed) => later(() => (browser.records = without((old) => isSameVersion(old, removed)))),
      }
      const channel = {
        addEventListener: (_, listener) => (tab.hear = listener),
        postMessage(version) {
          const data = structuredClone(version)
          for (const other of tabs) if (other !== tab) other.lines[1].push(() => other.hear({ data }))
        },
      }
      tabs.add(tab)
      const journal = openJournal(() => local)
      return { store: new Store(database, journal, channel), close: () => tabs.delete(tab) }
    },

    /** Lets the first in one line go, and says whether there was any. */
    async step(choice: number): Promise<boolean> {
      await microtasks()
      const lines = [...tabs].flatMap((tab) => tab.lines).filter((line) => line.length > 0)
      lines[choice % lines.length]?.shift()()
      await microtasks()
      return lines.length > 0
    },

    /** Lets everything finish, and gives what some work came to. */
    async settle<A>(work?: Promise<A>): Promise<A> {
      while (await browser.step(0));
      return work
    },
  }
  return browser
}
