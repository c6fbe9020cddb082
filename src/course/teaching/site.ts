// A course as a static site: Sheen's own site, with another `course.json`.

import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isFolder, pathsIn, readText, writeWhole } from '../../node/files.js'
import { idOf, escapeXml } from '../../render/svg/markup.js'
import { isHandout, maxHandoutBytes, writeHandout } from '../handout.js'
import type { Course } from '../lesson.js'

/** The site's front page, marked as a course's. A preview's follows the teacher's edits. */
export function coursePage(site: string, title: string, mode: 'site' | 'preview'): string {
  const head = `<title>${escapeXml(title)}</title>\n    <meta name="sheen-course" content="${mode}" />`
  return readText(join(site, 'index.html'), 1e6).replace(/<title>.*<\/title>/, () => head)
}

/** Throws a sentence if writing a site here would cost anything but an earlier one. */
export function checkSiteFolder(folder: string): void {
  if (!existsSync(folder)) return
  const handout = join(folder, 'course.json')
  const isEmpty = isFolder(folder) && readdirSync(folder).every((name) => name.startsWith('.'))
  if (!isEmpty && !(existsSync(handout) && isHandout(readText(handout, maxHandoutBytes))))
    throw new Error(`"${folder}" is already there and is not a course's site; give the name of a new folder.`)
}

export function writeSite(site: string, course: Course, folder: string): void {
  const handout = writeHandout(course)
  const own = new Map([
    ['course.json', handout],
    ['index.html', coursePage(site, course.title, 'site')],
    // A browser renews its offline copy only when this file changes.
    ['service-worker.js', `${readText(join(site, 'service-worker.js'), 1e6)}// ${idOf(handout)}\n`],
  ])
  for (const path of pathsIn(site)) writeWhole(join(folder, path), own.get(path) ?? readFileSync(join(site, path)))
}
