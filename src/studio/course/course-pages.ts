import { html } from 'lit'
import { keyed } from 'lit/directives/keyed.js'
import { problemPage, type Page } from '../ui/problem.js'
import { draftSlot } from '../playground/drafts.js'
import { layoutSlot } from '../playground/workbench-layout.js'
import { lessons } from './lessons.js'

/** The list of lessons, or the lesson with a number. The editor is fetched only for a lesson. */
export async function coursePage(number: string, link: string | undefined): Promise<Page> {
  if (number === '') {
    await import('./contents-page.js')
    return { title: 'Course', content: html`<sheen-course-contents></sheen-course-contents>` }
  }
  const lesson = lessons.find((candidate) => candidate.number === Number(number))
  if (!lesson) {
    const sentence = `There is no lesson "${number}"; choose one from the list.`
    return { title: 'Not found', content: problemPage('No such lesson', sentence, ['See the lessons', '#/course']) }
  }
  const [draft, layout] = await Promise.all([
    draftSlot(lesson.folder).open(),
    layoutSlot('lesson').open(),
    import('./lesson-page.js'),
  ])
  const page = html`<sheen-lesson .lesson=${lesson} .draft=${draft} .layout=${layout} .link=${link}></sheen-lesson>`
  return { title: `${lesson.number}. ${lesson.title}`, content: html`${keyed(draft, page)}` }
}
