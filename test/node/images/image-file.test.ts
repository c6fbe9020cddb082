import * as E from 'fp-ts/lib/Either.js'
import { bitmapDataOfBMP, image, white } from 'sheen'
import { loadBitmap } from 'sheen/node'
import { expect, test } from 'vitest'
import { toPixels } from '../../../src/node/images/png.js'
import { useChromium } from '../../support/chromium.js'
import { bmp, dataUrl, turnedJpeg } from './sample-files.js'

const newPage = useChromium()
const redAndBlue = [255, 0, 0, 255, 0, 0, 255, 255]
const palette = [0, 0, 255, 0, 255, 0, 0, 0]

test.each([
  ['16 bits', { depth: 16, pixels: [0, 0x7c, 0x1f, 0] }],
  ['16 bits with masks', { depth: 16, compression: 3, masks: [0xf800, 0x7e0, 0x1f], pixels: [0, 0xf8, 0x1f, 0] }],
  [
    'masks that cross bytes',
    { compression: 3, masks: [0xff000000, 0xff0, 0xff0000], pixels: [15, 0xf0, 0, 255, 15, 0xf0, 255, 0] },
  ],
  ["OS/2's header", { header: 12, depth: 1, palette: [0, 0, 255, 255, 0, 0], pixels: [0x40, 0, 0, 0] }],
])('a BMP with %s has its colours, by either reader', (_, parts) => {
  expect([...loadBitmap(dataUrl('bmp', bmp(parts))).rgba]).toEqual(redAndBlue)
  expect(E.map(({ rgba }) => [...rgba])(bitmapDataOfBMP(bmp(parts)))).toEqual(E.right(redAndBlue))
})

test.each([
  { depth: 8, compression: 1, palette, pixels: [1, 0, 1, 1, 0, 1] },
  { depth: 4, compression: 2, palette, pixels: [2, 1, 0, 1] },
])('a BMP with runs of $depth bits is loaded, unless it is cut short', (parts) => {
  expect([...loadBitmap(dataUrl('bmp', bmp(parts))).rgba]).toEqual(redAndBlue)
  expect(() => loadBitmap(dataUrl('bmp', bmp(parts).subarray(0, -3)))).toThrow('damaged BMP')
})

test('a BMP is as transparent in Node as in a page', async () => {
  const page = await newPage()
  const inPage = (url: string) =>
    page.evaluate(async (src) => {
      const loaded = Object.assign(new Image(), { src })
      await loaded.decode()
      const context = new OffscreenCanvas(2, 1).getContext('2d')!
      context.drawImage(loaded, 0, 0)
      return [...context.getImageData(0, 0, 2, 1).data]
    }, url)
  for (const header of [40, 52, 56, 108, 124])
    for (const compression of [0, 3])
      for (const alphaMask of [0, 0xff000000])
        for (const alpha of [0, 128]) {
          const masks =
            header > 40 || compression ? [0xff0000, 0xff00, 0xff, alphaMask].slice(0, header < 56 ? 3 : 4) : []
          const url = dataUrl('bmp', bmp({ header, compression, masks, pixels: [0, 0, 255, 0, 255, 0, 0, alpha] }))
          expect
            .soft([...loadBitmap(url).rgba], `${[header, compression, alphaMask, alpha]}`)
            .toEqual(await inPage(url))
        }
})

test.each([
  ['the pixels that runs skip', { depth: 8, compression: 1, palette, pixels: [1, 0, 0, 1] }],
  ['16 plain bits', { header: 108, depth: 16, masks: [0, 0, 0, 0x8000], pixels: [0, 0x7c, 0, 0] }],
])('in a BMP, %s are opaque, as in Chromium', (_, parts) => {
  expect([...loadBitmap(dataUrl('bmp', bmp(parts))).rgba]).toEqual([255, 0, 0, 255, 0, 0, 0, 255])
})

test("Gloss's reader keeps the alpha of a plain 32-bit BMP, as Gloss does", () => {
  const read = bitmapDataOfBMP(bmp({ pixels: [0, 0, 255, 0, 255, 0, 0, 128] }))
  expect(E.map(({ rgba }) => [rgba[3], rgba[7]])(read)).toEqual(E.right([0, 128]))
})

