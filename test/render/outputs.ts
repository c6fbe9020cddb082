// Every way to turn a picture into pixels, behind one signature.

import type { Browser, Page } from 'playwright-core'
import { afterAll, beforeAll, expect } from 'vitest'
import { toSvg, white, type Bitmap, type Color, type Picture, type Point } from 'sheen'
import { loadBitmap, toPng } from 'sheen/node'
import { launchChromium } from '../../scripts/chromium.js'
import { openProgram } from '../support/program.js'

export const outputs = ['plain canvas', 'canvas', 'pixels', 'WebGL', 'SVG', 'PNG'] as const
export type Output = (typeof outputs)[number]

/** Opens a page with `sheen` and the plain renderer in its global scope. */
export async function openRenderers(page: Page, site?: Parameters<typeof openProgram>[2]): Promise<void> {
  const source = `
    import * as sheen from 'sheen'
    import { createPlainRenderer } from './src/render/plain-renderer.js'
    import { loadFile } from './src/browser/effects/load-file.js'
    const newCanvas = (width, height) => Object.assign(document.createElement('canvas'), { width, height })
    let fetched
    const fetchGpu = () =>
      (fetched ??= new Promise((onLoad) => sheen.createRenderer(newCanvas(1, 1), { gpu: true, onLoad }).draw(sheen.blank, sheen.white)))
    Object.assign(window, sheen, { createPlainRenderer, newCanvas, loadFile, fetchGpu })`
  await openProgram(page, source, site)
}

const pictureSource = (picture: Picture): string => {
  const json = JSON.stringify(picture, (key, value) => (key === 'rgba' ? [...value] : value))
  return `JSON.parse(${JSON.stringify(json)}, (key, value) => key === 'rgba' ? new Uint8ClampedArray(value) : value)`
}

/** So many small shapes, out of sight, that the picture beside them is written as pixels. */
const crowd = 'translate(9000, 0, pictures(Array(50000).fill(rectangleSolid(1, 1))))'

const drawing = {
  'plain canvas': (picture: string) => `createPlainRenderer(canvas).draw(${picture}`,
  canvas: (picture: string) => `createRenderer(canvas).draw(${picture}`,
  pixels: (picture: string) => `createRenderer(canvas).draw(pictures([${crowd}, ${picture}])`,
  WebGL: (picture: string) => `await fetchGpu(); createRenderer(canvas, { gpu: true }).draw(${picture}`,
}

/** A picture's pixels. One that is too deep for JSON also needs `source`, an expression that builds it in the page. */
export async function pixelsOf(
  page: Page,
  output: Output,
  picture: Picture,
  options: { size: Point; background: Color; source?: string; files?: readonly string[] },
): Promise<Bitmap> {
  if (output === 'PNG')
    return loadBitmap(`data:image/png;base64,${Buffer.from(toPng(picture, options)).toString('base64')}`)
  const draw =
    output === 'SVG'
      ? `const svg = new Image()
         svg.src = URL.createObjectURL(new Blob([${JSON.stringify(toSvg(picture, options))}], { type: 'image/svg+xml' }))
         await svg.decode()
         canvas.getContext('2d').drawImage(svg, 0, 0)`
      : `await Promise.all(${JSON.stringify(options.files ?? [])}.map(loadFile));
         ${drawing[output](options.source ?? pictureSource(picture))}, ${JSON.stringify(options.background)})`
  return loadBitmap(
    await page.evaluate<string>(`(async () => {
      const canvas = newCanvas(${options.size.join()})
      ${draw}
      return canvas.toDataURL()
    })()`),
  )
}

/** Opens one page for a test file, and gives for each output a function from a picture to its pixels. */
export function useOutputs() {
  let browser: Browser
  let page: Page
  beforeAll(async () => {
    browser = await launchChromium()
    await openRenderers((page = await browser.newPage()))
  })
  afterAll(() => browser?.close())
  return (output: Output) =>
    (picture: Picture, options: Partial<Parameters<typeof pixelsOf>[3]> = {}) =>
      pixelsOf(page, output, picture, { size: [256, 256], background: white, ...options })
}

/** Expects each number to be within `slack` of its partner. */
export function expectNear(actual: readonly number[], expected: readonly number[], slack = 2): void {
  expect(actual.map((value, at) => (Math.abs(value - expected[at]!) <= slack ? expected[at] : value))).toEqual(expected)
}

/** The bytes of the pixel whose top left corner is at a point of the picture. */
export function pixelAt({ width, height, rgba }: Bitmap, x: number, y: number): number[] {
  const at = ((height / 2 - y) * width + width / 2 + x) * 4
  return [...rgba.subarray(at, at + 4)]
}

/** The box round all that is darker than mid-grey, in picture coordinates. */
export function inkOf({ width, height, rgba }: Bitmap): { left: number; right: number; bottom: number; top: number } {
  const ink = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity }
  for (let index = 0; index < width * height; index++) {
    if (rgba[index * 4 + 1]! > 127) continue
    const [x, y] = [(index % width) - width / 2, height / 2 - Math.floor(index / width)]
    ink.left = Math.min(ink.left, x)
    ink.right = Math.max(ink.right, x + 1)
    ink.bottom = Math.min(ink.bottom, y - 1)
    ink.top = Math.max(ink.top, y)
  }
  return ink
}
