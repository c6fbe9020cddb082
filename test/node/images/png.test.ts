import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createCanvas } from '@napi-rs/canvas'
import { afterAll, expect, test } from 'vitest'
import * as S from 'sheen'
import { loadBitmap, toPng } from 'sheen/node'
import { toPixels } from '../../../src/node/images/png.js'
import { pixelAt } from '../../render/outputs.js'
import { root } from '../../support/program.js'

const folder = mkdtempSync(join(tmpdir(), 'sheen-png-'))
afterAll(() => rmSync(folder, { recursive: true }))

function saved(name: string, content: Uint8Array | string): string {
  writeFileSync(join(folder, name), content)
  return join(folder, name)
}

const options = { size: [20, 20], background: S.white } as const
const red = { size: [4, 4], background: S.red } as const

function redJpeg(): Buffer {
  const context = createCanvas(4, 4).getContext('2d')
  context.fillStyle = 'red'
  context.fillRect(0, 0, 4, 4)
  return context.canvas.toBuffer('image/jpeg')
}

/** One red pixel at 24 bits. */
const redBmp = Buffer.from(
  `424d3a0000000000000036000000280000000100000001000000010018${'00'.repeat(25)}0000ff00`,
  'hex',
)

test.each([
  ['PNG', saved('red.png', toPng(S.blank, red))],
  ['JPEG', saved('red.jpg', redJpeg())],
  ['BMP', saved('red.bmp', redBmp)],
  ['SVG', pathToFileURL(saved('a red.svg', S.toSvg(S.blank, red))).href],
  ['data URL', `data:image/svg+xml,${encodeURIComponent(S.toSvg(S.blank, red))}`],
])('a %s is drawn and loaded', (_, address) => {
  const drawn = toPixels(S.image(address, [10, 10]), options)
  for (const [r, g] of [pixelAt(drawn, 0, 0), [...loadBitmap(address).rgba]]) expect(r! - g!).toBeGreaterThan(250)
  expect(pixelAt(drawn, 7, 7)).toEqual([255, 255, 255, 255])
})

test.each([
  [join(folder, 'lost.png'), 'cannot be opened'],
  [folder, 'is not a file'],
  [saved('notes.png', 'not an image'), 'is not a PNG'],
  [saved('cut.bmp', redBmp.subarray(0, 55)), 'damaged BMP'],
  [saved('empty.png', ''), 'is not a PNG'],
])('%s is refused in a sentence', (address, problem) => {
  expect(() => loadBitmap(address)).toThrow(problem)
  const faults: string[] = []
  toPng(S.image(address, [9, 9]), { ...options, onFault: (sentence) => faults.push(sentence) })
  expect(faults).toEqual([expect.stringContaining(problem)])
})

test('a BMP with a palette is read from its bottom row up', () => {
  const header = `424d${'00'.repeat(8)}3e00000028000000010000000200000001000100${'00'.repeat(24)}`
  const file = Buffer.from(`${header}ff0000000000ff000000000080000000`, 'hex')
  expect([...loadBitmap(saved('two.bmp', file)).rgba]).toEqual([255, 0, 0, 255, 0, 0, 255, 255])
})

test('bitmaps of one size keep their own pixels', () => {
  const dot = (x: number, green: number) =>
    S.translate(x, 0, S.scale(4, 4, S.bitmap(S.bitmapOfPixels(1, 1, [0, green, 0, 255]))))
  const drawn = toPixels(S.pictures([dot(-5, 10), dot(5, 200)]), options)
  expect([pixelAt(drawn, -5, 0)[1], pixelAt(drawn, 5, 0)[1]]).toEqual([10, 200])
})

test('each letter and symbol has a glyph of its own on a machine with no fonts', () => {
  const characters = [...'Aéßλж★✓←⚑€ \u{10fffd}']
  const program = `
    import { label, white } from './src/entries/sheen.ts'
    import { toPng } from './src/entries/node.ts'
    const draw = (character) => Buffer.from(toPng(label(20, character), { size: [40, 40], background: white }))
    console.log(new Set(${JSON.stringify(characters)}.map((character) => draw(character).toString('hex'))).size)`
  const env = { ...process.env, DISABLE_SYSTEM_FONTS_LOAD: '1', NO_COLOR: '1', FORCE_COLOR: '0' }
  const printed = execFileSync(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', program], {
    cwd: root,
    env,
  })
  expect(Number(printed)).toBe(characters.length)
})

test('pixel art keeps its hard edges when asked to', () => {
  const art = saved(
    'art.png',
    toPng(S.bitmap(S.bitmapOfPixels(2, 1, [0, 0, 0, 255, 255, 255, 255, 255])), { size: [2, 1], background: S.white }),
  )
  const shades = (smooth: boolean) => new Set(toPixels(S.image(art, [16, 16], { smooth }), options).rgba).size
  expect([shades(false), shades(true) > 2]).toEqual([2, true])
})
