import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import * as S from 'sheen'
import { toPng } from 'sheen/node'
import { scenes } from './gloss-scenes.js'
import { openRenderers, pixelsOf, type Output } from './outputs.js'
import type { Report } from './random-frames.js'
import { useChromium } from '../support/chromium.js'
import { openProgram, root } from '../support/program.js'

const newPage = useChromium()
const files = {
  '/font.woff2': { contentType: 'font/woff2', body: readFileSync(`${root}assets/fonts/sans-bold-italic.woff2`) },
  '/red.png': { contentType: 'image/png', body: Buffer.from(toPng(S.blank, { size: [4, 4], background: S.red })) },
}

/** Set SHEEN_DRAWING_SEEDS for a longer search. */
const seeds = Number(process.env.SHEEN_DRAWING_SEEDS ?? 10)

test.each([
  { gpu: undefined, ways: ['pixels', 'canvas'], sequences: seeds },
  { gpu: true, ways: ['gpu'], sequences: 0.4 * seeds },
] as const)(
  'every repaired frame equals a fresh one, and is close to the plain one, by $ways',
  async ({ gpu, ways, sequences }) => {
    const page = await newPage()
    const source = `import { compareFrames } from './test/render/random-frames.js'; Object.assign(window, { compareFrames })`
    await openProgram(page, source, { files })
    const reports: Report[] = []
    for (const seed of S.range(sequences))
      reports.push(await page.evaluate(`compareFrames(${seed}, 30, '/font.woff2', ${gpu})`))
    expect(reports.flatMap(({ mismatches }) => mismatches)).toEqual([])
    expect(Math.max(...reports.map(({ farthestFromPlain }) => farthestFromPlain))).toBeLessThan(0.001)
    for (const way of ways) {
      expect(
        reports.reduce((sum, { repairs }) => sum + repairs[way], 0),
        way,
      ).toBeGreaterThan(20)
    }
  },
  120_000,
)

test('each output is drawn in the way that it is named for', async () => {
  const page = await newPage()
  await openRenderers(page)
  await page.evaluate(`for (const [{ prototype }, name] of [[CanvasRenderingContext2D, 'putImageData'], [WebGL2RenderingContext, 'drawArraysInstanced']]) {
    const original = prototype[name]
    prototype[name] = function (...args) {
      if (this.canvas.width >= 256 && !this.getContextAttributes().willReadFrequently) used.add(name)
      original.apply(this, args)
    }
  }`)
  const ways = { canvas: [], pixels: ['putImageData'], WebGL: ['drawArraysInstanced'] }
  for (const [output, calls] of Object.entries(ways)) {
    for (const { name, picture, background } of scenes.filter((scene) => scene.name !== 'blank')) {
      await page.evaluate('window.used = new Set()')
      await pixelsOf(page, output as Output, picture, { size: [256, 256], background })
      expect.soft(await page.evaluate('[...used]'), `${name} by ${output}`).toEqual(calls)
    }
  }
})

describe.each(['createPlainRenderer', 'createRenderer'])('%s', (create) => {
  async function open(body = '') {
    const page = await newPage()
    await openRenderers(page, { files, body })
    await page.evaluate(`{
      window.canvas = newCanvas(100, 100)
      window.faults = []
      window.loads = 0
      window.renderer = ${create}(canvas, { onFault: (sentence) => faults.push(sentence), onLoad: () => loads++ })
      window.pixel = (x, y) => canvas.getContext('2d').getImageData(50 + x, 50 - y, 1, 1).data.join()
    }`)
    return page
  }

  test('skips only the parts with bad numbers, and names each once', async () => {
    const page = await open()
    await page.evaluate(`for (const frame of range(3)) renderer.draw(pictures([
      translate(NaN, 0, rectangleSolid(100, 100)), circle(Infinity), color(rgb(0 / 0, 0, 0), text('x')),
      color(red, circleSolid(10 + frame)),
    ]), white)`)
    expect(await page.evaluate('[pixel(0, 0), pixel(30, 30)]')).toEqual(['255,0,0,255', '255,255,255,255'])
    expect(await page.evaluate('faults')).toEqual([
      expect.stringMatching(/^The rectangle is not drawn: its translate has NaN/),
      expect.stringMatching(/^The circle is not drawn: it has NaN/),
      expect.stringMatching(/^The text is not drawn: its color has NaN/),
    ])
  })

  test('throws a sentence for what is no picture, and then draws again', async () => {
    const page = await open()
    const mistakes = { undefined: 'found undefined', '[blank]': 'wrap it in pictures', 'rotate(3)': 'last argument' }
    for (const [mistake, advice] of Object.entries(mistakes)) {
      const picture = `clip(rectanglePath(9, 9), opacity(0.5, pictures([circle(3), ${mistake}])))`
      await expect(page.evaluate(`renderer.draw(${picture}, white)`)).rejects.toThrow(advice)
      await page.evaluate('renderer.draw(color(red, rectangleSolid(80, 80)), white)')
      expect(await page.evaluate('pixel(30, 30)')).toBe('255,0,0,255')
    }
  })

  test('draws again when an image arrives, and names one that does not', async () => {
    const page = await open()
    await page.evaluate(`renderer.draw(pictures([image('red.png', [20, 20]), image('lost.png', [9, 9])]), white)`)
    await expect.poll(() => page.evaluate('[loads, pixel(0, 0)]')).toEqual([2, '255,0,0,255'])
    expect(await page.evaluate('faults')).toEqual(['The image "lost.png" did not load; check its address.'])
  })

  test('draws again when a font arrives', async () => {
    const page = await open('<style>@font-face { font-family: Late; src: url(font.woff2) }</style>')
    const before = await page.evaluate(`renderer.draw(label(30, 'il', { font: 'Late' }), white), canvas.toDataURL()`)
    await expect.poll(() => page.evaluate('loads')).toBe(1)
    expect(await page.evaluate('canvas.toDataURL()')).not.toBe(before)
  })

  test('follows the resolution, a wiped canvas and a list that was changed in place', async () => {
    const page = await open()
    await page.evaluate(`{
      const picture = pictures([line([[-20, 10], [20, 10]]), color(red, rectangleSolid(10, 10))])
      renderer.draw(picture, white, { pixelsPerUnit: 2, pixelsPerLine: 2 })
      canvas.width = 100
      renderer.draw(picture, white, { pixelsPerUnit: 2, pixelsPerLine: 2 })
    }`)
    expect(await page.evaluate('[pixel(9, 0), pixel(0, 21), pixel(0, 22)]')).toEqual([
      '255,0,0,255',
      '0,0,0,255',
      '255,255,255,255',
    ])
    await page.evaluate(`{
      const parts = [blank]
      renderer.draw(pictures(parts), white)
      parts.push(color(blue, circleSolid(9)))
      renderer.draw(pictures(parts), white)
    }`)
    expect(await page.evaluate('pixel(0, 0)')).toBe('0,0,255,255')
  })
})
