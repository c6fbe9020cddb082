import { Task, TaskStatus } from '@lit/task'
import * as E from 'fp-ts/lib/Either.js'
import { html, LitElement, nothing, type TemplateResult } from 'lit'
import { createRef, ref } from 'lit/directives/ref.js'
import { askToPersist } from '../../browser/store/page-store.js'
import type { Slot } from '../../browser/store/slot.js'
import { isPass, tallyOf } from '../../course/checking/verdict.js'
import type { Course, Files, Lesson } from '../../course/lesson.js'
import { progressSlot } from '../playground/drafts.js'
import { storageNotices } from '../playground/editable.js'
import { readPath } from '../playground/projects/paths.js'
import { copyLink, downloadViteProject } from '../playground/sharing.js'
import '../playground/workbench.js'
import type { Workbench } from '../playground/workbench.js'
import type { Layout } from '../playground/workbench-layout.js'
import { showAddress } from '../ui/address.js'
import { icon, type IconName } from '../ui/icons.js'
import { proseStyles } from '../ui/prose-styles.js'
import { controls } from '../ui/theme.js'
import { Watching } from '../ui/watching.js'
import { Exporting } from './exporting.js'
import { lessonAfter, lessonArticle } from './lesson-article.js'
import { LessonDraft, preview } from './lesson-draft.js'
import { checkStyles, lessonStyles } from './lesson-styles.js'
import { runChecks, typesIn } from './run-checks.js'
import { reopenPage } from './site-course.js'
import { typeErrorsView, verdictView } from './verdict-view.js'