test.each([
  [1, 32, 0, 0],
  [2, 32, 1, 0],
  [3, 32, 1, 1],
  [4, 32, 0, 1],
  [5, 16, 0, 0],
  [6, 16, 1, 0],
  [7, 16, 1, 1],
  [8, 16, 0, 1],
])('a JPEG with orientation %d is %d wide, with its corner in place', (orientation, width, right, bottom) => {
  const url = dataUrl('jpeg', turnedJpeg(orientation))
  const height = 48 - width
  const corner = 4 * (bottom * (height - 1) * width + right * (width - 1))
  for (const pixels of [
    loadBitmap(url),
    toPixels(image(url, [width, height]), { size: [width, height], background: white }),
  ]) {
    expect(pixels).toMatchObject({ width, height })
    expect(pixels.rgba[corner]).toBeGreaterThan(200)
    expect(pixels.rgba.filter((byte, at) => at % 4 === 0 && byte > 128)).toHaveLength(16 * 8)
  }
})

const svg = (content: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20" stroke="red">${content}</svg>`
const drawn = (content: string) => loadBitmap(dataUrl('svg+xml', svg(content)))
const line = (attributes: string) => `<path d="M0 9.5H20" ${attributes}/>`

test.each([
  [line('style="stroke-width:0.25"'), line('stroke-width="0.25"')],
  [line("style='fill:none; stroke-width : 2.5e-1 !important;'"), line('stroke-width="0.25"')],
  [line('style="stroke-width:.25px"'), line('stroke-width="0.25"')],
  [line('style="stroke-width:12.5%"'), line('stroke-width="12.5%"')],
  [`<style><![CDATA[.a{stroke-width:6}]]></style>${line('class="a"')}`, line('stroke-width="6"')],
  [
    line('style="stroke-dasharray:4,2 1;stroke-dashoffset:-3"'),
    line('stroke-dasharray="4,2 1" stroke-dashoffset="-3"'),
  ],
  ['<text y="15" style="font-size:8">é</text>', '<text y="15" font-size="8">é</text>'],
])('the style in %s draws as attributes do', (styled, plain) => {
  expect(drawn(styled)).toEqual(drawn(plain))
})

const moved = (transform: string) => `<rect x="4" y="4" width="9" height="6" ${transform}/>`
const shaded = (transform: string) =>
  `<linearGradient id="g" gradientTransform="${transform}"><stop/><stop offset="1" stop-color="blue"/></linearGradient>
  <rect width="20" height="20" fill="url(#g)"/>`

test.each([
  [moved('transform="translate(5-3)"'), moved('transform="translate(5 -3)"')],
  [moved("transform='translate(5+3)'"), moved('transform="translate(5 3)"')],
  [moved('transform="translate(5e0-30e-1)"'), moved('transform="translate(5 -3)"')],
  [moved('transform="matrix(1 .5.25.75.5.5)"'), moved('transform="matrix(1 0.5 0.25 0.75 0.5 0.5)"')],
  [moved('transform="translate(5) , scale(.5)"'), moved('transform="translate(5) scale(0.5)"')],
  [moved('transform="scale(2)" transform-origin="8 6"'), moved('transform="matrix(2 0 0 2 -8 -6)"')],
  [shaded('matrix(0 1-1 0 0 0)'), shaded('rotate(90)')],
  ['<polygon points="18-2 18,18&#10;.5.5"/>', '<polygon points="18 -2 18 18 0.5 0.5"/>'],
  ['<svg viewBox="0-9 20 20"><circle r="6"/></svg>', '<circle cy="9" r="6"/>'],
])('the numbers in %s draw as plain ones do', (terse, plain) => {
  expect(drawn(terse)).toEqual(drawn(plain))
})

test.each([
  ['style="mix-blend-mode:screen"', ['blend modes']],
  ['style="marker-end:url(#a)"', ['markers, such as arrowheads']],
  ['marker-start="url(#a)"', ['markers, such as arrowheads']],
  ['vector-effect="non-scaling-stroke"', ['hairlines']],
  ['style="filter: invert(1)"', ['filters']],
  ['style="mix-blend-mode: normal;marker:none;filter:url(#a);vector-effect:none"', []],
])('an SVG with %s says what it loses', (attribute, losses) => {
  const faults: string[] = []
  const url = dataUrl('svg+xml', svg(line(attribute)))
  const expected = losses.map((loss) => expect.stringContaining(`without its ${loss};`))
  toPixels(image(url, [20, 20]), { size: [20, 20], background: white, onFault: (sentence) => faults.push(sentence) })
  expect(faults).toEqual(expected)
})
