import fc from 'fast-check'
import { editGrid, getCell, gridFromRows, gridRows, makeGrid, neighbours, setCell, sideNeighbours } from 'sheen'
import { expect, it } from 'vitest'

it('behaves like rows that are copied at every change, and never alters an old grid', () => {
  const side = fc.integer({ min: 1, max: 130 })
  fc.assert(
    fc.property(
      side,
      side,
      fc.array(fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat(3))), { maxLength: 4 }),
      (width, height, batches) => {
        const versions = [
          { grid: makeGrid(width, height, () => 0), rows: Array.from({ length: height }, () => Array(width).fill(0)) },
        ]
        for (const batch of batches) {
          const rows = structuredClone(versions.at(-1).rows)
          for (const [x, y, value] of batch) rows[y % height][x % width] = value
          const grid = editGrid(
            (editor) => batch.forEach(([x, y, value]) => editor.set([x % width, y % height], value)),
            versions.at(-1).grid,
          )
          versions.push({ grid, rows })
        }
        for (const { grid, rows } of versions) expect(gridRows(grid).join(';')).toBe(rows.join(';'))
      },
    ),
    { seed: 1, numRuns: 30 },
  )
})

it('is the same grid when nothing changes', () => {
  const grid = gridFromRows([[1, 2]])
  expect(setCell([1, 0], 2, grid)).toBe(grid)
})

it('never wraps round an edge', () => {
  expect(neighbours([1, 0], { width: 2, height: 3 })).toEqual([
    [0, 0],
    [0, 1],
    [1, 1],
  ])
  expect(sideNeighbours([0, 1], { width: 2, height: 3 })).toEqual([
    [0, 0],
    [1, 1],
    [0, 2],
  ])
  expect(() =>
    getCell(
      [2, 0],
      makeGrid(2, 3, () => 0),
    ),
  ).toThrow('not on this 2 by 3 grid')
})

it('refuses ragged rows and absurd sizes', () => {
  expect(() => gridFromRows([[1], [1, 2]])).toThrow('Row 1 has 2 cells')
  expect(() => makeGrid(1e6, 1e6, () => 0)).toThrow('at most 25000000 cells')
})