/** `<sheen-lesson>`: a lesson's text, hints and checks, round a workbench. */
class LessonPage extends LitElement {
  static override properties = {
    course: { attribute: false },
    lesson: { attribute: false },
    work: { attribute: false },
    layout: { attribute: false },
    warning: { state: true },
    isStale: { state: true },
    showsChecks: { state: true },
  }
  static override styles = [controls, proseStyles, lessonStyles, checkStyles]
  declare course: Course
  declare lesson: Lesson
  declare work: LessonDraft
  declare layout: Slot<Layout>
  /** Whether the code has changed since the verdict. */
  declare isStale: boolean
  declare showsChecks: boolean
  declare warning: string | undefined
  readonly #exporting = new Exporting(this)
  readonly #workbenchRef = createRef<Workbench>()
  readonly #typeErrors = new Task(this, async ([files]: [Files]) => (await typesIn(this.lesson, files)).errors)
  readonly #verdict = new Task(this, async ([own]: [Files]) => {
    const verdict = await runChecks(this.lesson, this.work.files)
    if (isPass(verdict) && this.work.origin === 'draft' && own === this.work.own) void this.#saveProgress()
    return verdict
  })

  constructor() {
    super()
    new Watching(this, () => this.work)
  }

  get #address(): string {
    return `#/course/${this.lesson.number}`
  }

  get #workbench(): Workbench {
    return this.#workbenchRef.value!
  }

  override firstUpdated(): void {
    this.#workbench.message = this.work.problem
  }

  override render(): TemplateResult {
    const article = lessonArticle(this.course, this.lesson, (line) => void this.#workbench.tryLine(line))
    return html`<sheen-workbench
      ${ref(this.#workbenchRef)}
      .kind=${'lesson'}
      .work=${this.work}
      .layout=${this.layout}
      .inputs=${this.work.inputs}
      .actions=${this.#actions()}
      .notices=${this.#notices()}
      .hasChecks=${this.showsChecks}
      @edit=${() => (this.isStale = true)}
      >${article}${this.#reminder()}${this.#checks()}</sheen-workbench
    >`
  }

  #actions(): TemplateResult {
    const button = (label: string, picture: IconName, act: () => unknown): TemplateResult =>
      html`<button class=${picture} title=${label} @click=${act}>
        ${icon(picture)}<span class="label">${label}</span>
      </button>`
    const share = async (): Promise<void> => {
      const inputs = this.#workbench.gamePane.game.recording
      this.#workbench.message = await copyLink(this.#address, { ...this.work.shared, inputs })
    }
    const download = async (): Promise<void> => {
      this.#workbench.message = await downloadViteProject('My game', this.work.source)
    }
    return html`<button title="New file" aria-label="New file" @click=${() => this.#askForName()}>
        ${icon('plus')}
      </button>
      <button class="primary" @click=${() => this.#check()}>Run the checks</button>
      ${button('Copy link', 'link', share)} ${button('Download', 'download', download)}
      ${button('Start over', 'restart', () => this.#startOver())}`
  }

  #notices(): TemplateResult {
    if (this.work.origin === 'draft') return html`${this.work.slots.map((slot) => storageNotices('draft', slot))}`
    if (this.work.origin === 'link')
      return html`<p class="message row">
        This code came from a link, and is not saved. Your own draft is untouched.
        <button @click=${() => this.#adopt()}>Make it my draft</button>
        <a class="button" href=${this.#address}>Back to my draft</a>
      </p>`
    const other = preview.shows === 'start' ? 'solution' : 'start'
    const showOther = (): void => {
      preview.shows = other
      reopenPage()
    }
    return html`<p class="message row">
      This is a preview of the ${preview.shows}, and follows your files.
      <button @click=${showOther}>Show the ${other}</button>
    </p>`
  }

  #askForName(problem?: string): void {
    const add = (event: SubmitEvent & { target: HTMLFormElement }): void => {
      event.preventDefault()
      const name = readPath(event.target.querySelector('input')!.value, 'ts')
      if (E.isLeft(name)) return this.#askForName(name.left)
      if (!/\.(ts|json)$/.test(name.right))
        return this.#askForName('Here a file is code or data; end its name with .ts or .json.')
      const path = `${this.lesson.folder}/${name.right}`
      if (!this.work.paths.includes(path)) this.work.add(path)
      this.#workbench.message = undefined
      this.#workbench.open(path)
    }
    const focus = (field: Element | undefined): void =>
      queueMicrotask(() => (field as HTMLElement | undefined)?.focus())
    this.#workbench.message = html`<form class="row" @submit=${add}>
      <input ${ref(focus)} aria-label="File name" placeholder="helpers.ts" autocapitalize="off" spellcheck="false" />
      <button>Add the file</button>${problem}
    </form>`
  }

  async #adopt(): Promise<void> {
    askToPersist()
    const { own } = await new LessonDraft(this.course, this.lesson).open()
    await this.work.adopt()
    showAddress(this.#address)
    this.#offerUndo('This is now your draft.', own)
  }

  #startOver(): void {
    const before = this.work.own
    this.#replace(this.lesson.start)
    this.#workbench.open(this.work.source.entry)
    this.#offerUndo('This is the starting code.', before)
  }

  #replace(files: Files): void {
    for (const [path, code] of Object.entries(files))
      if (path in this.work.own && code !== this.work.own[path]) this.#workbench.editor.replaceCode(path, code)
  }

  #offerUndo(sentence: string, before: Files): void {
    const undo = (): void => {
      this.#replace(before)
      this.#workbench.message = undefined
    }
    this.#workbench.message = html`${sentence} <button @click=${undo}>Undo</button>`
  }

  #reminder(): TemplateResult | undefined {
    const reminder = this.#exporting.reminder(this.course)
    if (!reminder) return undefined
    const exportWork = async (): Promise<string> => (this.#workbench.message = await this.#exporting.export())
    return html`<p slot="foot" class="reminder">${reminder} <button @click=${exportWork}>Export my work</button></p>`
  }

  #checks(): TemplateResult {
    const { value: verdict, status } = this.#verdict
    const hasPassed = verdict !== undefined && isPass(verdict) && !this.isStale && status !== TaskStatus.PENDING
    const typeErrors = (this.#typeErrors.status === TaskStatus.COMPLETE && this.#typeErrors.value) || []
    const tally = verdict && !verdict.problem ? `${tallyOf({ ...verdict, typeErrors })}.` : ''
    const count = verdict && this.isStale ? 'These results are from before your edit.' : tally
    const next = lessonAfter(this.course, this.lesson)
    const onward = next
      ? html`<a class="button" href="#/course/${next.number}">Next lesson</a>`
      : html`<a class="button" href="#/course">All lessons</a>`
    return html`<section slot="checks" class="checks" aria-label="Checks" tabindex="0">
      <div class="row">
        <span role="status" class=${hasPassed ? 'passed' : 'muted'}
          >${status === TaskStatus.PENDING ? 'Checking…' : count} ${this.warning}</span
        >
        ${hasPassed ? onward : nothing}
        <button class="close" aria-label="Close the checks" @click=${() => (this.showsChecks = false)}>
          ${icon('close')}
        </button>
      </div>
      ${verdict ? verdictView(verdict, this.lesson) : nothing} ${typeErrorsView(typeErrors)}
    </section>`
  }

  #check(): void {
    this.showsChecks = true
    this.#workbench.reveal('lower')
    if (this.#verdict.status === TaskStatus.PENDING) return
    this.isStale = false
    void this.#verdict.run([this.work.own])
    void this.#typeErrors.run([this.work.files])
  }

  async #saveProgress(): Promise<void> {
    const progress = await progressSlot(this.work.name).open()
    await progress.write({ passed: true })
    this.warning = progress.problem
  }
}

customElements.define('sheen-lesson', LessonPage)
