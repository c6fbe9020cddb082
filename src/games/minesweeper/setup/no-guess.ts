import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import { allCells, randomInt, type Cell, type Rng } from 'sheen'
import { withinBudget, type Spend } from '../solver/budget.js'
import { blankSheet, placeOf } from '../solver/sheet.js'
import { counted } from '../view/phrases.js'
import { prove, startAttempt } from './prover.js'
import { repair } from './repair.js'
import { openingAt, scatterMines, type Level } from './scatter.js'

/** How many steps of work the search for a board may take. */
const budgetFor = ({ width, height }: Level): number => 600_000 + 60 * width * height

/** A layout that still needs repairs after this many attempts is dealt afresh. */
const attemptsPerDeal = 60

/** Mines that can all be found from the first cell without a guess, or a sentence if the search finds none. */
export function noGuessMines(first: Cell, level: Level, rng: Rng): E.Either<string, readonly Cell[]> {
  const found = withinBudget(budgetFor(level), (spend) => search(first, level, rng, spend))
  if (O.isSome(found)) return E.right(found.value)
  return E.left(
    `No ${level.width} by ${level.height} board with ${counted(level.mines, 'mine')} was found that needs no guess ` +
      'from this cell; try another cell, fewer mines or another kind of first click.',
  )
}

function search(first: Cell, level: Level, firstRng: Rng, spend: Spend): readonly Cell[] {
  const frame = blankSheet(level)
  const opening = openingAt(first, level)
  const spared = opening.map((cell) => placeOf(cell, frame))
  let rng = firstRng
  function draw(count: number): number {
    spend(2)
    const [drawn, next] = randomInt(0, count - 1, rng)
    rng = next
    return drawn
  }

  for (;;) {
    const [dealt, next] = scatterMines(opening, level, rng)
    rng = next
    spend(50 + 3 * level.mines)
    const hidden = new Uint8Array(frame.marks.length)
    for (const cell of dealt) hidden[placeOf(cell, frame)] = 1

    // A repair may spoil an earlier deduction, so only an attempt that needs no repair at all proves the layout.
    for (let attempts = 0; attempts < attemptsPerDeal; attempts++) {
      spend(30 + hidden.length / 50)
      const attempt = startAttempt(spared[0]!, hidden, level)
      if (prove(attempt, spend)) return allCells(level).filter((cell) => hidden[placeOf(cell, frame)])
      let cleared = false
      while (!cleared && repair({ attempt, spared, draw, spend })) cleared = prove(attempt, spend)
    }
  }
}
