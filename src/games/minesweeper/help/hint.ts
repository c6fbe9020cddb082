import type { Cell } from 'sheen'
import { isFinished } from '../solver/analysis.js'
import { withinBudget, type Spend } from '../solver/budget.js'
import type { Clue } from '../solver/clues.js'
import { bestGuess } from '../solver/guess.js'
import type { Guess } from '../solver/lookahead.js'
import { cellOf, copySheet, countAround, mark, marked, markedAround, placeOf } from '../solver/sheet.js'
import type { Place, Sheet } from '../solver/sheet.js'
import { percent, placeName } from '../view/phrases.js'
import type { Advice } from './answers.js'
import { nearestFirst, type Insight } from './insight.js'
import { canHold, proofOfSafety } from './proof.js'

export const noAdvice: Advice = { sentence: '', safe: [], guess: [], numbers: [], mines: [] }

const proofBudget = 20_000_000
const cellsCompared = 40

/** The safe cell near the player that is easiest to see, and why it is safe; or else the best guess. */
export function hint(near: Cell, insight: Insight): Advice {
  if (insight.safe.length === 0) return guessAdvice(insight)

  // A reason may lean on the player's flags, but only on those that the solver has proved right.
  const sheet = copySheet(insight.sheet)
  for (const place of insight.flagged) if (insight.riskAt(place) === 1) sheet.marks[place] = mark.mine
  const candidates = nearestFirst(insight.safe, placeOf(near, sheet), sheet).slice(0, cellsCompared)
  const wrongFlag = insight.safe.find((place) => insight.flagged.has(place))

  let place = wrongFlag ?? candidates[0]!
  let reason: Reason = { because: 'Taken together, the numbers leave no other way', numbers: [], mines: [] }
  withinBudget(proofBudget, (spend) => {
    let fewest = Infinity
    for (const candidate of wrongFlag === undefined ? candidates : [wrongFlag]) {
      const proof = proofOfSafety(candidate, sheet, spend)
      if (!proof || proof.length >= fewest) continue
      reason = reasonFrom(proof, candidate, sheet, spend)
      place = candidate
      fewest = proof.length
      if (fewest === 1) break
    }
    if (fewest === Infinity) reason = byCounting(sheet, insight)
  })

  const cell = cellOf(place, sheet)
  const cellsOf = (places: readonly Place[]): Cell[] => places.map((at) => cellOf(at, sheet))
  const conclusion = `${placeName(cell)} is safe${place === wrongFlag ? ', and its flag is wrong' : ''}`
  return {
    ...noAdvice,
    sentence: `${reason.because}, so ${conclusion}.`,
    safe: [cell],
    numbers: cellsOf(reason.numbers),
    mines: cellsOf(reason.mines),
  }
}

type Reason = { readonly because: string; readonly numbers: readonly Place[]; readonly mines: readonly Place[] }

function reasonFrom(proof: readonly Clue[], place: Place, sheet: Sheet, spend: Spend): Reason {
  const numbers = proof.map(({ at }) => at)
  const shown = ({ at }: Clue): number => sheet.marks[at]!
  const flagged = [...new Set(numbers.flatMap((at) => markedAround(mark.mine, at, sheet)))]

  for (const own of proof.filter(({ cells }) => cells.includes(place))) {
    const others = proof.filter((clue) => clue !== own)
    const all = shown(own) === 1 ? 'its mine' : shown(own) === 2 ? 'both its mines' : `all ${shown(own)} of its mines`
    const [other] = others
    if (!other) {
      const because =
        shown(own) === 0 ? 'The marked blank touches no mine' : `The marked ${shown(own)} already touches ${all}`
      return { because, numbers, mines: flagged }
    }
    const alike = others.length === 1 && shown(other) === shown(own)
    const forced = own.cells.filter((cell) => cell !== place && !canHold(0, cell, others, sheet, spend))
    if (forced.length === own.most) {
      const cause =
        others.length > 1 ? 'The marked numbers force' : `${alike ? 'One' : 'The'} marked ${shown(other)} forces`
      const effect = forced.length > 1 ? 'mines into the circled cells' : 'a mine into the circled cell'
      const because = `${cause} ${effect}, and then the ${alike ? 'other' : shown(own)} has ${all}`
      return { because, numbers, mines: forced }
    }
    if (others.length === 1) {
      const rest = own.most < shown(own) ? 'the rest of its mines' : all
      const partner = `${alike ? 'other' : 'marked'} ${shown(other)}`
      const because = `The ${shown(own)} must get ${rest} from the cells it shares with the ${partner}`
      return { because, numbers, mines: flagged }
    }
  }
  return { because: `The ${proof.length} marked numbers cannot all be met with a mine there`, numbers, mines: flagged }
}

/** No few numbers are enough, so the proof rests on all of them and on how many mines there are. */
function byCounting(sheet: Sheet, { mines, analysis }: Insight): Reason {
  const numbers = analysis?.groups.flatMap(({ group }) => group.clues.map(({ at }) => at)) ?? []
  const left = mines - marked(mark.mine, sheet).length
  const near = numbers.filter((at) => countAround(mark.undecided, at, sheet) > 0).slice(0, 200)
  const because = `Count the mines: no layout of the ${left} still unflagged has one there`
  return { because, numbers: near, mines: [] }
}

const groundsInWords: Record<Guess['grounds'], string> = {
  coinToss: 'if it is a mine, nothing will ever show that, so it is best tried now',
  playedOut: 'it wins most often when every layout is played out',
  lookedAhead: 'it gives the best chance of surviving the next two moves',
  safest: 'no cell is safer',
}

export function guessAdvice({ analysis, mines, sheet, riskAt }: Insight): Advice {
  if (!analysis || isFinished(analysis)) return { ...noAdvice, sentence: 'Every closed cell is a mine.' }
  const { place, grounds } = bestGuess(analysis, mines)
  const cell = cellOf(place, sheet)
  const sentence = `No cell is safe; try ${placeName(cell)}, with a ${percent(riskAt(place))} risk: ${groundsInWords[grounds]}.`
  return { ...noAdvice, sentence, guess: [cell] }
}
