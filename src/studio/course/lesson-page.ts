import { Task, TaskStatus } from '@lit/task'
import * as E from 'fp-ts/lib/Either.js'
import { html, LitElement, nothing, type TemplateResult } from 'lit'
import { createRef, ref } from 'lit/directives/ref.js'
import { askToPersist } from '../../browser/store/page-store.js'
import type { Slot } from '../../browser/store/slot.js'
import { reasonOf } from '../../core/errors/reason.js'
import { sourceFor, type Lesson } from '../../course/lesson.js'
import { judge, type Verdict } from '../../course/verdict.js'
import { highlight } from '../ui/highlight.js'
import { progressSlot, type Draft } from '../playground/drafts.js'
import { showAddress, storageNotices } from '../playground/editable.js'
import { readLink, type Shared } from '../playground/link.js'
import { copyLink, downloadViteProject } from '../playground/sharing.js'
import { Sandbox } from '../playground/sandbox/sandbox.js'
import '../playground/workbench.js'
import type { Workbench } from '../playground/workbench.js'
import type { Layout } from '../playground/workbench-layout.js'
import { icon } from '../ui/icons.js'
import { Watching } from '../ui/watching.js'
import { controls } from '../ui/theme.js'
import { Exporting } from './exporting.js'
import { LessonDraft } from './lesson-draft.js'
import { lessonStyles } from './lesson-styles.js'
import { lessonText } from './lesson-text.js'
import { lessons } from './lessons.js'
import { verdictView } from './verdict-view.js'

/** Looks at the solution and then, in a sandbox that the game does not share, at the student's code. */
async function check(lesson: Lesson, code: string): Promise<Verdict> {
  const sandbox = new Sandbox()
  const { checkFiles } = lesson
  try {
    const expected = await sandbox.ask('observe', { source: sourceFor(lesson, lesson.solution), checkFiles })
    return judge(expected, await sandbox.ask('observe', { source: sourceFor(lesson, code), checkFiles }))
  } catch (thrown) {
    return { passed: 0, total: 0, results: [], problem: reasonOf(thrown) }
  } finally {
    sandbox.close()
  }
}

const isPass = (verdict: Verdict | undefined): boolean =>
  verdict !== undefined && !verdict.problem && verdict.passed === verdict.total

