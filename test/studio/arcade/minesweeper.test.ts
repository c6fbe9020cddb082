import { readFileSync } from 'node:fs'
import type { BrowserContextOptions, Locator, Page } from 'playwright-core'
import { allCells, type Cell } from 'sheen'
import { dig, newBoard, showBoard, showMines, type World } from 'sheen/minesweeper'
import { expect, test } from 'vitest'
import { pointOf } from '../../games/minesweeper/support.js'
import { startServer } from '../../match/support.js'
import { brokenStorage } from '../../support/arcade.js'
import { useChromium } from '../../support/chromium.js'
import { siteFolder as site } from '../../support/site.js'

const newPage = useChromium()

async function open(query: string, options: BrowserContextOptions = {}, setUp?: string): Promise<Page> {
  const { url } = await startServer({ site })
  const page = await newPage({ viewport: { width: 1200, height: 900 }, ...options })
  if (setUp) await page.addInitScript(setUp)
  await page.goto(`${url}#/minesweeper?${query}`)
  await canvas(page).waitFor()
  return page
}

const canvas = (page: Page): Locator => page.locator('sheen-frame canvas')
const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true })
const speech = (page: Page) => (): Promise<string> => page.locator('sheen-frame [role=status]').innerText()
const notice = (page: Page): Promise<string> => page.getByRole('alert').innerText()
const scores = (page: Page) => (): Promise<number> => page.getByRole('button', { name: /^Watch/ }).count()
const view = (page: Page) => async (): Promise<string> => showBoard((await worldOf(page)).board)

const worldOf = (page: Page): Promise<World> =>
  page.locator('sheen-frame').evaluate((frame) => {
    const { world } = (frame as unknown as { player: { run: { world: World } } }).player.run
    return { ...world, past: [] }
  })

async function placeOf(page: Page, cell: Cell): Promise<[number, number]> {
  const box = (await canvas(page).boundingBox())!
  const [x, y] = pointOf(cell, await worldOf(page))
  return [box.x + box.width / 2 + x, box.y + box.height / 2 - y]
}

const click = async (page: Page, cell: Cell): Promise<void> => page.mouse.click(...(await placeOf(page, cell)))

const small = 'width=5&height=4&mines=3'

async function win(page: Page): Promise<void> {
  if ((await worldOf(page)).board.field.kind === 'unlaid') await click(page, [0, 0])
  const { board } = await worldOf(page)
  const [mines, seen] = [showMines(board).split('\n'), showBoard(board).split('\n')]
  for (const [x, y] of allCells(board)) if (mines[y]![x] === '.' && seen[y]![x] === '.') await click(page, [x, y])
  await expect.poll(speech(page)).toMatch(/^Cleared in/)
}

async function paste(page: Page, section: string, field: string, text: string, submit: string): Promise<void> {
  if (!(await button(page, submit).isVisible())) await page.getByText(section, { exact: true }).click()
  await page.locator(`textarea[name=${field}]`).fill(text)
  await button(page, submit).click()
}

test('a seeded game survives a reload, is won, ranks beside a score from another tab, and can be watched', async () => {
  const page = await open(`${small}&seed=7`)
  const other = await page.context().newPage()
  await other.goto(page.url().replace('seed=7', 'seed=8'))
  await canvas(other).waitFor()
  await page.bringToFront()

  await click(page, [0, 0])
  const opened = showBoard(dig([0, 0], newBoard({ width: 5, height: 4, mines: 3 }, 7)))
  expect(await view(page)()).toBe(opened)
  await page.reload()
  await canvas(page).waitFor()
  expect(await view(page)()).toBe(opened)
  await win(page)
  await other.bringToFront()
  await win(other)
  for (const tab of [page, other]) await expect.poll(scores(tab)).toBe(2)

  await button(other, 'New game').click()
  await other
    .getByRole('button', { name: /^Watch/ })
    .first()
    .click()
  await expect.poll(speech(other)).toMatch(/^Cleared in/)
})

