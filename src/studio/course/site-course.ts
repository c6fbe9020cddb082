// The course that this site holds.

import * as E from 'fp-ts/lib/Either.js'
import { readHandout } from '../../course/handout.js'
import type { Course } from '../../course/lesson.js'
import { courseSite } from '../ui/course-site.js'

const previewMilliseconds = 600
/** How a preview's server says that the teacher's files are not a course just now. */
const unreadable = 422

let latest: { readonly text: string; readonly course: E.Either<string, Course> } | undefined
let following: number | undefined

/** Fetches the course, and says whether it has changed. */
async function fetchCourse(): Promise<boolean> {
  const response = await fetch('course.json')
  if (!response.ok && response.status !== unreadable) throw new Error(`course.json gave ${response.status}.`)
  const text = await response.text()
  if (text === latest?.text) return false
  latest = { text, course: response.ok ? readHandout('The course', text) : E.left(text) }
  return true
}

/** Shows the page that is open again, as it would be now. */
export const reopenPage = (): unknown => dispatchEvent(new HashChangeEvent('hashchange'))

async function follow(): Promise<void> {
  if ((await fetchCourse().catch(() => false)) && /^#?\/?(course|$)/.test(location.hash)) reopenPage()
  following = window.setTimeout(follow, previewMilliseconds)
}

/** It rejects if the course cannot be fetched. */
export async function siteCourse(): Promise<E.Either<string, Course>> {
  if (!latest) await fetchCourse()
  if (courseSite?.isPreview) following ??= window.setTimeout(follow, previewMilliseconds)
  return latest!.course
}
