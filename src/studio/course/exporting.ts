import { Task } from '@lit/task'
import type { ReactiveController, ReactiveControllerHost } from 'lit'
import { pageStore } from '../../browser/store/page-store.js'
import { writeWork } from '../../course/work.js'
import { download } from '../ui/files.js'
import { whenText } from '../ui/other-version.js'
import { lessons } from './lessons.js'
import { needsExport, noteExport, storedWork, type StoredWork } from './stored-work.js'

/** How long the store must be quiet before the work is read again. Typing writes at every key. */
const quietMilliseconds = 600

const startOf = (name: string): string => lessons.find(({ folder }) => folder === name)?.start ?? ''

/** Follows a student's work for a page, exports it, and reminds them to. */
export class Exporting implements ReactiveController {
  readonly #stored: Task<[], StoredWork>
  #stopWatching: (() => void) | undefined
  #timer: number | undefined

  constructor(host: ReactiveControllerHost) {
    this.#stored = new Task(host, { args: () => [], task: storedWork })
    host.addController(this)
  }

  get stored(): StoredWork | undefined {
    return this.#stored.value
  }

  hostConnected(): void {
    this.#stopWatching = pageStore().watch(() => {
      clearTimeout(this.#timer)
      this.#timer = window.setTimeout(() => this.#stored.run(), quietMilliseconds)
    })
  }

  hostDisconnected(): void {
    this.#stopWatching?.()
    clearTimeout(this.#timer)
  }

  /** Saves the work as a file, and gives a sentence on what is in it. */
  async export(): Promise<string> {
    const { work, isComplete } = await storedWork()
    const count = Object.keys(work.drafts).length
    const unread = isComplete ? '' : "The browser's storage could not be read, so earlier work may be missing from it."
    if (count === 0 && work.passed.length === 0)
      return isComplete
        ? 'There is no work to export yet.'
        : "There is no work to export, as the browser's storage is blocked."
    download('sheen-course.json', writeWork(work))
    await noteExport(work)
    void this.#stored.run()
    const split = Object.keys(work.otherVersions ?? {})
    const choice =
      split.length > 0 ? `Of the versions of ${split.join(', ')}, the newest counts; open it to choose.` : ''
    return `Saved sheen-course.json, with ${count} ${count === 1 ? 'draft' : 'drafts'}. ${choice} ${unread}`.trim()
  }

  /** When the work was last exported. */
  lastExport(): string {
    const date = this.stored?.lastExport?.date
    return date === undefined ? 'Never exported.' : `Last exported ${whenText(date)}.`
  }

  /** A reminder, if much work is in no export. */
  reminder(): string | undefined {
    if (!this.stored || !needsExport(this.stored, startOf)) return undefined
    return 'You have work that is only in this browser, which may clear it. Export it to be safe.'
  }
}
