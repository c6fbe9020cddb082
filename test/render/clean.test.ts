// Seams, hairlines, sections, gradients and fonts, by every painter.

import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import * as S from 'sheen'
import { toPng } from 'sheen/node'
import { expectNear, inkOf, outputs, pixelAt, useOutputs } from './outputs.js'
import { strayPixels } from './stray-pixels.js'
import { root } from '../support/program.js'

const drawerFor = useOutputs()

const pngUrl = (picture: S.Picture, size: S.Point, background: S.Color): string =>
  `data:image/png;base64,${Buffer.from(toPng(picture, { size, background })).toString('base64')}`

/** A white cell, 8 wide, with red all round it. */
const sheet = pngUrl(S.color(S.white, S.rectangleSolid(8, 8)), [24, 24], S.red)
const cell: S.Rectangle = { pos: [8, 8], size: [8, 8] }
const whiteBitmap = S.bitmapOfPixels(16, 16, Array(1024).fill(255))

const gridOf = (place: (column: number, row: number) => S.Picture): S.Picture =>
  S.pictures(S.range(196).map((at) => place((((at * 45) % 196) % 14) - 7, Math.floor(((at * 45) % 196) / 14) - 7)))
const tiled = (tile: S.Picture): S.Picture => gridOf((x, y) => S.translate(16 * x, 16 * y, tile))
const hexagon = S.polygon(S.range(6).map((at) => [12 * S.cos((at * Math.PI) / 3), 12 * S.sin((at * Math.PI) / 3)]))
const half = S.polygon([[-8, -8], [8, -8], [8, 8]]) // prettier-ignore

const floors: Record<string, S.Picture> = {
  rectangles: tiled(S.rectangleSolid(16, 16)),
  bricks: gridOf((x, y) => S.translate(20 * x + 7 * (y % 2), 16 * y, S.rectangleSolid(20, 16))),
  'square polygons': tiled(S.polygon(S.rectanglePath(16, 16))),
  triangles: tiled(S.pictures([half, S.rotate(180, half)])),
  hexagons: gridOf((x, y) => S.translate(18 * x, 12 * Math.sqrt(3) * (y + (x % 2) / 2), hexagon)),
  bitmaps: tiled(S.bitmap(whiteBitmap)),
  'turned bitmaps and rectangles': gridOf((x, y) =>
    S.translate(16 * x, 16 * y, (x + y) % 2 ? S.rectangleSolid(16, 16) : S.rotate(90 * x, S.bitmap(whiteBitmap))),
  ),
  sections: tiled(S.image(sheet, [16, 16], { smooth: false, section: cell })),
  'smooth sections': tiled(S.image(sheet, [16, 16], { smooth: true, section: cell })),
}

const cameras: Record<string, S.Transform> = {
  'on half pixels': S.translate(0.5, 0.5),
  enlarged: (floor) => S.scale(1.8, 1.8, S.translate(0, 0, floor)),
  anyhow: (floor) => S.translate(3.37, -1.81, S.scale(0.917, -1.213, floor)),
  turned: (floor) => S.rotate(17, S.scale(1.3, 1.3, floor)),
}

/** The lowest and highest value of the green channel. */
function greenRange({ rgba }: S.Bitmap): number[] {
  const greens = rgba.filter((_, at) => at % 4 === 1)
  return [greens.reduce((p, q) => Math.min(p, q)), greens.reduce((p, q) => Math.max(p, q))]
}

/** How far right the middle of the ink is. */
function centreOf({ width, rgba }: S.Bitmap): number {
  let [moment, mass] = [0, 0]
  for (let at = 0; at < rgba.length / 4; at++) {
    mass += 255 - rgba[4 * at]!
    moment += (255 - rgba[4 * at]!) * ((at % width) + 0.5 - width / 2)
  }
  return moment / mass
}

