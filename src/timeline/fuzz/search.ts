// The search: play, keep the worlds that reached something new, and go on from them.

import { sameValue } from '../contents.js'
import { gesturesOfAll } from './all-seats.js'
import type { Archive } from './archive.js'
import { Chooser, type Choice } from './chooser.js'
import type { Dice } from './dice.js'
import { allKeys, type Chord } from './keyboard.js'
import { KnownKeys } from './known-keys.js'
import { Find, type Lab } from './lab.js'
import { learnKeys } from './learn-keys.js'
import { rewind, scriptTo, type Moment } from './moment.js'
import { makePlan, Planner, type Plan } from './plan.js'
import { Scout } from './scout.js'
import { Words } from './words.js'

/** The parts of all the steps that go on trying keys, and on doing nothing. */
const keysShare = 0.09
const idlingShare = 0.05
/** The part of all the effort that goes on thorough checks. */
const checksShare = 0.07
/** The effort that thorough checks get at the start. */
const firstChecks = 100_000
/** The most gestures in one outing, and in one that only waits. */
const maxGestures = 60
const maxWaits = 6
const modifierSets: readonly Chord[] = [['Shift'], ['Control'], ['Alt'], ['Meta'], ['Control', 'Shift']]
/** One trial in this many is of the whole keyboard, and the rest are of the likely keys. */
const trialsToAFullOne = 8

/** One search from one first world. */
type Campaign<W> = {
  readonly first: Moment<W>
  readonly archive: Archive<W>
  readonly chooser: Chooser<W>
  /** The end of the run in which nothing is pressed. */
  idle: Moment<W>
  /** How many of the archive's milestones have had keys tried at them. */
  milestonesTried: number
}

/** Its generators yield often, and their caller ends the search as soon as the scout's run has a find. */
export class Search<W> {
  readonly scout: Scout<W>
  readonly keys: KnownKeys
  readonly words = new Words()
  readonly #lab: Lab<W>
  readonly #dice: Dice
  readonly #planner = new Planner()
  readonly #spent = { keys: 0, checks: 0, idling: 0, keyTrials: 0 }
  #campaign: Campaign<W> | undefined

  /** The game's `source` is read for keys and words. */
  constructor(lab: Lab<W>, dice: Dice, source: string) {
    this.#lab = lab
    this.#dice = dice
    this.scout = new Scout(lab, dice)
    this.keys = new KnownKeys(source)
    this.words.readSource(source)
  }

  /** How many new things have been reached since `settle`. */
  get reached(): number {
    return this.#campaign?.archive.size ?? 0
  }

  /** Forgets every kept world, and explores from where the run is now. */
  settle(): void {
    const first = this.scout.run.moment
    const archive = this.scout.settle()
    this.#campaign = { first, archive, chooser: new Chooser(archive, this.#dice), idle: first, milestonesTried: 0 }
  }

