import { readFileSync } from 'node:fs'
import * as E from 'fp-ts/lib/Either.js'
import type { Page } from 'playwright-core'
import { jawbreaker } from 'sheen/jawbreaker'
import { minesweeper } from 'sheen/minesweeper'
import { record, replay, start } from 'sheen/timeline'
import { describe, expect, it } from 'vitest'
import { clickAt, described, openInArcade, pressButton, storedTexts } from '../../support/arcade.js'
import { useChromium } from '../../support/chromium.js'
import { boxOfPixels } from '../../support/playground.js'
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
       event.name === 'throw' ? event.value.missing : event.state !== 'down' ? world : event.kind === 'key' ? { ...world, keys: world.keys + 1 } : { ...world, dot: event.at }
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

async function typeInRepl(page: Page, line: string): Promise<string> {
  await openTab(page, 'REPL')
  await page.getByLabel('REPL input').fill(line)
  const count = await page.locator('.source').count()
  await pressButton(page, 'Run')
  await page.locator('.source').nth(count).waitFor()
  return page.locator('.entry').last().innerText()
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
  await pressButton(page, 'Close the debugger')
  await page.getByRole('button', { name: 'a branch, with no storage or network' }).waitFor()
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

it('draws trails over a game on the page while time is stopped, as far ahead as is chosen', async () => {
  const page = await newPage()
  await openProgram(
    page,
    `import * as s from 'sheen'
     import { attachDebugger } from 'sheen/studio'
     attachDebugger()
     s.play(s.inWindow('', [400, 400]), s.white, 60, 0, (x) => s.translate(x, 0, s.circleSolid(10)), (_, x) => x, (seconds, x) => x + 50 * seconds)`,
  )
  const right = async () => Math.round((await boxOfPixels(page, 'canvas', 400, 'r + g + b < 740')).right / 10) * 10
  await page.locator('canvas').waitFor()
  await page.keyboard.press('Backquote')
  await pressButton(page, 'Stop time')
  await page.getByRole('slider', { name: 'Step' }).fill('0')
  await expect.poll(right).toBe(160)
  await page.getByLabel('Trails').selectOption('1 s ahead')
  await expect.poll(right).toBe(60)
  await page.getByLabel('Trails').selectOption('No trails')
  await expect.poll(right).toBe(10)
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

  async function importFile(contents: string | Buffer) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), pressButton(page, 'Import')])
    await chooser.setFiles({ name: 'run.json', mimeType: 'application/json', buffer: Buffer.from(contents) })
  }
  await pressButton(page, 'New game')
  await importFile(text.slice(0, 200))
  await page.getByText('This recording is cut short').waitFor()
  await importFile(Buffer.from(`\uFEFF${text}`, 'utf16le'))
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
    for (let n = 0; n < 40_000; n++)
      window.game.send({ kind: 'motion', at: [(n * n) % 99_991, (n * n * n) % 79_999], pointer: 0 })
  })
  await pressButton(page, 'Copy link')
  await expect.poll(() => page.locator('footer').innerText()).toContain('too long for a link')
})

it('keeps two different branches side by side, and goes from one to the other and back', async () => {
  const page = await debugProgram()
  await page.getByRole('slider').fill('0')
  await pressButton(page, 'Play on')
  await page.mouse.click(60, 100)
  await openTab(page, 'Branches')
  await pressButton(page, 'Look at the other branch')
  expect(await world(page)).toEqual({ dot: [40, 0], keys: 1 })
  expect(await pane(page)).toMatch(/The other branch\s+step 5 of 5\s+in view\s+Your branch[^]*keys 1 → 0/)
  await pressButton(page, 'Back to your branch')
  expect(await world(page)).toEqual({ dot: [-40, 0], keys: 0 })
})

