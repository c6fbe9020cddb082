import { isHeld, nothingHeld, trackHeld } from 'sheen'
import { press } from 'sheen/timeline'
import { expect, it } from 'vitest'

const holding = (key: string) => trackHeld(press(key)[0], nothingHeld)

it('holds a small letter under Shift or Caps Lock, in any alphabet', () => {
  expect([isHeld('a', holding('A')), isHeld('ж', holding('Ж')), isHeld('b', holding('A'))]).toEqual([true, true, false])
})

it('holds a capital only as a capital', () => {
  expect([isHeld('A', holding('A')), isHeld('A', holding('a'))]).toEqual([true, false])
})
