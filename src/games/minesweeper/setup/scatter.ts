import { neighbours, randomInt, sameCell, type Cell, type GridSize, type Rng } from 'sheen'

/** A size and a number of mines. */
export type Level = GridSize & { readonly mines: number }

/** The first cell and its neighbours, or the first cell alone if the mines would not fit round them all. */
export function openingAt(first: Cell, level: Level): readonly Cell[] {
  const opening = [first, ...neighbours(first, level)]
  return level.mines <= level.width * level.height - opening.length ? opening : [first]
}

/**
 * Cells for the mines, anywhere but in the spared cells, with every choice as likely as any other. Cells are drawn as
 * from a hat and spared ones are passed over, so one seed gives nearly the same board wherever the first dig falls.
 */
export function scatterMines(spared: readonly Cell[], level: Level, rng: Rng): [readonly Cell[], Rng] {
  const hat = new Int32Array(level.width * level.height)
  for (let index = 0; index < hat.length; index++) hat[index] = index
  const mines: Cell[] = []
  let current = rng
  for (let last = hat.length - 1; mines.length < level.mines; last--) {
    const [drawn, next] = randomInt(0, last, current)
    const cell: Cell = [hat[drawn]! % level.width, Math.floor(hat[drawn]! / level.width)]
    if (!spared.some((other) => sameCell(cell, other))) mines.push(cell)
    hat[drawn] = hat[last]!
    current = next
  }
  return [mines, current]
}
