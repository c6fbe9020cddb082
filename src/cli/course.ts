import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { readLessons } from '../course/grading/folders.js'
import { lessonFiles, projectFiles } from '../course/grading/project.js'
import { scaffoldProject, writeFiles } from '../node/scaffold.js'
import { neededArgument } from './arguments.js'
import { Failure, type CliCommand } from './command.js'
import { chosenLessons } from './lesson-option.js'
import { counted, say } from './output.js'

const scripts = { start: 'vite', test: 'sheen check' }

export const command: CliCommand = {
  summary: 'Write the course as a project for your own editor',
  usage: 'sheen course DIR [--lesson N]',
  options: { lesson: { type: 'string', help: 'write only this lesson, or add it to a project' } },
  async run(args) {
    const folder = neededArgument(args, 'a folder', 'sheen course my-course')
    const course = readLessons()
    const has = (path: string): boolean => existsSync(join(folder, path))
    const lessons = chosenLessons(args, course).filter((lesson) => !has(`${lesson.folder}/main.ts`))
    if (!lessons[0])
      throw new Failure(
        `"${folder}" already has that work, so nothing was written; to start again, choose a new folder.`,
      )
    const files = lessons.flatMap((lesson) => Object.entries(lessonFiles(lesson)))
    const isBegun = course.some((lesson) => has(lesson.folder))
    if (isBegun) writeFiles(folder, new Map(files.filter(([path]) => !has(path))))
    else scaffoldProject(folder, new Map([...Object.entries(projectFiles(course)), ...files]), scripts)
    say(`Wrote ${counted(lessons.length, 'lesson')}. Begin with ${join(folder, lessons[0].folder, 'README.md')}`)
    if (!isBegun) say('In that project, run npm install once; then npm start shows your game, and npm test checks it.')
    return 0
  },
}
