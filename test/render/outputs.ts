// Every way to turn a picture into pixels, behind one signature.

import type { Page } from 'playwright-core'
import { toSvg, type Bitmap, type Color, type Picture, type Point } from 'sheen'
import { loadBitmap, toPng } from 'sheen/node'
import { openProgram } from '../support/program.js'

export const outputs = ['plain canvas', 'canvas', 'SVG', 'PNG'] as const
export type Output = (typeof outputs)[number]

/** Opens a page with `sheen` and the plain renderer in its global scope. */
export async function openRenderers(page: Page, site?: Parameters<typeof openProgram>[2]): Promise<void> {
  const source = `
    import * as sheen from 'sheen'
    import { createPlainRenderer } from './src/render/plain-renderer.js'
    const newCanvas = (width, height) => Object.assign(document.createElement('canvas'), { width, height })
    Object.assign(window, sheen, { createPlainRenderer, newCanvas })`
  await openProgram(page, source, site)
}

const pictureSource = (picture: Picture): string => {
  const json = JSON.stringify(picture, (key, value) => (key === 'rgba' ? [...value] : value))
  return `JSON.parse(${JSON.stringify(json)}, (key, value) => key === 'rgba' ? new Uint8ClampedArray(value) : value)`
}

/** A picture's pixels. One that is too deep for JSON also needs `source`, an expression that builds it in the page. */
export async function pixelsOf(
  page: Page,
  output: Output,
  picture: Picture,
  options: { size: Point; background: Color; source?: string },
): Promise<Bitmap> {
  if (output === 'PNG')
    return loadBitmap(`data:image/png;base64,${Buffer.from(toPng(picture, options)).toString('base64')}`)
  const draw =
    output === 'SVG'
      ? `const svg = new Image()
         svg.src = URL.createObjectURL(new Blob([${JSON.stringify(toSvg(picture, options))}], { type: 'image/svg+xml' }))
         await svg.decode()
         canvas.getContext('2d').drawImage(svg, 0, 0)`
      : `${output === 'canvas' ? 'createRenderer' : 'createPlainRenderer'}(canvas)
           .draw(${options.source ?? pictureSource(picture)}, ${JSON.stringify(options.background)})`
  return loadBitmap(
    await page.evaluate<string>(`(async () => {
      const canvas = newCanvas(${options.size.join()})
      ${draw}
      return canvas.toDataURL()
    })()`),
  )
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
