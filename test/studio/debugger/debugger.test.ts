import { readFileSync } from 'node:fs'
import * as E from 'fp-ts/lib/Either.js'
import type { Page } from 'playwright-core'
import { minesweeper } from 'sheen/minesweeper'
import { replay } from 'sheen/timeline'
import { expect, it } from 'vitest'
import { clickAt, described, openInArcade, pressButton, storedTexts } from '../../support/arcade.js'
import { useChromium } from '../../support/chromium.js'
import { openProgram } from '../../support/program.js'
import { useSite } from '../../support/site.js'

const newPage = useChromium()
const at = useSite()

const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click()
const pane = (page: Page) => page.getByRole('tabpanel').innerText()

/** A user's program, with no word of the debugger in it. A click moves the red dot, and any key counts. */
async function debugProgram(first = '{ dot: [0, 0], keys: 0 }') {
  const page = await newPage()
  await openProgram(
    page,
    `import * as s from 'sheen'
     import { attachDebugger } from 'sheen/studio'
     attachDebugger()
     const render = ({ dot }) => s.pictures([s.translate(-80, 80, s.rectangleSolid(20, 20)), s.translate(...dot, s.color(s.red, s.circleSolid(15)))])
     const handle = (event, world) =>
       event.state !== 'down' ? world : event.kind === 'key' ? { ...world, keys: world.keys + 1 } : { ...world, dot: event.at }
     const effects = (before, after) => (before.keys === after.keys ? [] : [s.store('keys', after.keys)])
     window.game = s.play(s.inElement(document.querySelector('#box'), [200, 200]), s.white, 0, ${first}, render, handle, (_, world) => world, { effects, invariant: (world) => world.keys < 3 || 'too many keys' })`,
    { body: '<div id="box" style="position:absolute;left:0;top:0"></div>' },
  )
  await page.mouse.click(140, 100)
  await page.keyboard.press('a')
  await page.keyboard.press('Backquote')
  await pressButton(page, 'Stop time')
  return page
}

const world = (page: Page) => page.evaluate(() => ({ dot: window.game.world().dot, keys: window.game.world().keys }))

const storedKeys = async (page: Page) => (await storedTexts(page))['sheen/value/game/keys']

it('steps, lists the inputs and marks what the last step changed', async () => {
  const page = await debugProgram()
  await pressButton(page, 'Previous input')
  expect(await pane(page)).toContain('(key a down) changed 1 value')
  expect(await page.locator('.changed').allInnerTexts()).toEqual([expect.stringMatching(/keys 1/)])
  await openTab(page, 'Inputs')
  await page.getByRole('button', { name: /start, with seed/ }).click()
  expect(await world(page)).toEqual({ dot: [0, 0], keys: 0 })
  await page.getByRole('slider').fill('2')
  expect(await world(page)).toEqual({ dot: [40, 0], keys: 0 })
})

it('plays on from the past as a branch, shown beside the other and cut off from storage', async () => {
  const page = await debugProgram()
  await expect.poll(() => storedKeys(page)).toContain('"value":1')
  await page.getByRole('slider').fill('0')
  await pressButton(page, 'Play on')
  for (const key of 'xyz') await page.keyboard.press(key)
  await openTab(page, 'Branches')
  await expect.poll(() => pane(page)).toContain('keys 1 → 3')
  expect(await page.locator('figure').count()).toBe(2)
  expect(await page.locator('.problem').innerText()).toMatch(/invariant is broken at step \d+: too many keys/)
  await openTab(page, 'Inputs')
  await expect.poll(() => page.getByRole('button', { name: /sheen:failed/ }).count()).toBe(3)
  expect(await storedKeys(page)).toContain('"value":1')
})

it('points at a shape without the game seeing it, and goes to the input that last changed it', async () => {
  const page = await debugProgram()
  await openTab(page, 'Picture')
  await pressButton(page, 'Point at a shape')
  await page.mouse.click(145, 100)
  expect(await pane(page)).toMatch(/\(40, 0\)[^]*#ff0000[^]*pictures, number 2 of 2\s+translate\(40, 0\)\s+color/)
  await pressButton(page, 'Go to the input that last changed it')
  await expect.poll(() => pane(page)).toContain('Step 2 changed it: left button down at (40, 0)')
  await pressButton(page, 'Back to the present')
  expect(await world(page)).toEqual({ dot: [40, 0], keys: 1 })
})

it('reads only the opened parts of a world of a million cells', async () => {
  const page = await debugProgram('{ dot: [0, 0], keys: 0, cells: s.makeGrid(1000, 1000, () => 0) }')
  await page.getByRole('button', { name: /^cells/ }).click()
  await page.getByRole('button', { name: /^row 3 / }).click()
  expect(await page.locator('.tree li').count()).toBeLessThan(120)
  expect(await pane(page)).toContain('950 more')
})

it('exports a recording that replays in Node, imports it, and links to a moment', async () => {
  const page = await openInArcade(await newPage({ serviceWorkers: 'block' }), at('#/minesweeper?level=expert&seed=7'))
  await clickAt(page, 10, 10)
  await clickAt(page, -200, 100, 'right')
  await pressButton(page, 'Debugger')
  await pressButton(page, 'Previous input')
  const moment = await described(page)

  const [download] = await Promise.all([page.waitForEvent('download'), pressButton(page, 'Export')])
  const text = readFileSync(await download.path(), 'utf8')
  const game = minesweeper(JSON.parse(text).options)
  expect(E.map((run) => game.describe(run.world))(replay(game, text))).toEqual(E.right(moment))

  await pressButton(page, 'Copy link')
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue()
  expect(
    await described(
      await openInArcade(await newPage({ serviceWorkers: 'block', viewport: { width: 400, height: 700 } }), link),
    ),
  ).toBe(moment)

  async function importFile(contents: string) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), pressButton(page, 'Import')])
    await chooser.setFiles({ name: 'run.json', mimeType: 'application/json', buffer: Buffer.from(contents) })
  }
  await pressButton(page, 'New game')
  await importFile(text.slice(0, 200))
  await page.getByText('This recording is cut short').waitFor()
  await importFile(text)
  await expect.poll(() => described(page)).toBe(moment)
  await pressButton(page, 'Play on')
  expect(await page.evaluate('[player.time.branch.other.seed, player.time.branch.other.length]')).toEqual([
    7,
    JSON.parse(text).length,
  ])
})

it('offers the file when a run is too long for a link', async () => {
  const page = await debugProgram()
  await pressButton(page, 'Play on')
  await page.evaluate(() => {
    for (let n = 0; n < 8000; n++)
      window.game.send({ kind: 'motion', at: [(n * n) % 9973, (n * n * n) % 7919], pointer: 0 })
  })
  await pressButton(page, 'Copy link')
  await expect.poll(() => page.locator('footer').innerText()).toContain('too long for a link')
})
