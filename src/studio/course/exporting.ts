import { Task } from '@lit/task'
import type { ReactiveController, ReactiveControllerHost } from 'lit'
import { pageStore } from '../../browser/store/page-store.js'
import { needsExport, storedWork, type StoredWork } from '../playground/stored-work.js'
import { exportWork } from '../playground/work-file.js'
import { lessons } from './lessons.js'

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
    const sentence = await exportWork()
    void this.#stored.run()
    return sentence
  }

  /** A reminder, if much work is in no export. */
  reminder(): string | undefined {
    if (!this.stored || !needsExport(this.stored, startOf)) return undefined
    return 'You have work that is only in this browser, which may clear it. Export it to be safe.'
  }
}
