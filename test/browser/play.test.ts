import type { Page } from 'playwright-core'
import { describe, expect, it } from 'vitest'
import { storedTexts } from '../support/arcade.js'
import { useChromium } from '../support/chromium.js'
import { bundleProgram, openProgram } from '../support/program.js'

const newPage = useChromium()

const prelude = `
  import * as sheen from 'sheen'
  const { black, blank, circleSolid, color, inWindow, pictures, play, red, translate } = sheen
  const box = inWindow('Box', [100, 100])
  const same = (_, world) => world
  const dot = () => color(red, circleSolid(20))
`

/** Frames come only when the test asks: `frames(count, milliseconds)`. */
const handDrivenFrames = `
  let [now, waiting] = [0, []]
  window.requestAnimationFrame = (callback) => waiting.push(callback)
  window.frames = (count, gap) => { for (; count > 0; count--) { now += gap; waiting.splice(0).forEach((callback) => callback(now)) } }
  window.isWaiting = () => waiting.length > 0
  performance.now = () => now
`

async function run(source: string, { options = {}, site = {} } = {}) {
  const page = await newPage(options)
  await openProgram(page, prelude + source, site)
  return page
}

const centre = (page: Page) =>
  page.evaluate(() => {
    const canvas = document.querySelector('canvas')
    return [...canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data]
  })

describe('the clock', () => {
  const counter = `${handDrivenFrames}
    window.renders = 0
    window.game = play(box, black, 60, [], () => (window.renders++, blank), same, (seconds, world) => [...world, seconds])
    frames(1, 0)`

  it.each([240, 60, 25])('gives 60 updates of exactly 1/60 in a second of a %d Hz display', async (hertz) => {
    const page = await run(counter)
    expect(await page.evaluate((rate) => (frames(rate, 1000 / rate), window.game.world()), hertz)).toEqual(
      Array(60).fill(1 / 60),
    )
  })

  it('catches up only a quarter of a second after a stall', async () => {
    const page = await run(counter)
    expect(await page.evaluate(() => (frames(1, 5000), frames(1, 1000 / 60), window.game.world().length))).toBe(16)
  })

  it('runs no frames while paused, and owes nothing afterwards', async () => {
    const page = await run(counter)
    expect(await page.evaluate(() => (window.game.pause(), frames(2, 16), window.isWaiting()))).toBe(false)
    expect(
      await page.evaluate(
        () => (frames(1, 9000), window.game.resume(), frames(2, 1000 / 60), window.game.world().length),
      ),
    ).toBe(1)
  })

  it('moves a smooth game evenly on a 75 Hz display, and shows its true world when paused', async () => {
    const page = await run(`${handDrivenFrames}
      const render = (x) => translate(x - 400, 0, color(red, sheen.rectangleSolid(20, 20)))
      window.game = play(inWindow('Run', [800, 20]), black, 60, 20, render, same, (seconds, x) => x + 600 * seconds, { smooth: true })
      const context = document.querySelector('canvas').getContext('2d')
      window.nextPlace = () => (frames(1, 1000 / 75), context.getImageData(0, 10, 800, 1).data.findIndex((byte, at) => at % 4 === 0 && byte > 127) / 4 + 10)`)
    const places = await page.evaluate(() => Array.from({ length: 23 }, window.nextPlace).slice(2))
    expect(places.slice(1).map((place, at) => place - places[at])).toEqual(Array(20).fill(8))
    const [paused, world] = await page.evaluate(() => (window.game.pause(), [window.nextPlace(), window.game.world()]))
    expect([paused, places.at(-1) < world]).toEqual([world, true])
  })

  it('draws nothing while the world is the same', async () => {
    const page = await run(`${handDrivenFrames}
      window.renders = 0
      play(box, black, 60, 0, () => (window.renders++, blank), same, same)`)
    expect(await page.evaluate(() => (frames(1, 16), (window.renders = 0), frames(100, 16), window.renders))).toBe(0)
  })
})

