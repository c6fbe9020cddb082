// With few layouts left, the solver plays out every line and takes the cell that wins in most of them.
// That is often not the safest cell: surviving one guess is no use if it only leads to another.

import type { Spend } from './budget.js'
import { listLayouts, placesIn, type Region } from './layouts.js'
import type { Place, Sheet } from './sheet.js'

/** What a cell shows in a layout where it is a mine. */
const mine = 9

/** For one cell, what it would show in each layout, leaving out the mines that are in every layout. */
type Column = { readonly place: Place; readonly shows: Uint8Array }

/** The cell that gives the best chance of clearing a region. */
export function bestByPlayingOut(region: Region, sheet: Sheet, spend: Spend): Place {
  const layouts = listLayouts(region, spend)
  const columns = columnsOf(layouts, placesIn(region), sheet)
  const search: Search = { spend, known: new Map(), names: namesFor(layouts.length), choice: undefined }
  const everyLayout = layouts.map((_, index) => index)
  mostWins(everyLayout, columns, 0, search)
  // If no cell can tell anything, only one layout can be won, and any cell that is safe in it will do.
  return search.choice ?? columns.find(({ shows }) => shows[0] !== mine)!.place
}

function columnsOf(layouts: readonly (readonly Place[])[], places: readonly Place[], { steps }: Sheet): Column[] {
  const columns = new Map(places.map((place) => [place, { place, shows: new Uint8Array(layouts.length) }]))
  const around = new Map(places.map((at) => [at, steps.flatMap((step) => columns.get(at + step)?.shows ?? [])]))
  layouts.forEach((mines, layout) => {
    for (const place of mines) for (const shows of around.get(place)!) shows[layout]!++
    for (const place of mines) columns.get(place)!.shows[layout] = mine
  })
  return [...columns.values()]
}

type Search = {
  readonly spend: Spend
  /** Answers by the name of their set of layouts. A negative one is only a ceiling: the answer is at most its size. */
  readonly known: Map<number, number>
  /** A scrambled number for each layout. Their sum names a set. */
  readonly names: readonly number[]
  /** The best cell of the search that finished last, which in the end is the outermost. */
  choice: Place | undefined
}

function namesFor(count: number): number[] {
  const scramble = (value: number): number => {
    const mixed = Math.imul(value ^ (value >>> 16), 0x45d9f3b)
    return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 0
  }
  return Array.from({ length: count }, (_, index) => scramble(scramble(index + 1)) * 64 + (scramble(~index) >>> 26))
}

/**
 * In how many of these layouts perfect play wins. If that is no more than `toBeat`, the result may be any ceiling that
 * is also no more. Each call uses up a column, so the depth is bounded by the size of the region.
 */
function mostWins(layouts: readonly number[], columns: readonly Column[], toBeat: number, search: Search): number {
  const count = layouts.length
  if (count === 1) return 1
  let name = 0
  for (let at = 0; at < count; at++) name += search.names[layouts[at]!]!
  const known = search.known.get(name)
  if (known !== undefined && (known > 0 || -known <= toBeat)) return Math.abs(known)

  // A cell is worth opening only if it could show two different numbers.
  search.spend(count * columns.length + 100)
  const useful: Column[] = []
  const safeCounts: number[] = []
  let certain = -1
  for (const column of columns) {
    const { shows } = column
    let seen = 0
    let mined = 0
    for (let at = 0; at < count; at++) {
      const shown = shows[layouts[at]!]!
      seen |= 1 << shown
      mined += shown === mine ? 1 : 0
    }
    seen &= ~(1 << mine)
    if ((seen & (seen - 1)) === 0) continue
    if (mined === 0) certain = useful.length
    useful.push(column)
    safeCounts.push(count - mined)
  }

  // Opening a safe cell can do no harm, so then there is nothing to choose. Otherwise try the safest first.
  let best = 1
  let choice: Place | undefined
  for (let tries = certain >= 0 ? 1 : useful.length; tries > 0; tries--) {
    const index = certain >= 0 ? certain : safeCounts.indexOf(Math.max(...safeCounts))
    const bar = Math.max(best, toBeat)
    if (safeCounts[index]! <= bar) {
      best = Math.max(best, safeCounts[index]!)
      break
    }
    const wins = winsAfterOpening(useful[index]!, safeCounts[index]!, layouts, useful, bar, search)
    if (wins > best) {
      best = wins
      choice = useful[index]!.place
    }
    safeCounts[index] = 0
  }
  search.known.set(name, best > toBeat ? best : -best)
  search.choice = choice
  return best
}

const noLayouts = Array.from({ length: 9 }, () => undefined)

function winsAfterOpening(
  { shows }: Column,
  safeCount: number,
  layouts: readonly number[],
  columns: readonly Column[],
  toBeat: number,
  search: Search,
): number {
  search.spend(4 * layouts.length + 60)
  const byNumber: (number[] | undefined)[] = noLayouts.slice()
  for (let at = 0; at < layouts.length; at++) {
    const shown = shows[layouts[at]!]!
    if (shown !== mine) (byNumber[shown] ??= []).push(layouts[at]!)
  }
  // Begin by hoping to win wherever the cell is safe, and give up once too many of those hopes are dashed.
  let hoped = safeCount
  for (const alike of byNumber) {
    if (!alike) continue
    const elsewhere = hoped - alike.length
    hoped = elsewhere + mostWins(alike, columns, toBeat - elsewhere, search)
    if (hoped <= toBeat) break
  }
  return hoped
}
