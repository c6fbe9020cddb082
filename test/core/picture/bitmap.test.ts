import { mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as E from 'fp-ts/lib/Either.js'
import { bitmap, bitmapDataOfBMP, bitmapDataOfByteString, bitmapOfPixels, loadBMP } from 'sheen'
import { expect, it } from 'vitest'

const redOverBlue = bitmapOfPixels(1, 2, [255, 0, 0, 255, 0, 0, 255, 255])

function bmp({ height = 2, depth, compression = 0, table = [], pixels }) {
  const header = Buffer.alloc(54)
  header.write('BM')
  for (const [at, value] of [
    [10, 54 + table.length],
    [14, 40],
    [18, 1],
    [22, height],
    [28, depth],
    [30, compression],
  ])
    header.writeInt32LE(value, at)
  return Buffer.concat([header, Buffer.from(table), Buffer.from(pixels)])
}

const plain = bmp({ depth: 24, pixels: [255, 0, 0, 0, 0, 0, 255, 0] })

it.each([
  ['24 bits, bottom row first', plain],
  ['32 bits with unused alpha, top row first', bmp({ height: -2, depth: 32, pixels: [0, 0, 255, 0, 255, 0, 0, 0] })],
  [
    '32 bits with masks',
    bmp({
      depth: 32,
      compression: 3,
      table: [255, 0, 0, 0, 0, 255, 0, 0, 0, 0, 255, 0],
      pixels: [0, 0, 255, 9, 255, 0, 0, 9],
    }),
  ],
  ['1 bit with a palette', bmp({ depth: 1, table: [255, 0, 0, 0, 0, 0, 255, 0], pixels: [0, 0, 0, 0, 128, 0, 0, 0] })],
])('reads a BMP of %s', (_name, bytes) => {
  expect(bitmapDataOfBMP(bytes)).toEqual(E.right(redOverBlue))
})

it.each([
  ['cut short', plain.subarray(0, 58)],
  ['not a BMP', Buffer.from('GIF89a')],
  ['compressed', bmp({ depth: 8, compression: 1, pixels: [0, 1] })],
  ['from 1 to 16384', bmp({ height: 1e9, depth: 24, pixels: [] })],
])('says that a file is %s', (words, bytes) => {
  expect(bitmapDataOfBMP(bytes).left).toContain(words)
})

it('loads a BMP from a path', async () => {
  const path = join(mkdtempSync(join(tmpdir(), 'sheen ')), 'a b.bmp')
  writeFileSync(path, plain)
  expect(await loadBMP(path)).toEqual(bitmap(redOverBlue))
  await expect(loadBMP(`${path}.missing`)).rejects.toThrow('could not be loaded')
})

it("converts Gloss's byte formats, and counts the bytes", () => {
  expect(
    bitmapDataOfByteString(1, 2, { rowOrder: 'BottomToTop', pixelFormat: 'PxABGR' }, [255, 255, 0, 0, 255, 0, 0, 255]),
  ).toEqual(redOverBlue)
  expect(() => bitmapOfPixels(2, 2, [0])).toThrow('needs 16 bytes, not 1')
})