describe('displays', () => {
  it.each([1, 1.5, 3])('are sharp at a pixel ratio of %d', async (deviceScaleFactor) => {
    const page = await run('play(box, black, 0, 0, dot, same, same)', { options: { deviceScaleFactor } })
    await expect.poll(() => centre(page)).toEqual([255, 0, 0, 255])
    expect(await page.$eval('canvas', (canvas) => [canvas.width, canvas.clientWidth, document.title])).toEqual([
      100 * deviceScaleFactor,
      100,
      'Box',
    ])
  })

  it('send a full screen its size first, and each change', async () => {
    const page = await run(
      'window.game = play(sheen.fullScreen, black, 0, [], dot, (event, world) => [...world, event.size], same)',
    )
    await page.setViewportSize({ width: 300, height: 500 })
    await expect
      .poll(() => page.evaluate(() => window.game.world()))
      .toEqual([
        [1000, 800],
        [300, 500],
      ])
  })

  it('scale a fitted field to the room, keeping its coordinates', async () => {
    const page = await run(
      "window.game = play(sheen.fitted('Fit', [100, 50]), black, 0, null, dot, (event) => event.at, same)",
    )
    await page.mouse.click(750, 300)
    expect(await page.evaluate(() => [window.game.world(), document.querySelector('canvas').clientHeight])).toEqual([
      [25, 10],
      500,
    ])
  })

  it('share a page, each with its own keys, and stop one at a time', async () => {
    const page = await run(
      'window.games = [0, 1].map(() => play(box, black, 60, "", dot, (event, world) => (event.kind === "key" && event.state === "down" ? world + event.key : world), same))',
    )
    for (const [index, key] of ['a', 'b'].entries()) {
      await page.locator('canvas').nth(index).click()
      await page.keyboard.press(key)
    }
    await page.evaluate(() => window.games[1].stop())
    await page.keyboard.press('c')
    expect(
      await page.evaluate(() => [
        ...window.games.map((game) => game.world()),
        document.querySelectorAll('canvas').length,
      ]),
    ).toEqual(['ac', 'b', 1])
  })

  it('show what playIO and a pixel field draw', async () => {
    for (const program of [
      'sheen.playIO(box, black, 30, 0, async () => dot(), same, async (_, n) => n + 1)',
      'sheen.animateField(box, [4, 4], () => red)',
    ]) {
      const page = await run(program)
      await expect.poll(() => centre(page)).toEqual([255, 0, 0, 255])
    }
  })
})

describe('a faulty program', () => {
  const alerts = (page: Page) => page.getByRole('alert').allTextContents()

  it('pauses on its last good world, with one message, when update throws', async () => {
    const page = await run(
      'window.game = play(box, black, 60, 0, dot, same, (_, n) => { if (n === 3) throw new Error("<b>boom</b>"); return n + 1 })',
    )
    await expect.poll(() => alerts(page)).toEqual(['The game is paused because update failed: <b>boom</b>'])
    await page.waitForTimeout(200)
    expect([await page.evaluate(() => window.game.world()), (await alerts(page)).length, await centre(page)]).toEqual([
      3,
      1,
      [255, 0, 0, 255],
    ])
  })

  it.each([
    ['play', 'play'],
    ['playIO', 'sheen.playIO'],
  ])('says so when the render of %s returns no picture', async (_name, start) => {
    const page = await run(
      `window.game = ${start}(box, black, 0, 0, (n) => (n === 0 ? dot() : undefined), () => 1, same)`,
    )
    await expect.poll(() => centre(page)).toEqual([255, 0, 0, 255])
    await page.keyboard.press('a')
    await expect.poll(() => alerts(page)).toEqual([expect.stringMatching(/render failed.*picture/)])
    expect(await centre(page)).toEqual([255, 0, 0, 255])
  })

  it.each([
    ['in a step', 'play(box, black, 60, 0, dot, same, sheen.stub("moveBall"))'],
    ['as the module loads', 'const first = sheen.todo("moveBall")'],
    ['in the first world', 'play(box, black, 60, sheen.seeded(sheen.stub("moveBall")), dot, same, same)'],
  ])('names the todo that is reached %s', async (_name, source) => {
    const page = await run(source)
    await expect.poll(() => alerts(page)).toEqual(['Next, write moveBall.'])
  })

  it('names the shape that holds NaN, and draws the rest', async () => {
    const page = await run(
      'play(box, black, 60, 0, () => pictures([sheen.rectangleSolid(NaN, 5), dot()]), same, (_, n) => n + 1)',
    )
    await expect.poll(() => alerts(page)).toEqual([expect.stringMatching(/rectangle.*NaN|NaN.*rectangle/)])
    expect(await centre(page)).toEqual([255, 0, 0, 255])
  })

  it('draws a picture that is nested 100,000 deep', async () => {
    const page = await run(
      'play(box, black, 0, 0, () => sheen.range(100000).reduce((inner) => pictures([translate(0, 0, inner)]), dot()), same, same)',
    )
    await expect.poll(() => centre(page)).toEqual([255, 0, 0, 255])
  })
})

