import type { Locator } from 'playwright-core'
import { minesweeper } from 'sheen/minesweeper'
import { click, record, send, start, tick } from 'sheen/timeline'
import { describe, expect, it } from 'vitest'
import { catchLaunch } from '../../../src/runtime/catch-launch.js'
import { pack } from '../../../src/studio/player/packing.js'
import { openInArcade } from '../../support/arcade.js'
import { useChromium } from '../../support/chromium.js'
import { openProgram } from '../../support/program.js'
import { useSite } from '../../support/site.js'

const newPage = useChromium()
const at = useSite()

const newPhone = (width: number, height: number) =>
  newPage({ serviceWorkers: 'block', viewport: { width, height }, hasTouch: true, isMobile: true })

/** Those of some elements that are off the screen, or cut by a box round them. */
const cutOff = (elements: Locator): Promise<string[]> =>
  elements.filter({ visible: true }).evaluateAll(async (all) => {
    const entries = await new Promise<IntersectionObserverEntry[]>((resolve) => {
      const observer = new IntersectionObserver(resolve)
      for (const element of all) observer.observe(element)
    })
    return entries.filter(({ intersectionRatio }) => intersectionRatio < 0.99).map(({ target }) => target.outerHTML)
  })

describe.each([
  [320, 568],
  [375, 667],
  [844, 390],
])('at %i by %i', (width, height) => {
  it('every game fits with its toolbar, its levels and the header', async () => {
    const page = await newPhone(width, height)
    for (const route of ['minesweeper?level=expert', 'fifteen', 'jawbreaker', 'breakout', 'dice', 'noughts']) {
      await page.goto('about:blank')
      await openInArcade(page, at(`#/${route}`))
      await page.locator('.toolbar').waitFor()
      expect(await cutOff(page.locator('.stage canvas, .toolbar button, .heading > *, header a')), route).toEqual([])
      expect((await page.locator('.stage canvas').boundingBox()).height, route).toBeGreaterThan(290)
      expect(await page.evaluate('document.documentElement.scrollWidth'), route).toBe(width)
    }
  })

  it('a moment link says that time is stopped, with the board and the slider in view', async () => {
    const run = send([{ kind: 'resize', size: [900, 600] }, ...click(0, 0)], start(minesweeper(), 7))
    const page = await openInArcade(await newPhone(width, height), at(`#/minesweeper?moment=${pack(record(run))}`))
    const slider = page.getByRole('slider')
    const notice = page.getByText('Time is stopped')
    await Promise.all([slider.waitFor(), notice.waitFor()])
    const playOn = page.getByRole('button', { name: 'Play on' })
    const parts = page.locator('.stage canvas, .toolbar button').or(slider).or(notice).or(playOn)
    await expect.poll(() => cutOff(parts)).toEqual([])
  })

  it("a game in a window of its own fits in an element's frame", async () => {
    const page = await newPhone(width, height)
    await openProgram(
      page,
      `import 'sheen/studio'
       import { tally } from './test/support/games.js'
       document.querySelector('sheen-game').game = tally({ display: { kind: 'window', title: 'Tall', size: [400, 900] } })`,
      { body: '<sheen-game></sheen-game>' },
    )
    await page.locator('.toolbar').waitFor()
    expect(await cutOff(page.locator('canvas, .toolbar button'))).toEqual([])
  })
})

it('offers every level in a menu that shows the current one', async () => {
  const page = await openInArcade(await newPhone(320, 568), at('#/minesweeper?level=tutorial'))
  const menu = page.getByRole('combobox', { name: 'Kind of game' })
  const chosen = () => menu.evaluate((select) => select.selectedOptions[0].text)
  expect(await chosen()).toBe('Tutorial')
  await menu.selectOption('Expert')
  await page.waitForURL(at('#/minesweeper?level=expert'))
  await page.goBack()
  await expect.poll(chosen).toBe('Tutorial')
  await page.goto(at('#/minesweeper?width=5&height=5&mines=2'))
  await expect.poll(chosen).toBe('Other')
})

describe('the gallery, by touch alone', () => {
  async function openExample(name: string) {
    const page = await newPhone(320, 568)
    await page.goto(at(`#/gallery/${name}`))
    const canvas = page.locator('sheen-gallery-example canvas')
    await canvas.waitFor()
    expect(await cutOff(page.locator('sheen-gallery-example :is(canvas, button)'))).toEqual([])
    return { page, drawn: () => canvas.evaluate((element) => element.toDataURL()) }
  }

  it('zooms a still picture, and resets it', async () => {
    const { page, drawn } = await openExample('hues')
    await page.evaluate('new Promise(requestAnimationFrame)')
    const first = await drawn()
    await page.getByRole('button', { name: 'Zoom in' }).tap()
    await expect.poll(async () => (await drawn()) === first).toBe(false)
    await page.getByRole('button', { name: 'Reset' }).tap()
    await expect.poll(async () => (await drawn()) === first).toBe(true)
  })

  const touch = (x: number, y: number) => click(x, y).map((event) => ({ ...event, touch: true, pointer: 1 }))
  async function startExample(name: string) {
    const { game } = await catchLaunch(() => import(`../../../src/studio/arcade/gallery/examples/${name}.ts`))
    return start(game, 1)
  }

  it('steers and lifts the lander', async () => {
    const run = await startExample('lander')
    const holding = (x: number) => tick(30, send(touch(x, -170)[0], run)).world
    expect([-133, 0, 133].map((x) => Math.round(holding(x).tilt))).toEqual([-75, 0, 75])
    expect([-133, 0, 133].map((x) => holding(x).velocity[1] > 0)).toEqual([false, true, false])
  })

  it('clears the sketch', async () => {
    const drawn = send(touch(0, 0), await startExample('sketch'))
    expect(drawn.world.strokes.flat()).toHaveLength(2)
    expect(send(touch(145, 165), drawn).world.strokes.flat()).toEqual([])
  })

  it.each([
    ['lantern', [12, 8]],
    ['julia', [0.5, 0]],
  ])('moves the %s at a tap', async (name, place) => {
    expect(send(touch(100, 0), await startExample(name)).world).toEqual(place)
  })
})
