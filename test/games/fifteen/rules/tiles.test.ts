import fc from 'fast-check'
import * as O from 'fp-ts/lib/Option.js'
import { makeRng, range, shuffle } from 'sheen'
import {
  deal,
  findSolution,
  isSolvable,
  isSolved,
  shortestSolution,
  slide,
  solvedTiles,
  type Tiles,
} from 'sheen/fifteen'
import { describe, expect, test } from 'vitest'
import { solveWithin } from '../../../../src/games/fifteen/solver/any-size.js'
import { placesBeside } from '../../../../src/games/fifteen/solver/patterns.js'
import { largePatterns, searchShortest } from '../../../../src/games/fifteen/solver/shortest.js'

const oneSlideFrom = (tiles: Tiles): readonly number[] =>
  placesBeside(tiles.indexOf(0), Math.sqrt(tiles.length)).map((place) => tiles[place]!)

/** Plays a solution, in which every slide must move exactly one tile. */
function expectToSolve(slides: readonly number[], start: Tiles): void {
  const end = slides.reduce((tiles, tile) => {
    expect(oneSlideFrom(tiles)).toContain(tile)
    return slide(tile, tiles)
  }, start)
  expect(isSolved(end)).toBe(true)
}

/** Every board within some moves of the goal, by its distance. It shares nothing with the solver. */
function rings(size: number, deepest: number): readonly (readonly Tiles[])[] {
  const found = [[solvedTiles(size)]]
  const seen = new Set([solvedTiles(size).join()])
  while (found.length <= deepest && found.at(-1)!.length > 0) {
    const next = found.at(-1)!.flatMap((tiles) => oneSlideFrom(tiles).map((tile) => slide(tile, tiles)))
    found.push(next.filter((tiles) => !seen.has(tiles.join()) && seen.add(tiles.join())))
  }
  return found
}

describe('sliding', () => {
  test('moves a whole line, and nothing that is out of line', () => {
    const goal = solvedTiles(3)
    expect(slide(3, goal)).toEqual([1, 2, 0, 4, 5, 3, 7, 8, 6])
    for (const tile of [5, 0, 9, NaN]) expect(slide(tile, goal)).toBe(goal)
  })
})

describe('solvability', () => {
  test('agrees with the count of inversions on 4 by 4 boards', () => {
    const property = fc.property(fc.nat(), (seed) => {
      const [tiles] = shuffle(range(16), makeRng(seed))
      const inversions = tiles.flatMap((tile, at) => tiles.slice(at).filter((later) => later > 0 && later < tile))
      const rowFromBottom = 4 - Math.floor(tiles.indexOf(0) / 4)
      expect(isSolvable(tiles)).toBe((inversions.length + rowFromBottom) % 2 === 1)
    })
    fc.assert(property, { seed: 1, numRuns: 500 })
  })

  test.each([
    [[]],
    [[0]],
    [[1, 2, 0]],
    [[1, 1, 2, 0]],
    [[1, 2, 4, 0]],
    [[1, 2, 2.5, 0]],
    [[1, 2, NaN, 0]],
    [[2, 1, 3, 0]],
  ])('refuses %j', (tiles) => {
    expect([isSolvable(tiles), shortestSolution(tiles), findSolution(tiles)]).toEqual([false, O.none, O.none])
  })
})

describe('dealing', () => {
  test('gives each of the eleven unsolved 2 by 2 boards equally often', () => {
    const counts = new Map<string, number>()
    for (const seed of range(11_000)) {
      const name = deal(2, makeRng(seed))[0].join()
      counts.set(name, (counts.get(name) ?? 0) + 1)
    }
    const reachable = rings(2, 10).slice(1).flat()
    expect([...counts.keys()].sort()).toEqual(reachable.map((tiles) => tiles.join()).sort())
    const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)
    expect(chiSquared).toBeLessThan(29.6)
  })

  test('is the same for a seed for ever, since recordings rely on it', () => {
    expect(deal(4, makeRng(5))[0]).toEqual([2, 14, 11, 0, 5, 8, 15, 3, 1, 7, 9, 13, 6, 10, 12, 4])
  })
})

describe('the shortest solution', () => {
  test.each([
    [3, 31],
    [4, 13],
  ])('is as long as a breadth-first search says, for size %i up to %i moves', (size, deepest) => {
    for (const [distance, ring] of rings(size, deepest).entries()) {
      for (const tiles of shuffle(ring, makeRng(distance))[0].slice(0, 12)) {
        const slides = O.toUndefined(shortestSolution(tiles))!
        expect(slides).toHaveLength(distance)
        expectToSolve(slides, tiles)
      }
    }
  })

  test('gives up when its budget is spent', () => {
    expect(searchShortest(deal(4, makeRng(1))[0], 1000).solution).toEqual(O.none)
  })

  test('is the same with the large tables as with the small', () => {
    const deals = range(12).map((seed) => deal(4, makeRng(seed))[0])
    const quick = deals.map((tiles) => searchShortest(tiles, 1_000_000).solution)
    expect(quick.filter(O.isSome).length).toBeGreaterThan(1)
    // The first of Korf's instances.
    const hard = [13, 6, 8, 12, 15, 14, 0, 10, 11, 7, 4, 5, 9, 1, 3, 2]
    expect(O.toUndefined(shortestSolution(hard))).toHaveLength(57)
    largePatterns()
    for (const [index, tiles] of deals.entries()) {
      const slides = O.toUndefined(shortestSolution(tiles))!
      expectToSolve(slides, tiles)
      if (O.isSome(quick[index]!)) expect(O.some(slides)).toEqual(quick[index])
    }
  })
})

test('a 5 by 5 board is solved, with no claim to the fewest moves', () => {
  for (const seed of range(4)) {
    const [tiles] = deal(5, makeRng(seed))
    const { slides, shortest } = O.toUndefined(findSolution(tiles))!
    expect([shortest, shortestSolution(tiles)]).toEqual([false, O.none])
    expectToSolve(slides, tiles)
  }
})

test('a board whose shortest solution is out of reach is solved all the same', () => {
  for (const seed of range(10)) {
    const [tiles] = deal(4, makeRng(seed))
    const { slides, shortest } = O.toUndefined(solveWithin(10, tiles))!
    expect(shortest).toBe(false)
    expectToSolve(slides, tiles)
  }
})
