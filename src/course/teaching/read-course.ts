// Reads a course from its teacher's folder.

import { basename, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { isFolder } from '../../node/files.js'
import { entriesIn } from '../entries.js'
import type { About, Course, WholeLesson } from '../lesson.js'
import { CourseFiles, filesOfLesson } from './lesson-files.js'

/** The folder of the course that comes with Sheen. */
export const shippedFolder: string = fileURLToPath(new URL('../../../lessons/', import.meta.url))

const lessonFolder = /^\d{1,6}-[\p{L}\p{N}_-]+$/u

/** It throws a sentence about the first thing that is wrong. */
export function readCourse(folder: string): Course<WholeLesson> {
  if (!isFolder(folder))
    throw new Error(`There is no folder "${folder}"; name a course's folder, or make one with sheen teach new.`)
  const files = new CourseFiles(entriesIn(folder))
  if (files.find('lesson.md'))
    throw new Error(`"${folder}" is one lesson; name the course's folder, "${join(folder, '..')}".`)
  const folders = new Set(
    files.paths.flatMap((path) => /^[^/]+(?=\/(lesson\.md|(start|solution|checks)\.ts)$)/i.exec(path)?.[0] ?? []),
  )
  const misnamed = [...folders].find((name) => !lessonFolder.test(name) && files.find(`${name}/lesson.md`))
  if (misnamed)
    throw new Error(
      `The folder "${misnamed}" is not named as a lesson is; use a number, a hyphen and a name with no spaces, as in 01-moving.`,
    )

  const names = [...folders].filter((name) => lessonFolder.test(name)).sort((a, b) => parseInt(a, 10) - parseInt(b, 10))
  if (names.length === 0)
    throw new Error(
      `"${folder}" has no lesson, such as 01-moving/lesson.md; name the teacher's own folder of the course.`,
    )
  const lessons: WholeLesson[] = []
  for (const name of names) {
    const number = parseInt(name, 10)
    const previous = lessons.at(-1)
    if (number === previous?.number)
      throw new Error(`Two lessons have the number ${number}; rename the folder ${name}.`)
    const { markdown, ...rest } = filesOfLesson(files, name, previous?.given ?? {})
    lessons.push({ number, folder: name, ...partsOf(name, markdown), ...rest })
  }
  return { ...aboutIn(files.textAt('course.md') ?? '', basename(resolve(folder))), lessons }
}

const titleLine = /^[ \t]*# +(.+)/m

function aboutIn(markdown: string, folderName: string): About {
  const [heading = '', title = folderName] = titleLine.exec(markdown) ?? []
  const [idLine = '', id = folderName] = /^[ \t]*Id[ \t]*:(.+)/im.exec(markdown) ?? []
  return {
    id:
      id
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join('-') ?? 'course',
    title: title.trim(),
    intro: markdown.replace(heading, '').replace(idLine, '').trim(),
  }
}

function partsOf(folder: string, markdown: string): Pick<WholeLesson, 'title' | 'goal' | 'text' | 'hints'> {
  const lacks = (what: string): never => {
    throw new Error(`${folder}/lesson.md has no ${what}; add one at its top.`)
  }
  const [body = '', ...hints] = markdown.split(/^[ \t]*## +Hint\b.*\n/im)
  const [heading, title = ''] = titleLine.exec(body) ?? lacks('line that starts "# ", for its title')
  const [goalLine, goal = ''] = /^[ \t]*Goal[ \t]*:(.+)/im.exec(body) ?? lacks('line that starts "Goal:"')
  return {
    title: title.trim(),
    goal: goal.trim(),
    text: body.replace(heading, '').replace(goalLine, '').trim(),
    hints: hints.map((hint) => hint.trim()),
  }
}
