// A page of feedback for each student, and one about the class. Each stands alone, so that it can be sent as it is.

import { countText } from '../../core/errors/list-text.js'
import { escapeXml } from '../../render/svg/markup.js'
import { marksOf, type Mismatch, type Result } from '../checking/verdict.js'
import type { Graded, GradedLesson } from '../class/grade-class.js'
import type { About, Lesson } from '../lesson.js'
import { figuresOf, type Figure } from './figures.js'
import { hardestChecks, totalOf } from './summary.js'
import { escapeLines } from './tables.js'

const styles = `
:root { color-scheme: light dark; --paper: #f6f4ef; --panel: #fffefb; --ink: #1f2330; --muted: #5b6072; --line: #dcd8cd;
  --accent: #4f4fcb; --good: #17693a; --bad: #b42318 }
@media (prefers-color-scheme: dark) { :root { --paper: #12151d; --panel: #1b1f2b; --ink: #e8eaf2; --muted: #a3a9be;
  --line: #313749; --accent: #a5a5ff; --good: #6fd89a; --bad: #ff9c91 } }
body { max-width: 820px; margin: 0 auto; padding: 28px 16px 48px; background: var(--paper); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
h1, h2 { display: flex; justify-content: space-between; gap: 16px; margin: 0; line-height: 1.25 }
h2 { margin-bottom: 8px; font-size: 18px }
h3 { margin: 14px 0 4px; font-size: 15px }
.marks { flex: none; font-variant-numeric: tabular-nums }
section { margin: 16px 0; padding: 16px 18px; border: 1px solid var(--line); border-radius: 14px; background: var(--panel) }
p { margin: 4px 0 }
a { color: var(--accent) }
ul { margin: 0; padding: 0; list-style: none }
li { position: relative; margin: 6px 0; padding-left: 22px }
li > b { position: absolute; left: 0 }
.muted, figcaption, small { color: var(--muted) }
.passed { color: var(--good) }
.failed { color: var(--bad) }
.figures { display: flex; flex-wrap: wrap; gap: 10px; margin: 6px 0 }
figure { max-width: 100%; margin: 0 }
figure:has(img) { width: min(220px, 50% - 5px) }
figcaption { font-size: 12px; font-weight: 600 }
img { display: block; width: 100%; border-radius: 8px }
code, pre { font: 12.5px/1.3 ui-monospace, Menlo, Consolas, monospace }
pre { margin: 0; padding: 8px 10px; border-radius: 8px; background: var(--paper); white-space: pre-wrap }
table { width: 100%; border-collapse: collapse }
td { padding: 5px 0; border-top: 1px solid var(--line) }
td:last-child { padding-left: 16px; text-align: right; white-space: nowrap }`

const page = (title: string, body: readonly string[]): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8" />
<meta name="generator" content="sheen grade" />
<meta name="viewport" content="width=device-width" />
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'" />
<title>${escapeXml(title)}</title>
<style>${styles}</style>
${body.join('\n')}
</html>
`

const paragraph = (text: string | undefined, kind = 'muted'): string =>
  text ? `<p class="${kind}">${escapeLines(text)}</p>` : ''

const marks = ({ passed, total }: ReturnType<typeof marksOf>): string =>
  `<span class="marks${passed === total ? ' passed' : ''}">${passed} / ${total}</span>`

function figureHtml({ caption, address, text }: Figure): string {
  const picture = address ? `<img alt="${caption}" src="${escapeXml(address)}" />` : ''
  return `<figure><figcaption>${caption}</figcaption>${picture}${text === undefined ? '' : `<pre>${escapeLines(text)}</pre>`}</figure>`
}

const mismatchHtml = (mismatch: Mismatch, lesson: Lesson): string =>
  `<p>For <code>${escapeLines(mismatch.input)}</code></p>${paragraph(mismatch.error, 'failed')}${paragraph(mismatch.note)}
