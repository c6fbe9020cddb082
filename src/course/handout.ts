// A course as students get it, in one file: a site's `course.json`, or the `checks.json` of one lesson in a project.

import * as E from 'fp-ts/lib/Either.js'
import * as R from 'fp-ts/lib/ReadonlyRecord.js'
import * as t from 'io-ts'
import { fromBase64, toBase64 } from '../core/decode/bytes.js'
import { decode, wholeNumber } from '../core/decode/decode.js'
import { answersCodec } from './checking/verdict.js'
import type { Course } from './lesson.js'

export const maxHandoutBytes = 200_000_000

const kind = 'sheen-handout'
const files = t.record(t.string, t.string)

const lessonCodec = t.intersection([
  t.type({ number: wholeNumber(0, 1e9), folder: t.string, title: t.string, goal: t.string, text: t.string }),
  t.type({ hints: t.array(t.string), start: files, given: files, assets: files, checks: files }),
  t.union([t.type({ solution: files }), t.type({ answers: answersCodec })]),
])

const courseCodec = t.type({ id: t.string, title: t.string, intro: t.string, lessons: t.array(lessonCodec) })

/** Each field is named, so that nothing of the teacher's goes out by accident. A lesson with answers keeps its solution back. */
export function writeHandout({ id, title, intro, lessons }: Course): string {
  return JSON.stringify({
    format: 1,
    kind,
    id,
    title,
    intro,
    lessons: lessons.map((lesson) => ({
      number: lesson.number,
      folder: lesson.folder,
      title: lesson.title,
      goal: lesson.goal,
      text: lesson.text,
      hints: lesson.hints,
      start: lesson.start,
      given: lesson.given,
      checks: lesson.checks,
      assets: R.map(toBase64)(lesson.assets),
      ...(lesson.answers ? { answers: lesson.answers } : { solution: lesson.solution }),
    })),
  })
}

/** Whether a text is a handout, of any format. */
export const isHandout = (text: string): boolean => text.slice(0, 100).includes(`"${kind}"`)

/** The course in a handout. `subject` names the file. */
export function readHandout(subject: string, text: string): E.Either<string, Course> {
  const damaged = E.left(`${subject} is damaged; get it from your teacher again.`)
  try {
    const data: { readonly format?: unknown; readonly kind?: unknown } = JSON.parse(text.trim())
    if (data.kind !== kind || typeof data.format !== 'number') return damaged
    if (data.format !== 1) return E.left(`${subject} was made by a newer Sheen; update, or reload the page.`)
    const course = decode(courseCodec, subject, data)
    if (E.isLeft(course)) return E.left(`${course.left} Get it from your teacher again.`)
    const lessons = course.right.lessons.map((lesson) => ({ ...lesson, assets: R.map(fromBase64)(lesson.assets) }))
    return E.right({ ...course.right, lessons })
  } catch {
    // It is not JSON, or an asset is not base64.
    return damaged
  }
}