  /** Plays on restlessly, with no help from the kept worlds. */
  *wander(inputs: number): Generator<void> {
    const { scout } = this
    const lab = this.#lab
    const dice = this.#dice
    const { run } = scout
    const isKept = run.moment === this.#campaign?.first
    if (isKept) this.#campaign?.archive.setOut(scout.survey(run.moment))
    const end = scout.inputs + inputs
    for (const gesture of gesturesOfAll(makePlan('restless', this.keys, dice), lab, run, this, dice)) {
      const { effort } = lab
      if (this.#spent.checks > firstChecks + effort * checksShare) run.care = 'quick'
      yield* scout.perform(gesture.slice(0, end - scout.inputs), isKept)
      if (run.care === 'thorough') this.#spent.checks += lab.effort - effort
      if (scout.inputs >= end) break
    }
  }

  /** Makes short outings from the kept worlds. */
  *explore(inputs: number): Generator<void> {
    const { scout } = this
    const lab = this.#lab
    const campaign = this.#campaign!
    campaign.archive.review()
    for (const text of scout.surveyor.texts) this.words.add(text)
    for (const end = scout.inputs + inputs; scout.inputs < end;) {
      const choice = campaign.chooser.choose()
      const from = choice ? this.#startOf(choice, campaign) : campaign.first
      if (this.#spent.keys <= lab.steps * keysShare) yield* this.#tryKeys(from, campaign)
      yield* this.#outing(from, this.#planner.planFor(choice, this.keys, this.#dice), choice, campaign)
    }
    if (this.#spent.idling < lab.steps * idlingShare) yield* this.#idle(campaign)
  }

  /** A kept world may be doomed already, so some outings begin a little before it. */
  #startOf({ mark }: Choice<W>, { first }: Campaign<W>): Moment<W> {
    const dice = this.#dice
    const isEarly = dice.chance((mark.fruitless > 0 ? 0.5 : 0.2) / (this.#lab.game.fps > 0 ? 1 : 3))
    return isEarly ? rewind(dice.pick([2, 4, 6, 9, 14, 30]), mark.way.moment, first) : mark.way.moment
  }

  /** Lets more time pass in a run where nothing is pressed. */
  *#idle(campaign: Campaign<W>): Generator<void> {
    const { scout } = this
    const lab = this.#lab
    if (lab.game.fps === 0 || !scout.isNear(campaign.idle)) return
    const { steps } = lab
    scout.resume(campaign.idle, 'quick')
    campaign.archive.setOut(scout.survey(campaign.idle))
    yield* scout.perform([...campaign.idle.requests.due, Math.ceil(10 * lab.game.fps)], true, 2)
    campaign.idle = scout.run.moment
    this.#spent.idling += lab.steps - steps
  }

  /** Plays from a kept world for as long as it goes on gaining ground, and a little longer. */
  *#outing(from: Moment<W>, plan: Plan, choice: Choice<W> | undefined, campaign: Campaign<W>): Generator<void> {
    const { scout } = this
    const lab = this.#lab
    const { archive, chooser } = campaign
    const milestones = archive.milestones.length
    const { effort } = lab
    const patience = plan.style === 'waiting' ? 3 : plan.patience * (plan.style === 'tapping' ? 2 : 1)
    let left = patience
    let count = 0
    scout.resume(from, 'quick')
    lab.wasMutated(from.world)
    archive.setOut(scout.survey(from), plan, choice?.shelf, choice?.mark.way.depth)
    for (const gesture of gesturesOfAll(plan, lab, scout.run, this, this.#dice)) {
      const { gains } = archive
      yield* scout.perform(gesture, true)
      left = archive.gains > gains ? Math.max(left, Math.min(patience + 2, left + 3)) : left - 1
      if (left <= 0 || ++count >= (plan.style === 'waiting' ? maxWaits : maxGestures)) break
    }
    scout.inputs++
    yield scout.run.look()
    lab.spend(50 + lab.worldSize / 2)
    if (choice) chooser.review(choice, archive.milestones.length > milestones)
    this.#planner.review(plan, Math.min(1, archive.worth), lab.effort - effort)
    const wasMutated = lab.wasMutated(from.world)
    const allowance = firstChecks + lab.effort * checksShare * (archive.milestones.length > milestones ? 2 : 1)
    if (wasMutated || this.#spent.checks + (lab.effort - effort) < allowance) yield* this.#check(from, wasMutated)
  }

  /** Plays the latest outing again, with every check. It must end in the same world. */
  *#check(from: Moment<W>, wasMutated: boolean): Generator<void> {
    const { scout } = this
    const { effort } = this.#lab
    const { moment } = scout.run
    scout.run.letGo()
    scout.resume(from, 'thorough')
    const { run } = scout
    for (const input of scriptTo(moment, from)) yield run.play(input)
    run.redraw()
    if (wasMutated) run.find = new Find('mutation', 'The world was mutated; return a changed copy of it instead.')
    else if (!run.find && !sameValue(moment.world, run.moment.world))
      run.find = new Find(
        'impurity',
        'The game keeps state outside the world: the same inputs gave two different worlds; move whatever changes into the world.',
      )
    this.#spent.checks += this.#lab.effort - effort
    yield
  }

  /** Tries keys at a moment, or else at a milestone, where a new key is likeliest to have begun to matter. */
  *#tryKeys(moment: Moment<W>, campaign: Campaign<W>): Generator<void> {
    const { steps } = this.#lab
    const milestone = this.#dice.chance(0.5) ? campaign.archive.milestones[campaign.milestonesTried] : undefined
    if (milestone) campaign.milestonesTried++
    const trial = this.#spent.keyTrials++
    const keys = trial % trialsToAFullOne === 0 ? allKeys : this.keys.likely
    const modifiers = modifierSets[trial % modifierSets.length]!
    this.keys.add(yield* learnKeys(this.scout, milestone ?? moment, keys, modifiers))
    this.#spent.keys += this.#lab.steps - steps
  }
}
