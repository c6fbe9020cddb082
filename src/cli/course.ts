import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { countText } from '../core/errors/list-text.js'
import { entryOf, type Course } from '../course/lesson.js'
import { forStudents } from '../course/teaching/hand-out.js'
import {
  checksFileOf,
  courseInProject,
  frontPage,
  lessonFiles,
  projectFiles,
  workflowFiles,
} from '../course/teaching/project.js'
import { isFolder, readText, writeWhole } from '../node/files.js'
import { scaffoldProject, writeFiles } from '../node/scaffold.js'
import { neededArgument } from './arguments.js'
import { Failure, type CliCommand } from './command.js'
import { chosenCourse, chosenLessons, fromOption, solutionsOption } from './course-options.js'
import { say } from './output.js'

const scripts = { start: 'vite', test: 'sheen check' }

/** A teacher's course may be made from these, so the copy of Sheen in their handout has none of them. */
const holdSolutions = /^(lessons\/|templates\/course\/|dist\/site\/course\.json$)/

export const command: CliCommand = {
  summary: 'Write a course as a project for your own editor',
  usage: 'sheen course DIR [--from COURSE] [--lesson N] [--solutions] [--workflow]',
  options: {
    from: fromOption,
    lesson: { type: 'string', help: 'write only this lesson, or add it to a project' },
    solutions: solutionsOption,
    workflow: { type: 'boolean', help: 'add a GitHub Actions workflow that runs the checks' },
  },
  async run(args) {
    const folder = neededArgument(args, 'a folder', 'sheen course my-course')
    const isShipped = args.values.from === undefined
    const earlier = isFolder(folder) ? courseInProject(folder) : undefined
    if (earlier && isShipped)
      throw new Failure(`"${folder}" holds "${earlier.title}"; to add to it, name that course's folder with --from.`)
    const whole = chosenCourse(args)
    if (earlier && earlier.id !== whole.id)
      throw new Failure(`"${folder}" holds another course, "${earlier.title}"; choose a new folder.`)

    const has = (path: string): boolean => existsSync(join(folder, path))
    const lessons = chosenLessons(args, whole).filter((lesson) => !has(entryOf(lesson)))
    if (!lessons[0])
      throw new Failure(
        `"${folder}" already has that work, so nothing was written; to start again, choose a new folder.`,
      )
    const course = await forStudents({ ...whole, lessons }, isShipped || args.values.solutions === true)
    const files = [
      ...course.lessons.flatMap((lesson) => [
        ...lessonFiles(lesson),
        ...(isShipped ? [] : [checksFileOf(course, lesson)]),
      ]),
      ...(args.values.workflow ? workflowFiles : []),
    ]

    const isBegun = earlier !== undefined || whole.lessons.some((lesson) => isShipped && has(lesson.folder))
    if (isBegun) writeFiles(folder, new Map(files.filter(([path]) => !has(path))))
    else if (isShipped) scaffoldProject(folder, new Map([...projectFiles(whole), ...files]), scripts)
    else scaffoldProject(folder, new Map([...projectFiles(course), ...files]), scripts, holdSolutions)
    if (earlier) renewFrontPage(folder, earlier)
    say(`Wrote ${countText(lessons.length, 'lesson')}. Begin with ${join(folder, lessons[0].folder, 'README.md')}`)
    if (!isBegun) say('In that project, run npm install once; then npm start shows your game, and npm test checks it.')
    return 0
  },
}

/** Lists the new lessons too, unless someone has changed the page. */
function renewFrontPage(folder: string, earlier: Course): void {
  const path = join(folder, 'index.html')
  if (existsSync(path) && readText(path, 1e6) === frontPage(earlier))
    writeWhole(path, frontPage(courseInProject(folder)!))
}