<div class="figures">${figuresOf(mismatch, lesson).map(figureHtml).join('')}</div>`

function resultHtml({ title, weight, isHidden, hasPassed, mismatch }: Result, lesson: Lesson): string {
  const sign = hasPassed
    ? '<b class="passed" role="img" aria-label="Passes">✓</b>'
    : '<b class="failed" role="img" aria-label="Fails">✗</b>'
  const tags = [...(weight === 1 ? [] : [countText(weight, 'mark')]), ...(isHidden ? ['hidden check'] : [])]
  return `<li>${sign}${escapeXml(title)} <small>${tags.join(', ')}</small>${mismatch ? mismatchHtml(mismatch, lesson) : ''}</li>`
}

function lessonHtml({ lesson, verdict: { results, problem, typeErrors } }: GradedLesson): string {
  const types = `<h3>${countText(typeErrors.length, 'type error')}</h3><pre>${escapeLines(typeErrors.join('\n'))}</pre>`
  return `<section><h2><span>${lesson.number}. ${escapeXml(lesson.title)}</span>${marks(marksOf(results))}</h2>
${problem ? paragraph(problem, 'failed') : `<ul>${results.map((result) => resultHtml(result, lesson)).join('\n')}</ul>`}${typeErrors.length > 0 ? types : ''}</section>`
}

const studentPage = (course: About, graded: Graded): string =>
  page(`${graded.name}: ${course.title}`, [
    paragraph(course.title),
    `<h1><span>${escapeXml(graded.name)}</span>${marks(totalOf(graded))}</h1>`,
    ...graded.notes.map((note) => paragraph(note)),
    ...graded.lessons.map(lessonHtml),
  ])

function classPage(course: About, all: readonly Graded[], fileNames: readonly string[]): string {
  const table = (heading: string, rows: readonly (readonly string[])[]): string =>
    rows.length === 0
      ? ''
      : `<section><h2>${heading}</h2><table>${rows.map((cells) => `<tr><td>${cells.join('</td><td>')}</td></tr>`).join('\n')}</table></section>`
  const link = ({ name }: Graded, index: number): string =>
    `<a href="${escapeXml(encodeURIComponent(fileNames[index]!))}">${escapeXml(name)}</a>`
  return page(course.title, [
    paragraph(`${countText(all.length, 'submission')}. This page is for the teacher.`),
    `<h1>${escapeXml(course.title)}</h1>`,
    table(
      'Failed most',
      hardestChecks(all)
        .slice(0, 10)
        .map(({ lesson, title, failed, handedIn }) => [
          `Lesson ${lesson.number}: ${escapeXml(title)}`,
          `${failed} of ${handedIn}`,
        ]),
    ),
    table(
      'Students',
      all.map((graded, index) => [
        link(graded, index) + graded.notes.map((note) => paragraph(note)).join(''),
        marks(totalOf(graded)),
      ]),
    ),
  ])
}

const windowsDevice = /^(con|prn|aux|nul|com\d|lpt\d)$/i

/** A file's name for each student that every system allows, and that no other has in any case of letters. */
export function feedbackFileNames(students: readonly { readonly name: string }[]): readonly string[] {
  const taken = new Set(['index'])
  const isTaken = (name: string): boolean => taken.has(name.toLowerCase()) || windowsDevice.test(name)
  return students.map(({ name }) => {
    const stem = [...(name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? 'student')].slice(0, 60).join('')
    let free = stem
    for (let number = 2; isTaken(free); number++) free = `${stem}-${number}`
    taken.add(free.toLowerCase())
    return `${free}.html`
  })
}

/** The pages by their files' names. */
export function feedbackPages(course: About, all: readonly Graded[]): ReadonlyMap<string, string> {
  const names = feedbackFileNames(all)
  return new Map([
    ['index.html', classPage(course, all, names)],
    ...all.map((graded, index) => [names[index]!, studentPage(course, graded)] as const),
  ])
}