it("gives each shape its own answer, and a true one from before the shape's time", async () => {
  const page = await debugProgram()
  await openTab(page, 'Picture')
  await pressButton(page, 'Point at a shape')
  await page.mouse.click(145, 100)
  await page.getByRole('slider').fill('1')
  expect(await pane(page)).toContain("chose at step 5 is not in this step's picture")
  expect(await page.locator('[data-sheen-picker] div').isVisible()).toBe(false)
  await pressButton(page, 'Go to the input that last changed it')
  expect(await pane(page)).toContain('Step 2 changed it: left button down')
  await page.mouse.click(20, 20)
  expect(await pane(page)).toMatch(/^(?![^]*changed it:)[^]*rectangle\(20, 20\)/)
})

describe('the report at the foot', () => {
  const footer = (page: Page) => page.locator('footer').innerText()

  it.each([
    ['another step', (page) => pressButton(page, 'Step back')],
    ['playing on', (page) => pressButton(page, 'Play on')],
    ['waiting', (page) => page.clock.runFor(9000)],
    ['closing', (page) => pressButton(page, 'Close the debugger').then(() => pressButton(page, 'Debugger'))],
  ])('ends with %s', async (_name, act) => {
    const page = await debugProgram()
    await page.clock.install()
    await pressButton(page, 'Copy link')
    await page.getByText('link to this moment').waitFor()
    await act(page)
    await expect.poll(() => footer(page)).not.toContain('moment')
    expect(await page.getByRole('textbox', { name: 'Link' }).count()).toBe(0)
  })

  it('keeps a failure while its cause is looked for, and no longer', async () => {
    const page = await debugProgram()
    await pressButton(page, 'Play on')
    await page.evaluate("game.send({ kind: 'message', name: 'throw', value: null })")
    await expect.poll(() => footer(page)).toContain('failed')
    await pressButton(page, 'Step back')
    expect(await footer(page)).toContain('failed')
    await pressButton(page, 'Back to the present')
    expect(await footer(page)).not.toContain('failed')
  })
})

it.each([
  ['a project', () => debugProgram()],
  [
    'the arcade',
    async () => {
      const page = await openInArcade(await newPage({ serviceWorkers: 'block' }), at('#/breakout'))
      await pressButton(page, 'Debugger')
      return page
    },
  ],
])('keeps the REPL while closed in %s, and leaves the game alone', async (_name, open) => {
  const page = await open()
  await typeInRepl(page, 'const answer = 42')
  await openTab(page, 'Picture')
  await pressButton(page, 'Point at a shape')
  const element = await page.locator('sheen-debugger').elementHandle()
  await pressButton(page, 'Close the debugger')
  await expect.poll(() => page.locator('[data-sheen-picker]').count()).toBe(0)
  const updates = await element.evaluate(async (closed) => {
    closed.requestUpdate()
    await closed.updateComplete
    let count = 0
    closed.requestUpdate = () => count++
    closed.player.travel((time) => ({ ...time, kind: 'stopped', present: time.run }))
    delete closed.requestUpdate
    return count
  })
  expect(updates).toBe(0)

  await pressButton(page, 'Debugger')
  expect(await typeInRepl(page, 'answer + 1')).toContain('43')
  expect(await page.locator('.source').allInnerTexts()).toEqual(['const answer = 42', 'answer + 1'])
  await page.getByLabel('REPL input').press('ArrowUp')
  await page.getByLabel('REPL input').press('ArrowUp')
  expect(await page.getByLabel('REPL input').inputValue()).toBe('const answer = 42')
})

it("loads a recording with other options in the REPL, wraps its lines, and has each game's own names", async () => {
  const page = await openInArcade(await newPage({ serviceWorkers: 'block' }), at('#/minesweeper'))
  async function load(game) {
    const buffer = Buffer.from(JSON.stringify(record(start(game, 7))))
    page.once('filechooser', (chooser) => chooser.setFiles({ name: 'run.json', mimeType: 'application/json', buffer }))
    return typeInRepl(page, 'load')
  }
  await pressButton(page, 'Debugger')
  expect(await load(minesweeper({ width: 30, height: 16, mines: 99 }))).toContain('.'.repeat(30))
  await typeInRepl(page, "'long'.repeat(50)")
  expect(await page.getByRole('log').evaluate((log) => log.scrollWidth - log.clientWidth)).toBe(0)
  await typeInRepl(page, "console.log(Array(16).fill('.'.repeat(30)).join('\\n'))")
  const rows = (text) => Math.round(text.clientHeight / parseFloat(getComputedStyle(text).lineHeight))
  expect(await page.locator('pre.text').last().evaluate(rows)).toBe(16)

  await page.goto(at('#/jawbreaker'))
  await expect.poll(() => typeInRepl(page, 'typeof jawbreaker')).toContain('function')
  const tall = jawbreaker({ width: 6, height: 12 })
  await load(tall)
  const box = await page.locator('.stage canvas').boundingBox()
  expect(await page.evaluate('player.canvas.size()')).toEqual(tall.display.size)
  expect(box.width / box.height).toBeCloseTo(tall.display.size[0] / tall.display.size[1])
})

