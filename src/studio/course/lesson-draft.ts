import type { SlotNews } from '../../browser/store/slot.js'
import { sourceFor, type Lesson, type Source } from '../../course/lesson.js'
import { draftSlot, type Draft } from '../playground/drafts.js'
import type { Editable } from '../playground/editable.js'

/** A lesson's code: the student's draft, or what a link brought, which is not saved until they `adopt` it. */
export class LessonDraft implements Editable {
  readonly slot: Draft
  readonly paths: readonly string[]
  source: Source
  isLinked: boolean
  readonly #lesson: Lesson

  /** `own` has been opened. */
  constructor(lesson: Lesson, own: Draft, linkedCode: string | undefined) {
    this.#lesson = lesson
    this.isLinked = linkedCode !== undefined
    // The linked code's writer has not seen the student's own draft, which will therefore stay, as another version.
    this.slot = this.isLinked ? draftSlot(lesson.folder) : own
    this.source = sourceFor(lesson, linkedCode ?? own.kept?.value.code ?? lesson.start)
    this.paths = [this.source.entry, ...Object.keys(lesson.given).sort()]
  }

  get code(): string {
    return this.source.files[this.source.entry]!
  }

  accessTo(path: string): 'editable' | 'readOnly' {
    return path === this.source.entry ? 'editable' : 'readOnly'
  }

  edit(_path: string, code: string): void {
    this.source = sourceFor(this.#lesson, code)
    if (!this.isLinked) void this.slot.write({ code })
  }

  /** Makes the linked code the student's draft, and gives the code that was. */
  async adopt(): Promise<string> {
    const { kept } = await draftSlot(this.#lesson.folder).open()
    this.isLinked = false
    await this.slot.write({ code: this.code })
    return kept?.value.code ?? this.#lesson.start
  }

  watch(watcher: (news: SlotNews) => void): () => void {
    return this.slot.watch((news) => {
      if (news === 'replaced') this.source = sourceFor(this.#lesson, this.slot.kept!.value.code)
      watcher(news)
    })
  }
}
