import { expect, test, vi } from 'vitest'
import { circle, lazy, range } from 'sheen'

test('the same arguments give the very same picture, and others do not', () => {
  const draw = lazy((radius: number, _owner?: object) => circle(radius))
  const owner = {}
  expect(draw(1, owner)).toBe(draw(1, owner))
  expect(draw(1, {})).not.toBe(draw(1, owner))
  expect(draw(1)).not.toBe(draw(1, owner))
  expect(draw(2, owner)).toEqual(circle(2))
})

test('thousands of calls in each frame are all remembered', () => {
  const drawCell = vi.fn((cell: number) => circle(cell))
  const draw = lazy(drawCell)
  for (const _frame of range(5)) for (const cell of range(15_000)) draw(cell)
  expect(drawCell).toHaveBeenCalledTimes(15_000)
})

test('what is no longer asked for is forgotten, and what is asked for stays', () => {
  const draw = lazy(circle)
  const [stale, wanted] = [draw(-1), draw(-2)]
  for (const frame of range(50_000)) draw(frame % 1000 === 0 ? -2 : frame)
  expect(draw(-2)).toBe(wanted)
  expect(draw(-1)).not.toBe(stale)
})
