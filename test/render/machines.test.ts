// Drawing on a graphics card, when that is lost, and in a browser that scrambles what is read from a canvas.

import type { Page } from 'playwright-core'
import { expect, onTestFinished, test } from 'vitest'
import * as S from 'sheen'
import { loadBitmap, toPng } from 'sheen/node'
import { gpuFlags } from '../../scripts/chromium.js'
import { strayPixels } from './stray-pixels.js'
import { useChromium } from '../support/chromium.js'
import { ensureFirefox, launchFirefox } from '../support/firefox.js'
import { bundleProgram, openProgram } from '../support/program.js'

const newPage = useChromium(gpuFlags)
const firefox = ensureFirefox()

/** A board of labelled discs and sprites. It is made both here and, from its text, in the page. */
const boardOf = (sheen: typeof S, side: number): S.Picture => {
  const sprite = sheen.bitmapOfPixels(2, 1, [255, 0, 0, 255, 0, 0, 255, 255])
  const cell = sheen.pictures([
    sheen.color(sheen.orange, sheen.circleSolid(4)),
    sheen.label(5, '7'),
    sheen.translate(4, 4, sheen.scale(2, 2, sheen.bitmapSection({ pos: [1, 0], size: [1, 1] }, sprite))),
  ])
  const place = (at: number) => sheen.translate(10 * (at % side) - 95, 10 * Math.floor(at / side) - 95, cell)
  return sheen.pictures(sheen.range(side * side).map(place))
}

/** An idle game, which draws only when it has to. */
const programOf = (side: number, extras = '{}'): string => `
  import * as sheen from 'sheen'
  const board = (${boardOf})(sheen, ${side})
  const render = (step) => sheen.pictures([board, sheen.translate(200 + step, 0, sheen.circle(1))])
  window.game = sheen.play(sheen.inWindow('Board', [200, 200]), sheen.white, 0, 0, render, (_, step) => step + 1, (_, step) => step, ${extras})`

const pixelsIn = (png: Uint8Array): S.Bitmap =>
  loadBitmap(`data:image/png;base64,${Buffer.from(png).toString('base64')}`)

/** How many pixels of a screenshot are not as a PNG has them. */
const straysIn = (screenshot: Uint8Array, side: number): number =>
  strayPixels(pixelsIn(toPng(boardOf(S, side), { size: [200, 200], background: S.white })), pixelsIn(screenshot), 128)

async function open(side: number, extras?: string, before = ''): Promise<Page> {
  const page = await newPage()
  await page.addInitScript(`${before}
    window.calls = new Set()
    for (const [{ prototype }, name] of [[CanvasRenderingContext2D, 'putImageData'], [WebGL2RenderingContext, 'drawArraysInstanced']]) {
      const original = prototype[name]
      prototype[name] = function (...args) {
        if (this.canvas.width >= 200) calls.add(name)
        if (name !== 'putImageData') window.gl = this
        original.apply(this, args)
      }
    }`)
  await openProgram(page, programOf(side, extras), { body: '<style>canvas { outline: 0 }</style>' })
  return page
}

const expectBoard = (page: Page, side: number) =>
  expect.poll(async () => straysIn(await page.locator('canvas').screenshot(), side)).toBe(0)

test.each([
  ['many shapes are drawn by WebGL', 20, '{}', '', ['drawArraysInstanced']],
  ['a few are drawn by the canvas', 3, '{}', '', []],
  ['`gpu: true` has even those drawn by WebGL', 3, '{ gpu: true }', '', ['drawArraysInstanced']],
  ['`gpu: false` leaves all to the canvas', 20, '{ gpu: false }', '', []],
  [
    'without WebGL the canvas draws all',
    20,
    '{ gpu: true }',
    `const { getContext } = HTMLCanvasElement.prototype
     HTMLCanvasElement.prototype.getContext = function (kind, ...rest) { return kind === '2d' ? getContext.call(this, kind, ...rest) : null }`,
    [],
  ],
])('with a graphics card, %s, and no pixels are written', async (_, side, extras, before, calls) => {
  const page = await open(side, extras, before)
  await expectBoard(page, side)
  expect(await page.evaluate('[...calls]')).toEqual(calls)
})

test('the picture survives the loss of WebGL, again and again', async () => {
  const page = await open(20)
  await expectBoard(page, 20)
  for (const _ of S.range(4)) {
    await page.evaluate(
      `gl.getExtension('WEBGL_lose_context')?.loseContext(); document.querySelector('canvas').width = 200`,
    )
    await page.keyboard.press('a')
    await expectBoard(page, 20)
  }
})

test.each([3, 20])('an idle game with %i rows comes back after the graphics card has crashed', async (side) => {
  const page = await open(side)
  await expectBoard(page, side)
  await page.evaluate(`document.querySelector('canvas').oncontextrestored = () => (window.isRestored = true)`)
  await (await page.context().browser()!.newBrowserCDPSession()).send('Browser.crashGpuProcess')
  await page.waitForFunction('window.isRestored')
  await expectBoard(page, side)
})

test.skipIf(!firefox)('a big board is readable in a Firefox that resists fingerprinting', async () => {
  const browser = await launchFirefox(firefox!, { 'privacy.resistFingerprinting': true })
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  await page.setContent('<style>body { margin: 0 } canvas { outline: 0; margin: 0 !important }</style><body>')
  await page.addScriptTag({ type: 'module', content: await bundleProgram(programOf(20)) })
  const screenshot = () => page.screenshot({ clip: { x: 0, y: 0, width: 200, height: 200 } })
  await expect.poll(async () => straysIn(await screenshot(), 20)).toBe(0)
  const read = `document.querySelector('canvas').getContext('2d').getImageData(0, 0, 1, 1).data.join()`
  expect(await page.evaluate(read), 'reading is scrambled').not.toBe('255,255,255,255')
})
