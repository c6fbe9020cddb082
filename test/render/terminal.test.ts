import fc from 'fast-check'
import { expect, test } from 'vitest'
import { black, blue, color, label, pictures, rectangleSolid, red, text, translate, white, type Picture } from 'sheen'
import { nodeHost } from '../../src/node/images/png.js'
import { changesOf, marksOf, printMarks } from '../../src/render/terminal/ansi.js'
import { cellsOf, fitGrid } from '../../src/render/terminal/cells.js'
import { paletteIndexOf } from '../../src/render/terminal/rgb.js'
import { screenAfter } from '../cli/harness.js'

const cells = (picture: Picture) => cellsOf(picture, white, fitGrid([100, 60], 10, 3), nodeHost(expect.fail))
const plain = (picture: Picture): string[] => printMarks(marksOf(cells(picture), 'none')).split('\n')

test('a cell is two pixels, with y up', () => {
  const picture = translate(-45, 25, color(red, rectangleSolid(10, 10)))
  expect(cells(picture)[0]![0]).toEqual({ kind: 'pixels', upper: [255, 0, 0], lower: [255, 255, 255] })
  expect(marksOf(cells(picture), '256')[0]![0]).toEqual({ text: '▄', style: '38;5;231;48;5;196' })
  expect(paletteIndexOf([128, 128, 128])).toBe(244)
})

test('text is real characters: aligned, wide where it should be, and harmless', () => {
  expect(plain(label(5, 'Hi'))[1]).toBe('    Hi    ')
  expect(plain(text('日本', { size: 5 }))[1]).toBe('     日本 ')
  expect(plain(label(5, 'a\x1b[b'))[1]).toBe('   a [b   ')
})

test('text is hidden by what covers it, and makes room for other text', () => {
  expect(plain(pictures([label(5, 'Hi'), color(blue, rectangleSolid(40, 20))])).join()).not.toContain('Hi')
  expect(plain(label(2, 'one\ntwo')).map((row) => row.trim())).toEqual(['one', 'two', ''])
  expect(cells(color(black, pictures([rectangleSolid(99, 59), label(5, 'a')])))[1]![5]).not.toMatchObject({
    ink: [0, 0, 0],
  })
})

test('the changes turn any screen into any other, and an unchanged one needs none', () => {
  const mark = fc.record({ text: fc.constantFrom('a', 'b', '▄'), style: fc.constantFrom('', '1') })
  const marks = fc.array(fc.array(mark, { minLength: 4, maxLength: 4 }), { minLength: 3, maxLength: 3 })
  const holds = fc.property(marks, marks, (before, after) => {
    const wanted = after.map((row) => row.map((cell) => cell.text).join('')).join('\n')
    expect(screenAfter(changesOf([], before) + changesOf(before, after))).toBe(wanted)
    expect(changesOf(after, after)).toBe('')
  })
  fc.assert(holds, { seed: 1 })
})
