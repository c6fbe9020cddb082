import { neighbours, randomInt, type Cell, type GridSize, type Rng } from 'sheen'

/** A size and a number of mines. */
export type Level = GridSize & { readonly mines: number }

/** The first cell and its neighbours, or the first cell alone if the mines would not fit round them all. */
export function openingAt(first: Cell, level: Level): readonly Cell[] {
  const opening = [first, ...neighbours(first, level)]
  return level.mines <= level.width * level.height - opening.length ? opening : [first]
}

/** Cells for the mines, anywhere but in the spared cells, with every choice as likely as any other. */
export function scatterMines(spared: readonly Cell[], level: Level, rng: Rng): [readonly Cell[], Rng] {
  const { width, height } = level
  const sparedIndexes = spared.map(([column, row]) => row * width + column)
  const free = new Int32Array(width * height)
  let freeCount = 0
  for (let index = 0; index < free.length; index++) if (!sparedIndexes.includes(index)) free[freeCount++] = index

  // Draw cells as from a hat: the last one in the hat takes the place of each one drawn.
  const mines: Cell[] = []
  let current = rng
  while (mines.length < level.mines) {
    const [drawn, next] = randomInt(0, freeCount - 1, current)
    mines.push([free[drawn]! % width, Math.floor(free[drawn]! / width)])
    free[drawn] = free[--freeCount]!
    current = next
  }
  return [mines, current]
}