describe('a fullScreen game that follows preferences', () => {
  async function debugThemed(colorScheme: 'light' | 'dark') {
    const page = await newPage({ colorScheme })
    await openProgram(
      page,
      `import * as s from 'sheen'
       import { attachDebugger } from 'sheen/studio'
       attachDebugger()
       const render = ({ preferences }) => s.pictures([s.color(preferences.dark ? s.black : s.white, s.rectangleSolid(9000, 9000)), s.translate(200, 100, s.color(s.red, s.rectangleSolid(100, 100)))])
       const handle = (event, world) => ({ preferences: s.trackPreferences(event, world.preferences), sizes: event.kind === 'resize' ? [...world.sizes, event.size] : world.sizes })
       window.game = s.play(s.fullScreen, s.white, 0, { preferences: s.defaultPreferences, sizes: [] }, render, handle, (_, world) => world, { startEffects: () => [s.watchPreferences()] })`,
    )
    await page.waitForFunction('document.querySelector("sheen-dock").player.run.length >= 2')
    await pressButton(page, 'Debugger')
    await page.waitForFunction('game.world().sizes.length === 2')
    return page
  }
  const redOf = (canvas) => canvas.getContext('2d').getImageData(3, 3, 1, 1).data[0]
  const reds = async (canvases) => Promise.all((await canvases.all()).map((canvas) => canvas.evaluate(redOf)))

  it("is drawn in the viewer's at every step and in every pane, and its run is left alone", async () => {
    const page = await debugThemed('light')
    const canvas = page.getByRole('application')
    await page.getByRole('slider').fill('0')
    await pressButton(page, 'Play on')
    await page.getByRole('slider').fill('0')
    const before = [await pane(page), await page.locator('[data-step]').innerText()]
    await page.emulateMedia({ colorScheme: 'dark' })
    await expect.poll(() => reds(canvas)).toEqual([0])
    await expect
      .poll(() => canvas.evaluate(({ parentElement }) => getComputedStyle(parentElement).backgroundColor))
      .toBe('rgb(0, 0, 0)')
    expect([await pane(page), await page.locator('[data-step]').innerText()]).toEqual(before)
    expect(await page.evaluate('game.world().preferences.dark')).toBe(false)
    await openTab(page, 'Branches')
    await expect.poll(() => reds(page.locator('figure canvas'))).toEqual([0, 0])
    await typeInRepl(page, 'show')
    await expect.poll(() => reds(page.locator('.entry canvas'))).toEqual([0])
  })

  it('keeps its outline on the shape through a resize, and hears only of the size that it comes back to', async () => {
    const page = await debugThemed('dark')
    await page.getByRole('slider').fill('2')
    await openTab(page, 'Picture')
    await pressButton(page, 'Point at a shape')
    // It was recorded 1000 wide, and the debugger leaves it 596.
    await page.mouse.click(298 + 200 * 0.596, 400 - 100 * 0.596)
    await page.setViewportSize({ width: 804, height: 600 })
    const outline = async () =>
      Object.values(await page.locator('[data-sheen-picker] div').boundingBox()).map(Math.round)
    await expect.poll(outline).toEqual([260, 240, 40, 40])
    await pressButton(page, 'Back to the present')
    expect(await page.evaluate('game.world().sizes.join(" ")')).toBe('1000,800 596,800 400,600')
  })
})