/** `<sheen-lesson>`: a lesson's text, hints and checks, round a workbench. */
export class LessonPage extends LitElement {
  static override properties = {
    lesson: { attribute: false },
    draft: { attribute: false },
    layout: { attribute: false },
    link: { attribute: false },
    warning: { state: true },
    isStale: { state: true },
    showsChecks: { state: true },
  }
  static override styles = [controls, lessonStyles]
  declare lesson: Lesson
  declare draft: Draft
  declare layout: Slot<Layout>
  /** The `share` setting of the address. */
  declare link: string | undefined
  /** Whether the code has changed since the verdict. */
  declare isStale: boolean
  declare showsChecks: boolean
  declare warning: string | undefined
  #work!: LessonDraft
  #shared: E.Either<string, Shared | undefined> = E.right(undefined)
  readonly #exporting = new Exporting(this)
  readonly #workbench = createRef<Workbench>()
  readonly #verdict = new Task(this, async ([code]: [string]) => {
    const verdict = await check(this.lesson, code)
    if (isPass(verdict) && !this.#work.isLinked) void this.#saveProgress()
    return verdict
  })

  constructor() {
    super()
    new Watching(this, () => this.#work)
  }

  get #address(): string {
    return `#/course/${this.lesson.number}`
  }

  get #next(): Lesson | undefined {
    return lessons[lessons.indexOf(this.lesson) + 1]
  }

  override willUpdate(): void {
    if (this.hasUpdated) return
    if (this.link !== undefined) this.#shared = readLink(this.link)
    this.#work = new LessonDraft(this.lesson, this.draft, E.getOrElseW(() => undefined)(this.#shared)?.code)
  }

  override firstUpdated(): void {
    if (E.isLeft(this.#shared)) this.#workbench.value!.message = this.#shared.left
  }

  override render(): TemplateResult {
    return html`<sheen-workbench
      ${ref(this.#workbench)}
      .kind=${'lesson'}
      .work=${this.#work}
      .layout=${this.layout}
      .inputs=${E.isRight(this.#shared) ? this.#shared.right?.inputs : undefined}
      .actions=${this.#actions()}
      .notices=${this.#work.isLinked ? this.#linkNotice() : storageNotices('draft', this.#work.slot)}
      .hasChecks=${this.showsChecks}
      @edit=${() => (this.isStale = true)}
      >${this.#text()}${this.#reminder()}${this.#checks()}</sheen-workbench
    >`
  }

  #actions(): TemplateResult {
    const button = (label: string, picture: Parameters<typeof icon>[0], act: () => unknown): TemplateResult =>
      html`<button title=${label} @click=${act}>${icon(picture)}<span class="label">${label}</span></button>`
    const share = async (): Promise<void> => {
      const workbench = this.#workbench.value!
      workbench.message = await copyLink(this.#address, {
        code: this.#work.code,
        inputs: workbench.gamePane.game.recording,
      })
    }
    const download = async (): Promise<void> => {
      this.#workbench.value!.message = await downloadViteProject('My game', this.#work.source)
    }
    return html`<button class="primary" @click=${() => this.#check()}>Run the checks</button>
      ${button('Copy link', 'link', share)} ${button('Download', 'download', download)}
      ${button('Start over', 'restart', () => this.#replace(this.lesson.start, 'This is the starting code.'))}`
  }

  #linkNotice(): TemplateResult {
    return html`<p class="message row">
      This code came from a link, and is not saved. Your own draft is untouched.
      <button @click=${() => this.#adopt()}>Make it my draft</button>
      <a class="button" href=${this.#address}>Back to my draft</a>
    </p>`
  }

  async #adopt(): Promise<void> {
    askToPersist()
    const before = await this.#work.adopt()
    showAddress(this.#address)
    this.#offerUndo('This is now your draft.', before)
  }

  #replace(code: string, sentence: string): void {
    const before = this.#work.code
    this.#workbench.value!.editor.replaceCode(this.#work.source.entry, code)
    this.#workbench.value!.open(this.#work.source.entry)
    this.#offerUndo(sentence, before)
  }

  #offerUndo(sentence: string, before: string): void {
    const workbench = this.#workbench.value!
    const undo = (): void => {
      workbench.editor.replaceCode(this.#work.source.entry, before)
      workbench.message = undefined
    }
    workbench.message = html`${sentence} <button @click=${undo}>Undo</button>`
  }

  #text(): TemplateResult {
    const { number, title, goal, text, hints, solution } = this.lesson
    const prose = (markdown: string): unknown =>
      lessonText(markdown, (line) => void this.#workbench.value!.tryLine(line))
    return html`<article slot="side" tabindex="0" aria-label="Lesson">
      <nav class="row" aria-label="Lessons">
        <a href="#/course">All lessons</a><span class="muted">Lesson ${number} of ${lessons.length}</span>
        ${this.#next ? html`<a href="#/course/${this.#next.number}">Next</a>` : html`<a href="#/playground">Playground</a>`}
      </nav>
      <h1>${title}</h1>
      <div class="goal">${prose(goal)}</div>
      ${prose(text)}
      <h2>Stuck?</h2>
      ${hints.map(
        (hint, index) =>
          html`<details>
            <summary>Hint ${index + 1}</summary>
            ${prose(hint)}
          </details>`,
      )}
      <details>
        <summary>A solution</summary>
        <pre tabindex="0">${highlight(solution)}</pre>
      </details>
    </article>`
  }

  #reminder(): TemplateResult | undefined {
    const reminder = this.#exporting.reminder()
    if (!reminder) return undefined
    const exportWork = async (): Promise<string> => (this.#workbench.value!.message = await this.#exporting.export())
    return html`<p slot="foot" class="reminder">${reminder} <button @click=${exportWork}>Export my work</button></p>`
  }

  #checks(): TemplateResult {
    const { value: verdict, status } = this.#verdict
    const tally = verdict && !verdict.problem ? `${verdict.passed} of ${verdict.total} checks pass.` : ''
    const count = verdict && this.isStale ? 'These results are from before your edit.' : tally
    const onward = this.#next
      ? html`<a class="button" href="#/course/${this.#next.number}">Next lesson</a>`
      : 'That is the whole course!'
    return html`<section slot="checks" class="checks" aria-label="Checks" tabindex="0">
      <div class="row">
        <span role="status" class=${isPass(verdict) ? 'passed' : 'muted'}
          >${status === TaskStatus.PENDING ? 'Checking…' : count} ${this.warning}</span
        >
        ${isPass(verdict) ? onward : nothing}
        <button class="close" aria-label="Close the checks" @click=${() => (this.showsChecks = false)}>
          ${icon('close')}
        </button>
      </div>
      ${verdict ? verdictView(verdict) : nothing}
    </section>`
  }

  #check(): void {
    this.showsChecks = true
    this.#workbench.value!.reveal('lower')
    if (this.#verdict.status === TaskStatus.PENDING) return
    this.isStale = false
    void this.#verdict.run([this.#work.code])
  }

  async #saveProgress(): Promise<void> {
    const progress = await progressSlot(this.lesson.folder).open()
    await progress.write({ passed: true })
    this.warning = progress.problem
  }
}

customElements.define('sheen-lesson', LessonPage)
