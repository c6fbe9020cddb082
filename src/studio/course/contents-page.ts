import { css, html, LitElement, type TemplateResult } from 'lit'
import { draftName, shippedId } from '../../course/drafts.js'
import type { Course, Lesson } from '../../course/lesson.js'
import { isDraftOf, type StoredWork } from '../playground/stored-work.js'
import { importWork, lastExportText } from '../playground/work-file.js'
import { chooseFile } from '../ui/files.js'
import { pageStyles } from '../ui/page-styles.js'
import { controls } from '../ui/theme.js'
import { Exporting } from './exporting.js'
import { lessonText } from './lesson-text.js'

const styles = css`
  .cards {
    margin: 16px 0 28px;
  }
  .card {
    padding: 16px 18px;
  }
  .card h2 {
    margin: 6px 0;
    font-size: 18px;
  }
  .card p {
    margin: 0;
  }
  .tag {
    display: flex;
    justify-content: space-between;
    color: var(--muted);
    font-size: 13px;
    font-weight: 600;
  }
  [role='status']:empty {
    margin: 0;
  }
  .reminder {
    width: fit-content;
    padding: 8px 14px;
    border-radius: 9px;
    background: var(--mark);
  }
  .passed {
    color: var(--good);
  }
`

function stateOf(name: string, { work, changedSincePassing }: StoredWork): TemplateResult | string {
  if (work.passed.includes(name)) return html`<span class="passed">✓ Passed</span>`
  if (changedSincePassing.includes(name)) return 'Changed since it passed'
  return Object.keys(work.drafts).some((draft) => isDraftOf(name, draft)) ? 'Begun' : ''
}

function card({ number, title, goal }: Lesson, state: TemplateResult | string): TemplateResult {
  return html`<li>
    <a class="card" href="#/course/${number}">
      <div class="tag"><span>Lesson ${number}</span>${state}</div>
      <h2>${title}</h2>
      <p>${goal.replaceAll('`', '')}</p>
    </a>
  </li>`
}

const aboutShipped = html`To use your own editor, run <code>sheen course my-course</code>. Teachers have
  <a href="#/manual/teaching">a guide</a>, and can <a href="#/manual/courses">set a course of their own</a>.`

/** `<sheen-course-contents>`: the lessons, how far the student has got, and their work as a file. */
class ContentsPage extends LitElement {
  static override properties = { course: { attribute: false }, message: { state: true } }
  static override styles = [controls, pageStyles, styles]
  declare course: Course
  declare message: string | undefined

  readonly #exporting = new Exporting(this)

  override render(): TemplateResult | undefined {
    const { stored } = this.#exporting
    if (!stored) return undefined
    const { work } = stored
    const { id, title, intro, lessons } = this.course
    const reminder = this.#exporting.reminder(this.course)
    const next = lessons.find(({ folder }) => !work.passed.includes(draftName(id, folder)))
    const [address, label] = next
      ? [`#/course/${next.number}`, `${next === lessons[0] ? 'Begin with' : 'Go on to'} lesson ${next.number}`]
      : ['#/playground', 'All passed: go on to the playground']
    return html`<div class="column">
      <h1>${title}</h1>
      <div class="lead">${lessonText(intro)}</div>
      <div class="row">
        <a class="button primary" href=${address}>${label}</a>
        <button @click=${async () => (this.message = await this.#exporting.export())}>Export my work</button>
        <button @click=${async () => (this.message = await chooseWork())}>Import</button>
        <span class="muted">${Object.keys(work.drafts).length > 0 ? lastExportText(stored.lastExport?.date) : ''}</span>
      </div>
      <p role="status">${this.message}</p>
      ${reminder && html`<p class="reminder">${reminder}</p>`}
      <ol class="cards">
        ${lessons.map((lesson) => card(lesson, stateOf(draftName(id, lesson.folder), stored)))}
      </ol>
      <p class="muted">
        Your work is saved in this browser as you type; export it to hand it in or to move it.
        ${id === shippedId ? aboutShipped : ''}
      </p>
    </div>`
  }
}

async function chooseWork(): Promise<string | undefined> {
  const file = await chooseFile('.json,application/json')
  return file && importWork(file)
}

customElements.define('sheen-course-contents', ContentsPage)