test('hints, probabilities and autoplay come from the worker, and the assisted win does not rank', async () => {
  const page = await open('firstClick=no-guess&seed=3')
  await page.keyboard.press('Space')
  await page.keyboard.press('h')
  await expect.poll(speech(page)).toMatch(/, so row \d, column \d is safe\.$/)
  await button(page, 'Probabilities').click()
  await expect.poll(async () => (await worldOf(page)).help.odds?.turn).toBe(1)
  await button(page, 'Autoplay').click()
  await expect.poll(speech(page)).toMatch(/^Cleared in .* Not ranked: you used .*autoplay\.$/)
  expect(await scores(page)()).toBe(0)
})

test('boards go in and out as MBF and text, the 1.5-click works, and a loss gets its verdict', async () => {
  const page = await open('')
  await paste(page, 'Import or export a board', 'board', '..x', 'Play this board')
  expect(await notice(page)).toContain('Line 1 of the board has "x"')

  const mbf = Buffer.from([4, 3, 0, 2, 3, 0, 1, 2])
  await page.locator('input[type=file][accept*=mbf]').setInputFiles({ name: 'small.mbf', mimeType: '', buffer: mbf })
  await expect.poll(view(page)).toBe('....\n....\n....')
  await canvas(page).scrollIntoViewIfNeeded()
  await click(page, [0, 1])
  await page.mouse.move(...(await placeOf(page, [1, 2])))
  await page.mouse.down({ button: 'right' })
  await page.mouse.move(...(await placeOf(page, [0, 1])))
  await page.mouse.down()
  await page.mouse.up()
  await page.mouse.up({ button: 'right' })
  expect(await view(page)()).toBe('001.\n112.\n1F..')
  await click(page, [3, 0])
  await expect.poll(speech(page)).toMatch(/^Hit a mine .* existed/)

  const exported = async (name: string): Promise<Buffer> => {
    if (!(await button(page, name).isVisible())) await page.getByText('Import or export a board').click()
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()])
    return readFileSync(await download.path())
  }
  expect(await exported('Export MBF')).toEqual(mbf)
  expect(String(await exported('Export text'))).toBe('...*\n....\n.*..\n')
})

test('a pasted position is analysed, and a custom board gets an address', async () => {
  const page = await open('width=4&height=1&mines=1')
  await paste(page, 'Analyse a position', 'position', '.1..', 'Analyse')
  await expect.poll(async () => (await worldOf(page)).help.odds).toMatchObject({ own: { 0: 50, 2: 50 }, elsewhere: 0 })

  await page.getByText('Custom board').click()
  await page.getByLabel('Mines', { exact: true }).fill('4')
  await button(page, 'Play').click()
  expect(await notice(page)).toContain('should be a whole number from 0 to 3')
  await page.getByLabel('Height').fill('2')
  await button(page, 'Play').click()
  await expect.poll(view(page)).toBe('....\n....')
  expect(page.url()).toContain('height=2')
})

test('on a phone, a tap digs, a long press flags, a drag pans and a pinch zooms', async () => {
  const page = await open('level=expert&seed=1', {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
  })
  const screen = await page.context().newCDPSession(page)
  const touch = (
    type: 'touchStart' | 'touchMove' | 'touchEnd',
    ...points: (readonly [number, number])[]
  ): Promise<unknown> =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) })

  await touch('touchStart', await placeOf(page, [12, 5]))
  await expect.poll(speech(page)).toMatch(/^Flagged row 6, column 13/)
  await touch('touchEnd')
  const [x, y] = await placeOf(page, [15, 8])
  await page.touchscreen.tap(x, y)
  await expect.poll(speech(page)).toMatch(/^Opened/)

  const before = await worldOf(page)
  await Promise.all([touch('touchStart', [x, y]), touch('touchMove', [x - 60, y]), touch('touchEnd')])
  await expect.poll(async () => (await worldOf(page)).camera.focus[0]).toBeGreaterThan(before.camera.focus[0] + 1)
  await Promise.all([
    touch('touchStart', [x - 30, y], [x + 30, y]),
    touch('touchMove', [x - 60, y], [x + 60, y]),
    touch('touchEnd'),
  ])
  await expect.poll(async () => (await worldOf(page)).camera.zoom).toBeCloseTo(2 * before.camera.zoom, 0)
  expect((await worldOf(page)).clicks).toBe(before.clicks)
})

test('full storage costs a notice and not the game', async () => {
  const page = await open(`${small}&seed=7`, {}, brokenStorage.full)
  await win(page)
  expect(await notice(page)).toMatch(/storage/i)
})
