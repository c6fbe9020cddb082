import { Task, TaskStatus } from '@lit/task'
import { html, LitElement, nothing, type TemplateResult } from 'lit'
import { createRef, ref } from 'lit/directives/ref.js'
import { reasonOf } from '../../core/errors/reason.js'
import { sourceFor, type Lesson } from '../../course/lesson.js'
import { judge, type Verdict } from '../../course/verdict.js'
import { highlight } from '../ui/highlight.js'
import { progressSlot, type Draft } from '../playground/drafts.js'
import { Sandbox } from '../playground/sandbox/sandbox.js'
import '../playground/workbench.js'
import type { Workbench } from '../playground/workbench.js'
import { controls } from '../ui/theme.js'
import { Exporting } from './exporting.js'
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
    link: { attribute: false },
    warning: { state: true },
    isStale: { state: true },
  }
  static override styles = [controls, lessonStyles]
  declare lesson: Lesson
  declare draft: Draft
  declare link: string | undefined
  /** Whether the code has changed since the verdict. */
  declare isStale: boolean
  declare warning: string | undefined
  readonly #exporting = new Exporting(this)
  readonly #workbench = createRef<Workbench>()
  readonly #verdict = new Task(this, async ([workbench]: [Workbench]) => {
    const verdict = await check(this.lesson, workbench.code)
    if (isPass(verdict) && !workbench.shared) void this.#saveProgress()
    return verdict
  })

  get #next(): Lesson | undefined {
    return lessons[lessons.indexOf(this.lesson) + 1]
  }

  override render(): TemplateResult {
    return html`<sheen-workbench
      ${ref(this.#workbench)}
      has-text
      .task=${this.lesson}
      .draft=${this.draft}
      .link=${this.link}
      @edit=${() => (this.isStale = true)}
      >${this.#text()}${this.#reminder()}${this.#checks()}</sheen-workbench
    >`
  }

  #text(): TemplateResult {
    const { number, title, goal, text, hints, solution } = this.lesson
    const prose = (markdown: string): unknown =>
      lessonText(markdown, (line) => void this.#workbench.value!.gamePane.tryLine(line))
    return html`<article slot="text" tabindex="0" aria-label="Lesson">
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
    const exportWork = async (): Promise<string> => (this.warning = await this.#exporting.export())
    return html`<p slot="checks" class="reminder">${reminder} <button @click=${exportWork}>Export my work</button></p>`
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
        <button class="primary" @click=${this.#check}>Run the checks</button>
        <span role="status" class=${isPass(verdict) ? 'passed' : 'muted'}
          >${status === TaskStatus.PENDING ? 'Checking…' : count} ${this.warning}</span
        >
        ${isPass(verdict) ? onward : nothing}
      </div>
      ${verdict ? verdictView(verdict) : nothing}
    </section>`
  }

  #check(): void {
    if (this.#verdict.status === TaskStatus.PENDING) return
    this.isStale = false
    void this.#verdict.run([this.#workbench.value!])
  }

  async #saveProgress(): Promise<void> {
    const progress = await progressSlot(this.lesson.folder).open()
    await progress.write({ passed: true })
    this.warning = progress.problem
  }
}

customElements.define('sheen-lesson', LessonPage)
