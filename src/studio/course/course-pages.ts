import * as E from 'fp-ts/lib/Either.js'
import { html } from 'lit'
import { keyed } from 'lit/directives/keyed.js'
import { layoutSlot } from '../playground/workbench-layout.js'
import { problemPage, type Page } from '../ui/problem.js'
import { siteCourse } from './site-course.js'

/** The list of lessons, or the lesson with a number. The editor is fetched only for a lesson. */
export async function coursePage(number: string, link: string | undefined): Promise<Page> {
  const read = await siteCourse()
  if (E.isLeft(read))
    return {
      title: 'Course',
      content: problemPage('The course cannot be read', read.left, ['Read the guide', '#/manual/courses']),
    }
  const course = read.right
  if (number === '') {
    await import('./contents-page.js')
    return { title: 'Course', content: html`<sheen-course-contents .course=${course}></sheen-course-contents>` }
  }
  const lesson = course.lessons.find((candidate) => candidate.number === Number(number))
  if (!lesson) {
    const sentence = `There is no lesson "${number}"; choose one from the list.`
    return { title: 'Not found', content: problemPage('No such lesson', sentence, ['See the lessons', '#/course']) }
  }
  const [work, layout] = await Promise.all([
    import('./lesson-draft.js').then(({ openLesson }) => openLesson(course, lesson, link)),
    layoutSlot('lesson').open(),
    import('./lesson-page.js'),
  ])
  const page = html`<sheen-lesson .course=${course} .lesson=${lesson} .work=${work} .layout=${layout}></sheen-lesson>`
  return { title: `${lesson.number}. ${lesson.title}`, content: html`${keyed(work, page)}` }
}
