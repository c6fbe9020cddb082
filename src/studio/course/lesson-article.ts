import { html, nothing, type TemplateResult } from 'lit'
import { entryOf, type Course, type Lesson } from '../../course/lesson.js'
import { shownName } from '../../course/paths.js'
import { highlight } from '../ui/highlight.js'
import { lessonText } from './lesson-text.js'

export const lessonAfter = ({ lessons }: Course, lesson: Lesson): Lesson | undefined =>
  lessons[lessons.indexOf(lesson) + 1]

/** A lesson's text, its hints, and its solution if students may see that. */
export function lessonArticle(course: Course, lesson: Lesson, tryLine: (line: string) => void): TemplateResult {
  const { number, title, goal, text, hints, solution = {} } = lesson
  const next = lessonAfter(course, lesson)
  const prose = (markdown: string): unknown => lessonText(markdown, lesson, tryLine)
  const help = [
    ...hints.map((hint, index) => [`Hint ${index + 1}`, prose(hint)]),
    ...Object.entries(solution).map(([path, code]) => [
      path === entryOf(lesson) ? 'A solution' : `A solution for ${shownName(path, entryOf(lesson))}`,
      html`<pre tabindex="0">${highlight(code)}</pre>`,
    ]),
  ]
  return html`<article slot="side" tabindex="0" aria-label="Lesson">
    <nav class="row" aria-label="Lessons">
      <a href="#/course">All lessons</a><span class="muted">Lesson ${number} of ${course.lessons.at(-1)!.number}</span>
      ${next ? html`<a href="#/course/${next.number}">Next</a>` : html`<a href="#/playground">Playground</a>`}
    </nav>
    <h1>${title}</h1>
    <div class="goal">${prose(goal)}</div>
    ${prose(text)} ${help.length > 0 ? html`<h2>Stuck?</h2>` : nothing}
    ${help.map(
      ([summary, body]) =>
        html`<details>
          <summary>${summary}</summary>
          ${body}
        </details>`,
    )}
  </article>`
}
