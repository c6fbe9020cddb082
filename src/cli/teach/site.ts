import { countText } from '../../core/errors/list-text.js'
import { forStudents } from '../../course/teaching/hand-out.js'
import { readCourse } from '../../course/teaching/read-course.js'
import { checkSiteFolder, writeSite } from '../../course/teaching/site.js'
import { neededArgument, neededOption } from '../arguments.js'
import { builtSite } from '../built-site.js'
import type { CliCommand } from '../command.js'
import { solutionsOption } from '../course-options.js'
import { say } from '../output.js'

const example = 'sheen teach site my-course --out site'

export const command: CliCommand = {
  summary: 'Write a course as a static site, where students need only a browser',
  usage: 'sheen teach site COURSE --out DIR [--solutions]',
  options: { out: { type: 'string', short: 'o', help: 'the folder to write' }, solutions: solutionsOption },
  async run(args) {
    const folder = neededArgument(args, "the course's folder", example)
    const out = neededOption(args, 'out', example)
    const course = readCourse(folder)
    checkSiteFolder(out)
    writeSite(builtSite(), await forStudents(course, args.values.solutions === true), out)
    say(`Wrote a site of ${countText(course.lessons.length, 'lesson')} in ${out}. Put that folder on any web host.`)
    return 0
  },
}
