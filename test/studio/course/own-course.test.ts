import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import type { Page } from 'playwright-core'
import { expect, it, onTestFinished } from 'vitest'
import { writeWork } from '../../../src/course/work.js'
import { built, builtCommand, folderWith } from '../../cli/harness.js'
import { useChromium } from '../../support/chromium.js'
import { bounce } from '../../support/lessons.js'
import { withoutTypes, write } from '../../support/playground.js'
import { serveStatic } from '../../support/site.js'

const newPage = useChromium()
const options = { viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' }
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click()
const expectText = (page: Page, selector: string) =>
  expect.poll(() => page.locator(selector).last().textContent(), { timeout: 60_000 })

const text = bounce['course/01-bounce/lesson.md'].replace('The world', '![A dot](dot.svg) An Array<b>. The world')
const course = {
  ...bounce,
  'course/course.md': '# Balls\nId: balls',
  'course/01-bounce/lesson.md': text,
  'course/01-bounce/dot.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>',
}
const ball = course['course/01-bounce/solution.ts']

it("takes a lesson of a teacher's site, in two files, and says Passed only of the code that passed", async () => {
  const at = folderWith(course)
  await built(at(), 'teach site course --out site')
  const host = await serveStatic(at('site'))
  onTestFinished(host.close)
  const page = await newPage(options)
  await page.goto(host.url)
  await page.getByText('Begin with lesson 1').click()
  await expectText(page, 'article').toMatch(/An Array<b>\.(?![^]*A solution)/)
  await expect.poll(() => page.getByAltText('A dot').evaluate((image) => image.naturalWidth)).toBe(7)

  await write(
    page,
    `import { Moving } from './moving'\n${ball.replace('world.speed * seconds', 'Moving.by(world.speed, seconds)')}`,
  )
  await press(page, 'New file')
  await page.getByLabel('File name').fill('moving')
  await press(page, 'Add the file')
  const moving = (body: string) => `export namespace Moving { export const by = (speed, seconds: number) => ${body} }`
  await write(page, moving('Math.abs(speed) * seconds'))
  await press(page, 'Run the checks')
  await expectText(page, '.mismatch code').toMatch(/^move\(1, { speed: -\d, x: 0 }\)/)
  await write(page, moving('speed * seconds'))
  await press(page, 'Run the checks')
  await expectText(page, '.checks [role=status]').toContain('3 of 3')
  await expectText(page, '.type-errors').toMatch(/1 type error\s+moving\.ts:1:\d+: Parameter 'speed'/)

  await page.goto(host.url)
  await expectText(page, '.card').toContain('✓ Passed')
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export my work')])
  await download.saveAs(at('ann.json'))
  expect((await built(at(), 'grade ann.json --from course')).text).toContain('ann: 5 of 5. Lesson 1 has 1 type error')

  writeFileSync(at('other.json'), writeWork({ drafts: { 'balls:01-bounce': '// other' }, passed: [] }))
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Import')])
  await chooser.setFiles(at('other.json'))
  await expectText(page, '.card').toContain('Changed since it passed')
})

it("follows a teacher's saves in the preview, through a broken file", async () => {
  const at = folderWith(course)
  const server = spawn(process.execPath, [builtCommand, 'teach', 'preview', at('course')])
  onTestFinished(() => void server.kill())
  const [printed] = await once(server.stdout, 'data')
  const page = await newPage(options)
  await withoutTypes(page)
  await page.goto(`${/http:\S+/.exec(printed)}#/course/1`)
  await expectText(page, '.notice').toContain('Next, write move')
  await press(page, 'Show the solution')
  await expectText(page, '[data-step]').toMatch(/step [1-9]\d/)

  const save = (name: string, change: (text: string) => string) =>
    writeFileSync(at(`course/01-bounce/${name}`), change(readFileSync(at(`course/01-bounce/${name}`), 'utf8')))
  save('lesson.md', () => '# Untitled')
  await expectText(page, '[role=alert]').toContain('has no line that starts "Goal:"')
  save('lesson.md', () => text.replace('A bouncing ball', 'A new title'))
  await expectText(page, 'article h1').toBe('A new title')
  save('solution.ts', (code) => `// newer\n${code}`)
  await expectText(page, '.cm-content').toContain('// newer')
})
