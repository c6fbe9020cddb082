// The slow work, which a host runs on another thread. Each job sees only the player's view, except the one that deals.

import * as E from 'fp-ts/lib/Either.js'
import { makeRng, type Cell, type Jobs, type Json } from 'sheen'
import { noGuessMines } from '../setup/no-guess.js'
import type { Level } from '../setup/scatter.js'
import { tooHard } from '../solver/position.js'
import { cellOf, mark, marked, placeOf } from '../solver/sheet.js'
import { inArea, type Area } from '../view/camera.js'
import { counted, percent, placeName, wholePercent } from '../view/phrases.js'
import { packMines, type Advice, type Question } from './answers.js'
import { guessAdvice, hint, noAdvice } from './hint.js'
import { insightInto, nearestFirst, type Insight } from './insight.js'

/** What the game sends to a job: a view and the cell last played, or a level and seed and the first cell. */
export type Asked = Level &
  Omit<Question, 'job'> & { readonly cell: Cell; readonly view: string; readonly seed: number }

const job =
  (work: (asked: Asked) => E.Either<string, Json>): Jobs[string] =>
  (value) => {
    const asked = value as Asked
    const result = work(asked)
    return E.isRight(result) ? { turn: asked.turn, result: result.right } : { turn: asked.turn, refusal: result.left }
  }

const viewJob = (work: (asked: Asked, insight: Insight) => E.Either<string, Json>): Jobs[string] =>
  job((asked) => E.flatMap(insightInto(asked.view, asked.mines), (insight) => work(asked, insight)))

export const jobs: Record<Question['job'], Jobs[string]> = {
  advise: viewJob(({ cell }, insight) => E.right(hint(cell, insight))),
  weigh: viewJob(({ area }, insight) => odds(area, insight)),
  plan: viewJob(({ cell }, insight) => E.right(plan(cell, insight))),
  judge: viewJob(({ cell }, insight) => E.right(verdict(cell, insight))),
  deal: job(deal),
}

function deal(asked: Asked): E.Either<string, Json> {
  const mines = noGuessMines(asked.cell, asked, makeRng(asked.seed))
  return E.isRight(mines) ? E.right({ packed: packMines(mines.right, asked), first: asked.cell }) : mines
}

function odds(area: Area, { analysis, sheet, riskAt }: Insight): E.Either<string, Json> {
  if (!analysis) return E.left(tooHard)
  const elsewhere = wholePercent(analysis.freeRisk)
  const own: Record<number, number> = {}
  for (const place of [...marked(mark.undecided, sheet), ...marked(mark.mine, sheet)]) {
    if (riskAt(place) === analysis.freeRisk) continue
    const [column, row] = cellOf(place, sheet)
    if (inArea([column, row], area)) own[row * sheet.width + column] = wholePercent(riskAt(place))
  }
  return E.right({ own, elsewhere })
}

/** A plan is recorded, so it holds no more flags, and no more digs, than this. */
const maxPlanned = 1000

function plan(near: Cell, insight: Insight): Json {
  const { sheet, safe, flagged, riskAt } = insight
  const inOrder = (places: readonly number[]): Cell[] =>
    nearestFirst(places, placeOf(near, sheet), sheet)
      .slice(0, maxPlanned)
      .map((place) => cellOf(place, sheet))
  const flags = inOrder(marked(mark.undecided, sheet).filter((place) => riskAt(place) === 1 && !flagged.has(place)))
  if (safe.length > 0) {
    return { sentence: `The solver has proved ${counted(safe.length, 'cell')} safe.`, flags, digs: inOrder(safe) }
  }
  const { sentence, guess } = guessAdvice(insight)
  return { sentence, flags, digs: guess }
}

/** Whether the losing move had to be a guess. The insight is into the board just before it. */
function verdict(hit: Cell, insight: Insight): Advice {
  const { sheet, safe, riskAt } = insight
  const risk = riskAt(placeOf(hit, sheet))
  if (safe.length > 0) {
    const nearest = cellOf(nearestFirst(safe, placeOf(hit, sheet), sheet)[0]!, sheet)
    const which = safe.length === 1 ? 'A safe cell existed, at' : `${safe.length} safe cells existed; the nearest is at`
    return { ...noAdvice, sentence: `${which} ${placeName(nearest)}.`, safe: [nearest] }
  }
  const least = marked(mark.undecided, sheet).reduce((best, place) => Math.min(best, riskAt(place)), 1)
  const compared = percent(least) === percent(risk) ? 'and none was safer' : `and the safest had ${percent(least)}`
  return { ...noAdvice, sentence: `No safe cell existed: that one had a ${percent(risk)} risk, ${compared}.` }
}
