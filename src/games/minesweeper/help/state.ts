// What the solver is wanted for and what it has said, then every way in which that can change.

import type { Cell } from 'sheen'
import type { Advice, Odds, Plan, Question } from './answers.js'

export type Help = {
  /** Whether the player has had any help, undo included. */
  readonly assisted: boolean
  /** Which help that was, in order of first use. */
  readonly aids: readonly Aid[]
  readonly need: Need | null
  readonly advice: Advice | null
  /** These two are `null` while switched off, and `'wanted'` while on with no answer to use. */
  readonly odds: Odds | 'wanted' | null
  readonly autoplay: Plan | 'wanted' | null
  /** The job that is running. The player may have moved on since it was asked. */
  readonly asking: Question | null
}

/** A kind of help that takes a game out of the ranking. */
export type Aid = 'hint' | 'odds' | 'autoplay' | 'undo'

/** What the player is waiting for: a hint, the verdict on a loss, or the mines round the first dig of a large board. */
type Need = { readonly job: 'advise' | 'judge' } | { readonly job: 'deal'; readonly cell: Cell }

export const noHelp: Help = {
  assisted: false,
  aids: [],
  need: null,
  advice: null,
  odds: null,
  autoplay: null,
  asking: null,
}

const assistedBy = (aid: Aid, help: Help): Help =>
  help.aids.includes(aid) ? help : { ...help, assisted: true, aids: [...help.aids, aid] }

export const wantDeal = (cell: Cell, help: Help): Help => ({ ...help, need: { job: 'deal', cell } })

export const wantHint = (help: Help): Help => assistedBy('hint', { ...help, need: { job: 'advise' } })

export const showAdvice = (advice: Advice, help: Help): Help => ({
  ...help,
  advice,
  need: help.need?.job === 'deal' ? help.need : null,
})

/** Chances assist the player only if there is still a game to use them in. */
export function toggleOdds(assists: boolean, help: Help): Help {
  if (help.odds) return { ...help, odds: null }
  return { ...(assists ? assistedBy('odds', help) : help), odds: 'wanted' }
}

export const showOdds = (odds: Odds, help: Help): Help => ({ ...help, odds })

export const oddsShown = ({ odds }: Help): Odds | null => (odds === 'wanted' ? null : odds)

export const wantPlan = (help: Help): Help => assistedBy('autoplay', { ...help, autoplay: 'wanted' })

export const keepPlan = (plan: Plan, help: Help): Help => ({ ...help, autoplay: plan })

export const stopAutoplay = (help: Help): Help => ({ ...help, autoplay: null })

/** Cells have opened, so advice is out of date. The chances stay up until fresh ones come. */
export const afterOpening = (help: Help): Help => ({ ...help, need: null, advice: null })

/** Nothing said about the last board is of use now. A loss calls for a verdict. */
export const afterEnding = (lost: boolean, help: Help): Help => ({
  ...help,
  need: lost ? { job: 'judge' } : null,
  advice: null,
  odds: help.odds ? 'wanted' : null,
  autoplay: null,
})

export const afterUndo = (help: Help): Help => assistedBy('undo', afterEnding(false, help))

export const openQuestion = (asking: Question, help: Help): Help => ({ ...help, asking })

export const closeQuestion = (help: Help): Help => ({ ...help, asking: null })

/** Stops wanting what the open question was for, so that it is not asked again and again. */
export function dropQuestion(help: Help): Help {
  const job = help.asking?.job
  if (job === 'weigh') return { ...help, asking: null, odds: null }
  const need = help.need?.job === job ? null : help.need
  return { ...help, asking: null, need, autoplay: job === 'plan' || job === 'deal' ? null : help.autoplay }
}