describe('effects', () => {
  /** A game that logs messages, and asks for `window.wanted` at the next one. */
  const asker = (extras = '') => `
    window.wanted = []
    const handle = (event, world) => (event.kind === 'message' && event.name !== 'go' ? [...world, [event.name, event.value]] : world)
    window.game = play(box, black, 0, [], dot, handle, same, { effects: () => window.wanted.splice(0), ${extras} })
    window.ask = (make) => { window.wanted = make(sheen); window.game.send(sheen.message('go')) }`
  const answers = (page: Page) => page.evaluate(() => window.game.world())

  it('store values across visits, and set aside what cannot be read', async () => {
    const page = await run(asker())
    await page.evaluate(() => window.ask(({ store, load }) => [load('best'), store('best', { n: 3 })]))
    await expect.poll(() => answers(page)).toEqual([['best', null]])
    await page.reload()
    await page.evaluate(() => localStorage.setItem('sheen/value/Box/old', '{"format":9}'))
    await page.evaluate(() => window.ask(({ load }) => [load('best'), load('old')]))
    await expect
      .poll(() => answers(page))
      .toEqual([
        ['best', { n: 3 }],
        ['sheen:failed', { effect: 'load', name: 'old', reason: expect.stringContaining('newer Sheen') }],
      ])
    const [, aside] = / as (\S+)\.$/.exec((await answers(page))[1][1].reason)
    expect((await storedTexts(page))[aside]).toBe('{"format":9}')
  })

  it("load what format 1 stored, and keep another tab's value that a store displaces, with a word", async () => {
    const first = await run(`localStorage['sheen/value/Box/best'] ??= '{"format":1,"value":3}'\n${asker()}`)
    const second = await first.context().newPage()
    await second.goto(first.url())
    for (const page of [first, second]) await page.evaluate(() => window.ask(({ load }) => [load('best')]))
    for (const page of [first, second]) await expect.poll(() => answers(page)).toEqual([['best', 3]])
    await second.evaluate(() => window.ask(({ store, load }) => [store('best', 9), load('best')]))
    await expect.poll(() => answers(second)).toHaveLength(2)
    await first.evaluate(() => window.ask(({ store }) => [store('best', 5)]))
    expect(await first.getByRole('alert').textContent()).toContain('Another tab had stored a different "best"')
    await first.getByRole('alert').click()
    await second.evaluate(() => window.ask(({ load }) => [load('best')]))
    await expect.poll(async () => (await answers(second)).at(-1)).toEqual(['best', 5])
    expect([await first.getByRole('alert').count(), await second.getByRole('alert').count()]).toEqual([0, 0])
  })

  it("run jobs in a worker, in order, and report a job's failure", async () => {
    const worker = await bundleProgram(
      "import { serveJobs } from 'sheen'; serveJobs({ where: (n) => [n, typeof document] })",
    )
    const site = { files: { '/jobs.js': { contentType: 'text/javascript', body: worker } } }
    const page = await run(asker("worker: () => new Worker('/jobs.js', { type: 'module' })"), { site })
    await page.evaluate(() =>
      window.ask(({ request }) => [request('where', 1), request('nothing', 0), request('where', 2)]),
    )
    await expect
      .poll(() => answers(page))
      .toEqual([
        ['where', [1, 'undefined']],
        ['sheen:failed', expect.objectContaining({ reason: expect.stringContaining('no job called "nothing"') })],
        ['where', [2, 'undefined']],
      ])
  })

  it("answer what a full screen's first resize asks for", async () => {
    const page = await run(`const handle = (event, world) => [...world, event.name ?? event.kind]
      const effects = (before) => (before.length === 0 ? [sheen.load('best')] : [])
      window.game = play(sheen.fullScreen, black, 0, [], dot, handle, same, { effects })`)
    await expect.poll(() => answers(page)).toEqual(['resize', 'best'])
  })

  it('play sounds, and report one that is missing', async () => {
    const page = await run(
      `window.started = []; AudioBufferSourceNode.prototype.start = function () { window.started.push(this.buffer.getChannelData(0).some((sample) => sample > 0.1)) }\n${asker()}`,
    )
    await page.locator('canvas').click()
    await page.evaluate(() =>
      window.ask(({ melody, playSound, sound }) => [
        playSound(melody([{ pitch: 440, seconds: 0.1 }])),
        playSound(sound('gone.wav')),
      ]),
    )
    await expect.poll(() => page.evaluate(() => window.started)).toEqual([true])
    await expect
      .poll(() => answers(page))
      .toEqual([['sheen:failed', expect.objectContaining({ effect: 'playSound', name: 'gone.wav' })]])
    expect(await page.getByRole('alert').textContent()).toContain('gone.wav could not be loaded')
  })

  it("follow the player's preferences", async () => {
    const page = await run(asker('startEffects: () => [sheen.watchPreferences()]'), {
      options: { colorScheme: 'dark' },
    })
    await expect.poll(() => answers(page)).toEqual([['sheen:preferences', { dark: true, reducedMotion: false }]])
    await page.emulateMedia({ reducedMotion: 'reduce' })
    await expect.poll(async () => (await answers(page)).at(-1)[1]).toEqual({ dark: true, reducedMotion: true })
  })
})
