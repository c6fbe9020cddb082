import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Page } from 'playwright-core'
import { expect, it, onTestFinished } from 'vitest'
import { writeLink } from '../../../src/studio/playground/link.js'
import { pressButton } from '../../support/arcade.js'
import { useChromium } from '../../support/chromium.js'
import { mains } from '../../support/lessons.js'
import { boxOfPixels, clickGame, withoutTypes, write } from '../../support/playground.js'
import { root } from '../../support/program.js'
import { useSite } from '../../support/site.js'

const newPage = useChromium()
const site = useSite()
const [laptop, phone] = [
  { viewport: { width: 1366, height: 768 } },
  { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
]
const frames = '.screen > canvas'

async function open(route: string, device = laptop): Promise<Page> {
  const page = await newPage({ serviceWorkers: 'block', ...device })
  await page.context().addInitScript(`sounds = 0
    const { start } = AudioBufferSourceNode.prototype
    AudioBufferSourceNode.prototype.start = function (...args) { sounds++; start.apply(this, args) }`)
  await withoutTypes(page)
  await page.goto(site(route))
  return page
}

const openTab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true }).click()
const expectText = (page: Page, selector: string) => expect.poll(() => page.locator(selector).last().textContent())
const stepInView = async (page: Page) => Number(await page.getByRole('slider', { name: 'Step' }).inputValue())

it("makes the manual's first game, downloads it as one page, and imports that again", async () => {
  const [world, main] = [...readFileSync(`${root}docs/playground.md`, 'utf8').matchAll(/```text\n(.*?)```/gs)]
  const page = await open('#/playground/projects')
  await pressButton(page, 'New project')
  await page.getByLabel('Project name').fill('Catch')
  await write(page, main[1])
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), pressButton(page, 'Upload')])
  const file = (name: string, from: string) => ({
    name,
    mimeType: '',
    buffer: readFileSync(`${root}docs/files/${from}`),
  })
  await chooser.setFiles([file('hero.png', 'ship.png'), file('coin.wav', 'blip.wav')])
  await page.getByRole('button', { name: 'coin.wav', exact: true }).waitFor()
  await pressButton(page, 'New file')
  await page.getByLabel('File name').fill('world')
  await pressButton(page, 'Add')
  await page.locator('.cm-focused').waitFor()
  await page.keyboard.insertText(world[1])

  async function expectToPlay(shown: string, played: string) {
    // Brighter than the starter's background, whose last frame stays until this game has drawn.
    const top = async () => (await boxOfPixels(page, shown, 400, 'r + g + b > 150')).top
    await expect.poll(top).toBeGreaterThan(120)
    await clickGame(page, played, 400, [0, 120])
    await expect.poll(top).toBeLessThan(60)
    await expect.poll(() => page.evaluate('sounds')).toBe(1)
  }
  await expectToPlay(frames, '.room canvas')

  const folder = mkdtempSync(join(tmpdir(), 'sheen-page-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  await pressButton(page, 'Download')
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('One HTML file').click()])
  await download.saveAs(join(folder, 'catch.html'))
  await page.goto(pathToFileURL(join(folder, 'catch.html')).href)
  await expectToPlay('canvas', 'canvas')

  await page.goto(site('#/playground/projects'))
  await pressButton(page, 'Delete Catch')
  await pressButton(page, 'Undo')
  const [importer] = await Promise.all([page.waitForEvent('filechooser'), pressButton(page, 'Import')])
  await importer.setFiles(join(folder, 'catch.html'))
  await expect.poll(() => page.locator('.card h2').allTextContents()).toEqual(['Catch 2', 'Catch'])
  await page.getByText('Catch 2', { exact: true }).click()
  await expectToPlay(frames, '.room canvas')
})

it("draws in a project's own font", async () => {
  const code = `import { display, inWindow, label, white } from 'sheen'
    display(inWindow('', [400, 400]), white, label(100, 'IIII', { font: 'bold.woff2' }))`
  const ink = async (assets) => {
    const page = await open(`#/playground?share=${writeLink({ code, assets })}`)
    await page.locator('.room canvas').waitFor()
    return boxOfPixels(page, frames, 400, 'r < 128')
  }
  const [plain, own] = [
    await ink({}),
    await ink({ 'bold.woff2': readFileSync(`${root}assets/fonts/sans-bold-italic.woff2`) }),
  ]
  expect(own.right - own.left).toBeGreaterThan(plain.right - plain.left + 5)
})

const jumper = `import * as s from 'sheen'
import type { GameEvent } from 'sheen'
const power = 200
type World = { y: number; speed: number }
const floor = s.translate(0, -20, s.rectangleSolid(400, 20))
const render = ({ y }: World) => s.pictures([floor,
  s.translate(0, y, s.color(s.blue, s.circleSolid(10)))])
const handle = (event: GameEvent, world: World) =>
  event.kind === 'key' && event.state === 'down' ? { y: 1, speed: power } : world
const update = (seconds: number, { y, speed }: World) =>
  y <= 0 ? { y: 0, speed: 0 } : { y: y + speed * seconds, speed: speed - 400 * seconds }
s.play(s.fitted('Jump', [400, 400]), s.white, 60, { y: 0, speed: 0 }, render, handle, update)`

