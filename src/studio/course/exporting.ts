import { Task } from '@lit/task'
import type { ReactiveController, ReactiveControllerHost } from 'lit'
import { pageStore } from '../../browser/store/page-store.js'
import { draftName } from '../../course/drafts.js'
import type { Course } from '../../course/lesson.js'
import { needsExport, storedWork, type StoredWork } from '../playground/stored-work.js'
import { exportWork } from '../playground/work-file.js'

/** How long the store must be quiet before the work is read again. Typing writes at every key. */
const quietMilliseconds = 600

/** What the draft with a name was before the student began. */
function startOf({ id, lessons }: Course, name: string): string {
  const [lessonName, ...file] = name.split('/')
  const lesson = lessons.find(({ folder }) => draftName(id, folder) === lessonName)
  return lesson?.start[`${lesson.folder}/${file.join('/') || 'main.ts'}`] ?? ''
}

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
  reminder(course: Course): string | undefined {
    if (!this.stored || !needsExport(this.stored, (name) => startOf(course, name))) return undefined
    return 'You have work that is only in this browser, which may clear it. Export it to be safe.'
  }
}