describe.each(outputs)('%s', (output) => {
  const draw = drawerFor(output)

  test('leaves no seams between tiles, and lets no other cell of a sheet bleed in', async () => {
    const options = { size: [120, 120], background: S.black, files: [sheet] } as const
    for (const [name, floor] of Object.entries(floors)) {
      for (const [view, camera] of Object.entries(cameras)) {
        const [darkest] = greenRange(await draw(S.color(S.white, camera(floor)), options))
        // Where many slanted edges meet, one pixel may be a little darker.
        const isSlanted = view === 'turned' || /triangles|hexagons/.test(name)
        expect.soft(darkest, `${name} ${view}`).toBeGreaterThanOrEqual(isSlanted ? 240 : 255)
      }
    }
    const glass = S.color(S.withAlpha(0.5, S.white), cameras.anyhow!(floors.rectangles!))
    expectNear(greenRange(await draw(glass, options)), [128, 128], 1)
  })

  test('moves a lone shape, and the line between two tiles, by less than a pixel', async () => {
    const pair = S.pictures([S.rectangleSolid(10, 10), S.translate(10, 0, S.color(S.white, S.rectangleSolid(10, 10)))])
    // An SVG may be shown at any size, so there tiles that touch are left unsmoothed.
    for (const shape of [S.rectangleSolid(10, 10), S.circleSolid(5), ...(output === 'SVG' ? [] : [pair])]) {
      const steps = [0, 0.25, 0.5, 0.75]
      const centres = []
      for (const x of steps) centres.push(centreOf(await draw(S.translate(x, 0, shape), { size: [40, 40] })))
      expectNear(centres, steps, 0.1)
    }
  })

  test('draws upright hairlines one whole pixel wide', async () => {
    const counted = async (picture: S.Picture) => {
      const greens = (await draw(picture, { size: [40, 40] })).rgba.filter((_, at) => at % 4 === 1)
      return [greens.filter((green) => green <= 2).length, greens.filter((green) => green > 2 && green < 253).length]
    }
    const wire = S.rectangleWire(12, 12)
    for (const picture of [wire, S.translate(0.3, 0.5, wire), S.rotate(90, S.scale(2, 2, S.rectangleWire(6, 6)))]) {
      expect.soft(await counted(picture)).toEqual([48, 0])
    }
    expect(await counted(S.line([[-30, 3], [30, 3]]))).toEqual([40, 0]) // prettier-ignore
  })

  test('keeps the form of shapes that lie far from the origin', async () => {
    const scene = (x: number) => {
      const path: S.Path = [[x - 3.3, -3], [x + 4.4, -2], [x + 0.7, 3.6]] // prettier-ignore
      const parts = [S.polygon(path), S.translate(-8, 0, S.line(path)), S.translate(8, 0, S.lineWidth(1, S.line(path)))]
      return S.scale(8, 8, S.translate(-x, 0, S.pictures([...parts, S.translate(x + 0.4, 8, S.circleSolid(3))])))
    }
    expect(strayPixels(await draw(scene(1e7)), await draw(scene(0)), 16)).toBe(0)
  })

  test('paints shapes, lines and text in gradients that move with the picture', async () => {
    const across = S.linearGradient([-50, 0], [50, 0], [S.red, S.white, S.blue])
    const parts = S.pictures([
      S.rectangleSolid(200, 20),
      S.translate(25, 30, S.scale(2, 1, S.rotate(45, S.circleSolid(10)))),
      S.translate(0, -30, S.lineWidth(8, S.line([[-60, 0], [60, 0]]))), // prettier-ignore
      S.translate(80, 60, S.label(30, 'I', { bold: true })),
      S.translate(0, -60, S.color(S.black, S.circleSolid(9))),
    ])
    const image = await draw(S.translate(10, 0, across(parts)))
    const probes = [[-70, 0], [10, 0], [35, 30], [-15, -30], [90, 60], [10, -60]] as const // prettier-ignore
    expectNear(
      probes.flatMap(([x, y]) => pixelAt(image, x, y).slice(0, 3)),
      [255, 0, 0, 255, 255, 255, 127, 127, 255, 255, 127, 127, 0, 0, 255, 0, 0, 0],
      6,
    )
    const oval = await draw(S.scale(2, 1, S.radialGradient([0, 0], 50, [S.black, S.white], S.rectangleSolid(120, 120))))
    expectNear([pixelAt(oval, 0, 0)[0]!, pixelAt(oval, 50, 0)[0]!, pixelAt(oval, 0, 25)[0]!], [0, 127, 127], 6)
  })

  test('sets text in a font from a file', async () => {
    const font = `data:font/woff2;base64,${readFileSync(`${root}assets/fonts/sans-bold-italic.woff2`, 'base64')}`
    const own = inkOf(await draw(S.label(30, 'Hill', { font }), { files: [font] }))
    const known = inkOf(await draw(S.label(30, 'Hill', { bold: true, italic: true })))
    expectNear(Object.values(own), Object.values(known), 1)
    expect(own.right).toBeGreaterThan(inkOf(await draw(S.label(30, 'Hill'))).right + 3)
  })
})

test('a tall stack of faint shapes comes out the same when written as pixels', async () => {
  const [plain, pixels] = [drawerFor('plain canvas'), drawerFor('pixels')]
  const shapes = [S.rectangleSolid(40, 40), S.circleSolid(20), hexagon, S.roundedRectangleSolid(40, 40, 5)]
  for (const shape of shapes) {
    for (const [ink, background] of [
      [S.rgb(0.3, 0.6, 0.9), S.white],
      [S.orange, S.black],
    ] as const) {
      const stack = S.color(S.withAlpha(0.01, ink), S.pictures(Array(150).fill(shape)))
      expectNear(
        pixelAt(await pixels(stack, { background }), 0, 0),
        pixelAt(await plain(stack, { background }), 0, 0),
        1,
      )
    }
  }
})
