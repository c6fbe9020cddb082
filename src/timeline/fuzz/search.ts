// The search: play, keep the worlds that reached something new, and go on from them.

import * as O from 'fp-ts/lib/Option.js'
import { sameValue } from '../contents.js'
import type { Script } from '../tape.js'
import { Archive } from './archive.js'
import { CheckedRun, type Care } from './checked-run.js'
import type { Dice } from './dice.js'
import type { Chord } from './keyboard.js'
import { Find, type Lab } from './lab.js'
import { KnownKeys, tryKeys } from './learn-keys.js'
import { rewind, scriptTo, type Moment } from './moment.js'
import { makePlan, Planner, type Plan } from './plan.js'
import { gesturesOf } from './player.js'
import { Surveyor, type Survey } from './survey.js'
import { Words } from './words.js'

/** A world that is this far from the start, in seconds or in steps, is played on from but not kept. */
const [maxKeptSeconds, maxKeptSteps] = [900, 100_000]
const maxWorldsCounted = 2_000_000
/** The parts of all the effort that go on trying keys, on thorough checks, and on doing nothing at all. */
const [keysShare, checksShare, idlingShare] = [0.08, 0.12, 0.08]
/** The effort that thorough checks get at the start. */
const firstChecks = 200_000
const modifierSets: readonly Chord[] = [['Shift'], ['Control'], ['Alt'], ['Meta'], ['Control', 'Shift']]

/** Its generators yield often, and their caller ends the search as soon as `run` has a find. */
export class Search<W> {
  /** The run that is being played. */
  run: CheckedRun<W>
  /** The seed of that run's first world. */
  seed = 0
  readonly keys = new KnownKeys()
  readonly words = new Words()
  readonly worlds = new Set<number>()
  /** The most ticks from the start to a world that was seen. */
  longest = 0
  /** How many inputs have been played, counting a whole wait as one. */
  inputs = 0
  readonly #lab: Lab<W>
  readonly #dice: Dice
  #surveyor = new Surveyor()
  #base: { readonly first: Moment<W>; readonly archive: Archive<W>; idle: Moment<W> } | undefined
  readonly #planner = new Planner()
  readonly #spent = { keys: 0, checks: 0, idling: 0, keyTrials: 0 }

  constructor(lab: Lab<W>, dice: Dice) {
    this.#lab = lab
    this.#dice = dice
    this.run = new CheckedRun(lab, 'thorough')
  }

  /** How many new things have been reached since `settle`. */
  get reached(): number {
    return this.#base?.archive.size ?? 0
  }

