import { allCells, color, getCell, hex, inWindow, makeGrid } from 'sheen'
import { makeRng, mapGrid, neighbours, pictures, randomFloat, randomList } from 'sheen'
import { rectangleSolid, seeded, simulate, translate } from 'sheen'
import type { Cell, Grid, Picture } from 'sheen'

const across = 50
const cellSize = 8

function randomGrid(seed: number): Grid<boolean> {
  const [chances] = randomList(across * across, randomFloat(0, 1), makeRng(seed))
  return makeGrid(across, across, ([column, row]) => chances[row * across + column]! < 0.35)
}

const nextGeneration = (grid: Grid<boolean>): Grid<boolean> =>
  mapGrid((isAlive, cell) => {
    const living = neighbours(cell, grid).filter((other) => getCell(other, grid)).length
    return living === 3 || (isAlive && living === 2)
  }, grid)

const fromMiddle = (index: number): number => (index + 0.5 - across / 2) * cellSize
const square = ([column, row]: Cell): Picture =>
  translate(fromMiddle(column), -fromMiddle(row), rectangleSolid(cellSize - 1, cellSize - 1))

function render(grid: Grid<boolean>): Picture {
  const living = allCells(grid).filter((cell) => getCell(cell, grid))
  return color(hex('#63e6be'), pictures(living.map(square)))
}

simulate(inWindow('Life', [400, 400]), hex('#10201f'), 10, seeded(randomGrid), render, (_view, _seconds, grid) =>
  nextGeneration(grid),
)