it('shows a jump ahead, follows a dragged number, points at lines, compares branches and links to the moment', async () => {
  const inputs = { format: 1, game: 'Jump', options: null, seed: 1, length: 71, position: 5 }
  const modifiers = { shift: false, ctrl: false, alt: false, meta: false }
  const key = { kind: 'key', key: ' ', code: 'Space', state: 'down', modifiers, at: [0, 0] }
  const page = await open(
    `#/playground?share=${writeLink({ code: jumper, inputs: { ...inputs, inputs: [10, key, 60] } })}`,
  )
  const peak = async () => Math.round((await boxOfPixels(page, frames, 400, 'r + g + b < 740')).top / 10) * 10
  await expect.poll(peak).toBe(60)

  await page.locator('.tunable').first().click()
  const grip = await page.locator('.grip').boundingBox()
  await page.mouse.move(grip.x + 9, grip.y + 9)
  await page.mouse.down()
  await page.mouse.move(grip.x + 84, grip.y + 9, { steps: 5 })
  await expect.poll(peak).toBeGreaterThanOrEqual(120)
  await page.mouse.up()
  await page.getByLabel('Trails').selectOption('No trails')
  await expect.poll(peak).toBe(10)
  expect(await stepInView(page)).toBe(5)

  await openTab(page, 'Picture')
  await pressButton(page, 'Point at a shape')
  await clickGame(page, '.room canvas', 400, [0, 0])
  await expectText(page, '.cm-line.marked').toContain('circleSolid')
  await clickGame(page, '.room canvas', 400, [100, -20])
  await expectText(page, '.cm-line.marked').toContain('const floor')

  await pressButton(page, 'Play on')
  await expect.poll(() => stepInView(page)).toBeGreaterThan(15)
  await pressButton(page, 'Stop time')
  await openTab(page, 'Branches')
  await expect.poll(() => page.locator('figcaption').count()).toBe(2)
  await openTab(page, 'World')
  await expectText(page, 'sheen-debugger [role=tabpanel]').toMatch(/speed\s*0/)

  const step = await stepInView(page)
  await pressButton(page, 'Copy link')
  const other = await open(new URL(await page.getByLabel('Link', { exact: true }).inputValue()).hash)
  await other.getByRole('button', { name: 'Play on' }).waitFor()
  expect(await stepInView(other)).toBe(step)
})

it('remixes Minesweeper, with room for it on a laptop, and runs it in a duplicated tab', async () => {
  const page = await open('#/minesweeper')
  await page.getByRole('link', { name: 'Remix' }).click()
  await page.getByRole('button', { name: 'view.ts', exact: true }).waitFor()
  await expect.poll(() => page.locator(frames).getAttribute('aria-label')).toMatch(/mines/i)
  const { width, height } = await page.locator('.room').boundingBox()
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(400)

  // A page that is opened by a script gets a copy of the session's storage, as a duplicate does.
  const [duplicate] = await Promise.all([page.waitForEvent('popup'), page.evaluate('void open(location.href)')])
  await expect.poll(() => duplicate.locator(frames).getAttribute('aria-label')).toMatch(/mines/i)
})

it("holds a lesson's time while a todo shows, and leaves its code room beside failed checks", async () => {
  const page = await open('#/course/2')
  await expectText(page, '.notice').toContain('angleAt')
  await pressButton(page, 'Run the checks')
  await expectText(page, '.checks [role=status]').toMatch(/^\d of/)
  expect(await stepInView(page)).toBe(0)
  const heights = await page.locator('.cm-line').evaluateAll((lines) => lines.map((line) => line.clientHeight))
  expect(Math.max(...heights)).toBeLessThan(1.5 * Math.min(...heights))
  expect((await page.locator('.cm-scroller').boundingBox()).height / heights[0]).toBeGreaterThan(15)
  await write(page, mains[1].solution)
  await expect.poll(() => stepInView(page)).toBeGreaterThan(0)
})

it("takes a link's code and inputs as the draft on a phone, and undoes that", async () => {
  const page = await open('#/course/2', phone)
  await openTab(page, 'Code')
  await write(page, '// mine')
  const inputs = { format: 1, game: 'An animation', options: null, seed: 1, length: 90, position: 40, inputs: [90] }
  await page.goto(site(`#/course/2?share=${writeLink({ code: mains[1].solution, inputs })}`))
  await expect.poll(() => stepInView(page)).toBe(40)
  await openTab(page, 'Code')
  await pressButton(page, 'Make it my draft')
  await openTab(page, 'Game')
  expect(await stepInView(page)).toBe(40)
  await openTab(page, 'Code')
  await page.getByRole('status').getByRole('button', { name: 'Undo' }).click()
  await expectText(page, '.cm-content').toBe('// mine')
  expect(await page.evaluate('document.documentElement.scrollHeight')).toBeLessThanOrEqual(844)
})
