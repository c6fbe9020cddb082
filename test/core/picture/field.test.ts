import { expect, test } from 'vitest'
import { gridRows, makeFrame, makePicture, pictureOfArray, rgb, white, type Color, type Point } from 'sheen'
import { toPixels } from '../../../src/node/images/png.js'
import { pixelAt } from '../../render/outputs.js'

const quadrants = ([x, y]: Point): Color => rgb(x > 0 ? 1 : 0, y > 0 ? 1 : 0, 0)

test('a field fills its size, with y up', () => {
  const image = toPixels(makePicture(40, 20, 4, 2, quadrants), { size: [40, 20], background: white })
  expect(pixelAt(image, 19, 10)).toEqual([255, 255, 0, 255])
  expect(pixelAt(image, -20, -9)).toEqual([0, 0, 0, 255])
  expect(pixelAt(image, 0, 0)).toEqual([255, 0, 0, 255])
})

test('a frame is sampled at the centres of its cells, and draws as the field does', () => {
  expect(gridRows(makeFrame(2, 1, ([x, y]) => rgb(x + 0.5, y, 0)))).toEqual([[rgb(0, 0, 0), rgb(1, 0, 0)]])
  expect(pictureOfArray([4, 2], makeFrame(100, 90, quadrants))).toEqual(makePicture(400, 180, 4, 2, quadrants))
})

test.each([0, -1, NaN, 1e-6])('blocks of %d are refused', (side) => {
  expect(() => makePicture(100, 100, side, side, quadrants)).toThrow('give sizes above 0')
})
