import * as E from 'fp-ts/lib/Either.js'
import type { SlotNews } from '../../browser/store/slot.js'
import { draftName, earlierWork, withBorrowed } from '../../course/drafts.js'
import { entryOf, sourceFor, type Course, type Files, type Lesson, type Source } from '../../course/lesson.js'
import { shownName } from '../../course/paths.js'
import type { Recording } from '../../timeline/recording.js'
import { draftSlot, type Draft } from '../playground/drafts.js'
import type { Editable } from '../playground/editable.js'
import { isPlainPath } from '../playground/limits.js'
import { readLink, type Shared } from '../playground/link.js'
import { storedDrafts } from '../playground/stored-work.js'
import { courseSite } from '../ui/course-site.js'

/** Where a lesson's code came from. Only a draft is saved. */
type Origin = 'draft' | 'link' | 'preview'

/** A lesson's code. Each of the student's files is a draft of its own. */
export class LessonDraft implements Editable {
  /** What its progress is kept under. */
  readonly name: string
  origin: Origin = 'draft'
  /** The student's files. */
  own: Files
  source: Source
  /** A link's inputs, or why it could not be read. */
  inputs: Recording | undefined
  problem: string | undefined
  readonly #course: Course
  readonly #lesson: Lesson
  /** What the student may import of their own earlier lessons, as it was when this one was opened. */
  #earlier: Files = {}
  readonly #slots = new Map<string, Draft>()
  readonly #watchers = new Set<(news: SlotNews) => void>()
  #stopFollowing: (() => void)[] = []

  constructor(course: Course, lesson: Lesson, own: Files = {}) {
    this.name = draftName(course.id, lesson.folder)
    this.#course = course
    this.#lesson = lesson
    this.own = { ...lesson.start, ...own }
    this.source = sourceFor(lesson, this.own)
  }

  get paths(): readonly string[] {
    const { entry, files } = this.source
    return [...new Set([entry, ...Object.keys(this.own).sort(), ...Object.keys(files).sort()])]
  }

  get slots(): readonly Draft[] {
    return [...this.#slots.values()]
  }

  /** The student's files, with those that they import from earlier lessons. */
  get files(): Files {
    return withBorrowed(this.own, this.#earlier)
  }

  /** The student's files as a link carries them. */
  get shared(): Shared {
    const { [this.source.entry]: code = '', ...others } = this.own
    const files = Object.entries(others).map(([path, text]) => [shownName(path, this.source.entry), text])
    return { code, ...(files.length > 0 && { files: Object.fromEntries(files) }) }
  }

  /** Takes on what is stored. A file that the student added and then emptied is left out. */
  async open(): Promise<this> {
    const { drafts } = await storedDrafts()
    const names = Object.keys(drafts)
    this.#earlier = earlierWork(this.#course, this.#lesson, drafts)
    const added = names.flatMap((name) =>
      name.startsWith(`${this.name}/`) ? this.#lesson.folder + name.slice(this.name.length) : [],
    )
    for (const path of new Set([...Object.keys(this.own), ...added])) {
      const { kept, others } = await this.#slotFor(path).open()
      if (kept && (path in this.own || kept.value.code.trim() !== '' || others.length > 0))
        this.#set(path, kept.value.code)
    }
    return this
  }

  accessTo(path: string): 'editable' | 'readOnly' {
    return Object.hasOwn(this.own, path) ? 'editable' : 'readOnly'
  }

  edit(path: string, code: string): void {
    this.#set(path, code)
    if (this.origin === 'draft') void this.#slotFor(path).write({ code })
  }

  /** Adds an empty file, which is stored once something is typed in it. */
  add(path: string): void {
    this.#set(path, '')
    this.#tell('replaced')
  }

  /** Makes a link's code the student's draft. Its writer has not seen their own, which therefore stays, as another version. */
  async adopt(): Promise<void> {
    this.origin = 'draft'
    await Promise.all(Object.entries(this.own).map(([path, code]) => this.#slotFor(path).write({ code })))
  }

  watch(watcher: (news: SlotNews) => void): () => void {
    if (this.#watchers.size === 0)
      this.#stopFollowing = [...this.#slots].map(([path, slot]) => this.#follow(path, slot))
    this.#watchers.add(watcher)
    return () => {
      this.#watchers.delete(watcher)
      if (this.#watchers.size === 0) for (const stop of this.#stopFollowing) stop()
    }
  }

  #set(path: string, code: string): void {
    this.own = { ...this.own, [path]: code }
    this.source = sourceFor(this.#lesson, this.files)
  }

  #slotFor(path: string): Draft {
    if (!this.#slots.has(path)) {
      const slot = draftSlot(
        path === this.source.entry ? this.name : this.name + path.slice(this.#lesson.folder.length),
      )
      this.#slots.set(path, slot)
      if (this.#watchers.size > 0) this.#stopFollowing.push(this.#follow(path, slot))
    }
    return this.#slots.get(path)!
  }

  #follow(path: string, slot: Draft): () => void {
    return slot.watch((news) => {
      if (news === 'replaced') this.#set(path, slot.kept!.value.code)
      this.#tell(news)
    })
  }

  #tell(news: SlotNews): void {
    for (const watcher of this.#watchers) watcher(news)
  }
}

/** Which code a teacher's preview shows. It stays the same draft until that code changes, so the game goes on. */
export const preview: { shows: 'start' | 'solution'; last?: readonly [key: string, draft: LessonDraft] } = {
  shows: 'start',
}

/** The student's draft of a lesson, or else the code in a link. */
export async function openLesson(course: Course, lesson: Lesson, link: string | undefined): Promise<LessonDraft> {
  if (courseSite?.isPreview && link === undefined) {
    const key = JSON.stringify([
      lesson[preview.shows],
      lesson.given,
      Object.entries(lesson.assets).map(([path, { length }]) => [path, length]),
    ])
    if (preview.last?.[0] !== key)
      preview.last = [key, Object.assign(new LessonDraft(course, lesson, lesson[preview.shows]), { origin: 'preview' })]
    return preview.last[1]
  }
  const shared = link === undefined ? E.left(undefined) : readLink(link)
  if (E.isLeft(shared)) return Object.assign(await new LessonDraft(course, lesson).open(), { problem: shared.left })
  const { code, files = {}, inputs } = shared.right
  const others = Object.entries(files).flatMap(([name, text]) =>
    isPlainPath(name) ? [[`${lesson.folder}/${name}`, text]] : [],
  )
  const own = { ...Object.fromEntries(others), [entryOf(lesson)]: code }
  return Object.assign(new LessonDraft(course, lesson, own), { origin: 'link', inputs })
}
