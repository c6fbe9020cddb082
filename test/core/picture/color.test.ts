import { addColors, black, blue, hex, makeColorI, mixColors, red } from 'sheen'
import { expect, it } from 'vitest'

it('keeps black black, and mixes weightless colours equally', () => {
  expect(addColors(black, black)).toEqual(black)
  expect(mixColors(0, 0, red, blue)).toEqual(mixColors(1, 1, red, blue))
})

it('reads every CSS hex form, and names a bad one', () => {
  expect(['#f80', 'FF8800', ' #ff8800ff ', '#f80f'].map(hex)).toEqual(Array(4).fill(makeColorI(255, 136, 0, 255)))
  expect(() => hex('#12345')).toThrow('"#12345" is not a colour')
})
