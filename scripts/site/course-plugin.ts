import type { Plugin } from 'vite'
import { writeHandout } from '../../src/course/handout.js'
import { readCourse, shippedFolder } from '../../src/course/teaching/read-course.js'

const handout = (): string => writeHandout(readCourse(shippedFolder))

/** The shipped course is the site's `course.json`, which a teacher's site replaces. */
export const shippedCourse: Plugin = {
  name: 'sheen-course',
  configureServer: ({ middlewares }) => void middlewares.use('/course.json', (_, response) => response.end(handout())),
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'course.json', source: handout() })
  },
}