  /** Begins a run at a seed's first world. */
  start(seed: number, care: Care): void {
    this.seed = seed
    this.run = new CheckedRun(this.#lab, care)
    this.run.start(seed)
  }

  resume(moment: Moment<W>, care: Care): void {
    this.seed = moment.seed
    this.run = new CheckedRun(this.#lab, care).resume(moment)
  }

  /** Forgets every kept world, and explores from where the run is now. */
  settle(): void {
    const first = this.run.moment
    this.#surveyor = new Surveyor()
    this.#base = { first, idle: first, archive: new Archive(this.#dice, this.#survey(first)) }
  }

  /** Plays on restlessly, with no help from the kept worlds. */
  *wander(inputs: number): Generator<void> {
    const lab = this.#lab
    const isKept = this.run.moment === this.#base?.first
    if (isKept) this.#base?.archive.setOut(this.#survey(this.run.moment))
    const end = this.inputs + inputs
    for (const gesture of gesturesOf(makePlan('restless', this.keys, this.#dice), lab, this.run, this, this.#dice)) {
      const { effort } = lab
      if (this.#spent.checks > firstChecks + effort * checksShare) this.run.care = 'quick'
      yield* this.#perform(gesture.slice(0, end - this.inputs), isKept)
      if (this.run.care === 'thorough') this.#spent.checks += lab.effort - effort
      if (this.inputs >= end) break
    }
  }

  /** Makes short outings from the kept worlds. */
  *explore(inputs: number): Generator<void> {
    const [lab, dice, { first, archive }] = [this.#lab, this.#dice, this.#base!]
    archive.review()
    for (const text of this.#surveyor.texts) this.words.add(text)
    for (const end = this.inputs + inputs; this.inputs < end;) {
      const choice = archive.choose()
      const { moment: kept = first, hasFailed } = choice ?? {}
      // A kept world may be doomed already, so some outings begin a little before it.
      const isEarly = dice.chance(hasFailed ? 0.7 : 0.3)
      const from = isEarly ? rewind(dice.pick([2, 4, 6, 9, 14, 30]), kept, first) : kept
      if (this.#spent.keys <= lab.effort * keysShare) yield* this.#learnKeys(from)
      yield* this.#outing(from, this.#planner.planFor(choice, this.keys, dice))
    }
    if (this.#spent.idling < lab.steps * idlingShare) yield* this.#idle()
  }

  /** Lets more time pass in a run where nothing is pressed. */
  *#idle(): Generator<void> {
    const [lab, base] = [this.#lab, this.#base!]
    if (lab.game.fps === 0 || base.idle.ticks - base.first.ticks > maxKeptSeconds * lab.game.fps) return
    const { steps } = lab
    this.resume(base.idle, 'quick')
    base.archive.setOut(this.#survey(base.idle))
    yield* this.#perform([...base.idle.requests.due, Math.ceil(10 * lab.game.fps)], true, 2)
    base.idle = this.run.moment
    this.#spent.idling += lab.steps - steps
  }

  /** Plays from a kept world for as long as it goes on gaining ground, and a little longer. */
  *#outing(from: Moment<W>, plan: Plan): Generator<void> {
    const [lab, dice, { archive }] = [this.#lab, this.#dice, this.#base!]
    const { milestones } = archive
    const { effort } = lab
    const patience = plan.style === 'waiting' ? 3 : dice.pick([5, 8, 12, 20]) * (plan.style === 'tapping' ? 2 : 1)
    let [left, count] = [patience, 0]
    this.resume(from, 'quick')
    lab.wasMutated(from.world)
    archive.setOut(this.#survey(from))
    for (const gesture of gesturesOf(plan, lab, this.run, this, dice)) {
      const { gains } = archive
      yield* this.#perform(gesture, true)
      left = archive.gains > gains ? Math.min(patience, left + 4) : left - 1
      if (left <= 0 || ++count >= patience * 5) break
    }
    this.inputs++
    this.run.look()
    yield
    lab.spend(50 + lab.worldSize / 2)
    this.#planner.review(plan, archive.comeBack(plan), lab.effort - effort)
    const wasMutated = lab.wasMutated(from.world)
    const allowance = firstChecks + lab.effort * checksShare * (archive.milestones > milestones ? 2 : 1)
    if (wasMutated || this.#spent.checks + (lab.effort - effort) < allowance) yield* this.#check(from, wasMutated)
  }

  /** Plays the latest outing again, with every check. It must end in the same world. */
  *#check(from: Moment<W>, wasMutated: boolean): Generator<void> {
    const effort = this.#lab.effort
    const { moment } = this.run
    this.run.letGo()
    this.resume(from, 'thorough')
    for (const input of scriptTo(moment, from)) yield this.run.play(input)
    if (wasMutated) this.run.find = new Find('mutation', 'The world was mutated; return a changed copy of it instead.')
    else if (!sameValue(moment.world, this.run.moment.world))
      this.run.find = new Find(
        'impurity',
        'The game keeps state outside the world: the same inputs gave two different worlds; move whatever changes into the world.',
      )
    this.#spent.checks += this.#lab.effort - effort
    yield
  }

  *#learnKeys(from: Moment<W>, care: Care = 'quick'): Generator<void> {
    const lab = this.#lab
    const { archive } = this.#base!
    const effort = lab.effort
    const heard: Chord[] = []
    const trial = (script: Script): Moment<W> => {
      if (!this.run.find) this.resume(from, care)
      for (const input of script) this.run.play(input)
      lab.spend(10)
      return this.run.moment
    }
    const modifiers = modifierSets[this.#spent.keyTrials % modifierSets.length]!
    lab.wasMutated(from.world)
    yield* tryKeys(from, modifiers, lab.game.fps > 0 ? 2 : 0, trial, (chord, withKey, without) => {
      heard.push(chord)
      const unsteered = this.#survey(without).values
      const before = this.#survey(from)
      archive.setOut(before)
      // Steps as small as these would give a wrong idea of how far things move.
      this.#notice(lab.game.fps === 0)
      this.#survey(withKey).values.forEach((value, field) => {
        const push = value === before.values.get(field) ? 0 : value - (unsteered.get(field) ?? value)
        const keys = field.pushes[push > 0 ? 0 : 1]
        if (push !== 0 && keys.length < 200) keys.push(chord)
      })
      this.run.look()
    })
    if (lab.wasMutated(from.world) && care === 'quick') return yield* this.#learnKeys(from, 'thorough')
    this.keys.add(heard)
    this.#spent.keyTrials++
    this.#spent.keys += lab.effort - effort
  }

  /** Plays a gesture, and looks at where it leads. A long wait is looked at along the way. */
  *#perform(gesture: Script, isKept: boolean, secondsBetweenLooks = 0.5): Generator<void> {
    const longestPiece = Math.ceil(this.#lab.game.fps * secondsBetweenLooks)
    this.inputs += Math.max(1, gesture.length)
    for (const input of gesture) {
      if (typeof input !== 'number') this.run.play(input)
      else {
        let left = input
        for (; left > longestPiece; left -= longestPiece) {
          this.run.play(longestPiece)
          yield this.#notice(isKept)
        }
        this.run.play(left)
      }
    }
    yield this.#notice(isKept)
  }

  #notice(isKept: boolean): void {
    const [lab, { run }] = [this.#lab, this]
    if (run.find) return
    const { moment } = run
    const survey = this.#survey(moment)
    const branches = lab.host.code?.takeEntered() ?? []
    if (this.worlds.size < maxWorldsCounted) this.worlds.add(survey.hash >> 1)
    this.longest = Math.max(this.longest, moment.ticks)
    const { first, archive } = this.#base ?? {}
    const milestones = archive?.milestones
    if (isKept && first && archive) {
      const isNear =
        moment.ticks - first.ticks <= maxKeptSeconds * lab.game.fps && moment.steps - first.steps <= maxKeptSteps
      if (isNear) archive.offer(moment, survey, branches, this.#isOver(moment.world))
      lab.spend(5 + survey.values.size / 2 + branches.length / 10)
    }
    // Drawing often costs more than many steps, so a big picture is looked at less often.
    const isDue = this.#dice.chance(20 / (20 + lab.pictureSize))
    if (isDue || this.#surveyor.sawNaN || archive?.milestones !== milestones) run.look()
  }

  #isOver(world: W): boolean {
    return O.toUndefined(O.tryCatch(() => this.#lab.game.outcome?.(world)._tag)) === 'Some'
  }

  #survey({ world }: Moment<W>): Survey {
    const survey = this.#surveyor.survey(world)
    const { read, held } = this.#surveyor
    this.#lab.spend(2 + read / 4 + survey.values.size / 10)
    this.#lab.stepSize += (read - this.#lab.stepSize) / 8
    this.#lab.worldSize = read + held
    return survey
  }
}
