// Plays what the search asks for, and offers each world that it sees to the archive.

import * as O from 'fp-ts/lib/Option.js'
import type { Script } from '../tape.js'
import { Archive } from './archive.js'
import { CheckedRun, type Care } from './checked-run.js'
import type { Dice } from './dice.js'
import { mixNumber } from './field.js'
import type { Lab } from './lab.js'
import type { Moment } from './moment.js'
import { Surveyor, type Survey } from './survey.js'

/** A world that is this far from the start, in seconds or in steps, is played on from but not kept. */
const maxKeptSeconds = 900
const maxKeptSteps = 100_000
const maxWorldsCounted = 2_000_000
/** A game that ticks no faster than this probably moves a whole square at each tick. */
const slowFps = 15

export class Scout<W> {
  /** The run that is being played, and the seed of its first world. */
  run: CheckedRun<W>
  seed = 0
  /** The moment that is being explored from, and the worlds kept since. */
  base: { readonly first: Moment<W>; readonly archive: Archive<W> } | undefined
  surveyor = new Surveyor()
  readonly worlds = new Set<number>()
  /** The most ticks from the start to a world that was seen. */
  longest = 0
  /** How many inputs have been played, counting a whole wait as one. */
  inputs = 0
  readonly lab: Lab<W>
  readonly #dice: Dice

  constructor(lab: Lab<W>, dice: Dice) {
    this.lab = lab
    this.#dice = dice
    this.run = new CheckedRun(lab, 'thorough')
  }

  /** Begins a run at a seed's first world. */
  start(seed: number, care: Care): void {
    this.seed = seed
    this.run = new CheckedRun(this.lab, care)
    this.run.start(seed)
  }

  resume(moment: Moment<W>, care: Care): void {
    this.seed = moment.seed
    this.run = new CheckedRun(this.lab, care).resume(moment)
  }

  /** Forgets every kept world, and makes a new base where the run is now. */
  settle(): Archive<W> {
    const first = this.run.moment
    this.surveyor = new Surveyor()
    this.base = { first, archive: new Archive(this.survey(first)) }
    return this.base.archive
  }

  /** Whether a moment is near enough to the base to be kept. */
  isNear({ ticks, steps }: Moment<W>): boolean {
    const { first } = this.base!
    return ticks - first.ticks <= maxKeptSeconds * this.lab.game.fps && steps - first.steps <= maxKeptSteps
  }

  /** Plays a gesture, and looks at where it leads. A long wait is looked at along the way. */
  *perform(gesture: Script, isKept: boolean, secondsBetweenLooks?: number): Generator<void> {
    const { fps } = this.lab.game
    const longestPiece = Math.ceil(fps * (secondsBetweenLooks ?? (fps > slowFps ? 0.5 : 0))) || 1
    this.inputs += Math.max(1, gesture.length)
    for (const input of gesture) {
      if (typeof input !== 'number') this.run.play(input)
      else {
        let left = input
        for (; left > longestPiece; left -= longestPiece) {
          this.run.play(longestPiece)
          yield this.notice(isKept)
        }
        this.run.play(left)
      }
    }
    yield this.notice(isKept)
  }

  /** Looks at the latest world. */
  notice(isKept: boolean): void {
    const { lab, run } = this
    if (run.find) return
    const { moment } = run
    const survey = this.survey(moment)
    const branches = lab.host.code?.takeEntered() ?? []
    if (this.worlds.size < maxWorldsCounted) this.worlds.add(survey.hash >> 1)
    this.longest = Math.max(this.longest, moment.ticks)
    const archive = this.base?.archive
    const milestones = archive?.milestones.length
    if (isKept && archive && this.isNear(moment)) {
      archive.offer(moment, survey, branches, this.#isOver(moment.world))
      lab.spend(5 + survey.values.size / 3 + branches.length / 10)
    }
    // Drawing often costs more than many steps, so a big picture is looked at less often.
    const isDue = this.#dice.chance(8 / (16 + lab.pictureSize))
    if (isDue || this.surveyor.sawNaN || archive?.milestones.length !== milestones) run.look()
  }

  survey({ world }: Moment<W>): Survey {
    const { lab, surveyor } = this
    const survey = surveyor.survey(world)
    lab.spend(2 + surveyor.read / 4 + survey.values.size / 10)
    lab.stepSize += (surveyor.read - lab.stepSize) / 8
    lab.worldSize = surveyor.read + surveyor.held
    return survey
  }

  /** A hash of a world without the fields that never keep still, unless they are the player's position. */
  likenessOf(moment: Moment<W>): number {
    const [place] = this.base?.archive.places ?? []
    let hash = 0
    this.survey(moment).values.forEach((value, field) => {
      if (!field.isChurning || field === place?.across.field || field === place?.up.field)
        hash = (hash + mixNumber(field.id, value)) | 0
    })
    return hash
  }

  #isOver(world: W): boolean {
    return O.toUndefined(O.tryCatch(() => this.lab.game.outcome?.(world)._tag)) === 'Some'
  }
}
