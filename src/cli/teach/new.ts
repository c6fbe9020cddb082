import { basename, resolve } from 'node:path'
import { tsconfig } from '../../course/teaching/project.js'
import { scaffoldProject, templateFiles } from '../../node/scaffold.js'
import { neededArgument } from '../arguments.js'
import type { CliCommand } from '../command.js'
import { quoted, say } from '../output.js'

const scripts = { start: 'sheen teach preview .', test: 'sheen teach test .' }

export const command: CliCommand = {
  summary: "Make a course's folder, with one worked lesson",
  usage: 'sheen teach new COURSE',
  options: {},
  async run(args) {
    const folder = neededArgument(args, 'a folder', 'sheen teach new my-course')
    const name = basename(resolve(folder))
    const title = name.replace(/[-_\s]+/g, ' ').replace(/^./u, (first) => first.toUpperCase())
    const about = `# ${title}\n\nId: ${name}\n\nWrite a game as pure functions, one lesson at a time.\n`
    scaffoldProject(
      folder,
      new Map([...templateFiles('course'), ['course.md', about], ['tsconfig.json', tsconfig]]),
      scripts,
    )
    say(
      `Made a course in ${folder}. Its README.md says what each file is. To see it as you write:\n\n  cd ${quoted(folder)}\n  npm install\n  npm start`,
    )
    return 0
  },
}
