import { blank, type Picture } from '../../core/picture/picture.js'
import { oneTick, step, type Input } from '../../core/step.js'
import { cancelPress, nothingHeld, trackHeld } from '../../core/world/held.js'
import { sameValue } from '../contents.js'
import type { Script } from '../tape.js'
import { trackSeats } from './all-seats.js'
import { Find, succeeds, type Lab } from './lab.js'
import { scriptTo, type Moment } from './moment.js'
import { pathToNaN } from './not-a-number.js'
import { readPicture } from './read-picture.js'
import { afterAnswer, noRequests, withRequests } from './requests.js'

/** A quick run checks throws, the invariant and the goal at each step. A thorough one checks everything. */
export type Care = 'quick' | 'thorough'

const outsideAdvice = "move whatever changes, such as a module's Set of held keys or a counter, into the world."

/** A game being played, which stops at the first bug or at the goal. */
export class CheckedRun<W> {
  /** The latest moment. It is missing only if `init` failed. */
  moment!: Moment<W>
  find: Find | undefined
  /** What the latest look at the picture saw. */
  picture: Picture = blank
  labels: readonly string[] = []
  shapeCount = 0
  care: Care
  readonly #lab: Lab<W>
  #drawn: { readonly world: W } | undefined
  /** The input that is being played, as far as it has got. */
  #unfinished: Script = []
  /** Some recent events, each with the world before and after it. */
  #witnesses: readonly (readonly [Input, W, W])[] = []

  constructor(lab: Lab<W>, care: Care) {
    this.#lab = lab
    this.care = care
  }

  /** Every input so far. After a find, the last step is the one at fault. */
  get script(): Script {
    return [...scriptTo(this.moment), ...this.#unfinished]
  }

  /** Begins at a seed's first world. */
  start(seed: number): this {
    const lab = this.#lab
    return this.#catching(() => {
      const world = this.#twice('init', () => lab.game.init(seed))
      const requests = withRequests(
        lab.call('startEffects', () => lab.game.startEffects?.(world)),
        noRequests,
      )
      this.moment = { world, seed, steps: 0, ticks: 0, held: nothingHeld, requests }
      lab.wasMutated(world)
      this.#judge(world)
      this.#inspect(world)
    })
  }

  /** Begins where another run has been. */
  resume(moment: Moment<W>): this {
    this.moment = moment
    if (this.care === 'thorough') this.#lab.wasMutated(moment.world)
    return this
  }

  /** Plays an event or some ticks. */
  play(entry: Script[number]): void {
    if (this.find) return
    const lab = this.#lab
    const { moment } = this
    const [input, times] = typeof entry === 'number' ? [oneTick, entry] : [entry, 1]
    let { world, held, requests } = moment
    if (input.kind !== 'tick') [held, requests] = [trackHeld(input, held), afterAnswer(input, requests)]
    this.#catching(() => {
      for (let done = 1; done <= times; done++) {
        const before = world
        this.#unfinished = [input.kind === 'tick' ? done : input]
        world = this.care === 'thorough' ? this.#stepThoroughly(input, before) : this.#step(input, before)
        if (lab.game.effects)
          requests = withRequests(
            lab.call('effects', () => lab.game.effects?.(before, world)),
            requests,
          )
        if (world === before) continue
        this.#judge(world)
        if (this.care === 'quick') continue
        this.#inspect(world)
        if (done === 1) lab.album.add(world, this.picture)
      }
      const ticks = input.kind === 'tick' ? times : 0
      lab.steps += times
      lab.ticks += ticks
      const heldBy = input.kind === 'tick' ? moment.heldBy : trackSeats(input, moment.heldBy)
      const past = { moment, input: entry }
      this.moment = {
        ...moment,
        world,
        past,
        steps: moment.steps + times,
        ticks: moment.ticks + ticks,
        held,
        heldBy,
        requests,
      }
      this.#unfinished = []
    })
  }

  /** Checks the latest world and its picture, which a quick run does only when asked. */
  look(): void {
    if (!this.find) this.#catching(() => this.#inspect(this.moment.world))
  }

  /** Draws some worlds of earlier runs again. A picture that has changed since depends on more than its world. */
  redraw(): void {
    const lab = this.#lab
    if (this.find) return
    this.#catching(() => {
      for (const { world, picture } of lab.album.takeSome()) {
        lab.spend(lab.pictureSize * 3)
        const again = lab.call('render', () => lab.game.render(world))
        if (!sameValue(picture, again)) throw outsideState('The game', 'render')
      }
    })
  }

  /** Ends every press, so that a game which keeps its keys outside the world is ready for another run. */
  letGo(): void {
    const last = this.#unfinished[0]
    const held = typeof last === 'object' ? trackHeld(last, this.moment.held) : (this.moment?.held ?? [])
    for (const press of held) succeeds(() => step(this.#lab.game, cancelPress(press), this.moment.world))
  }

  #catching(action: () => void): this {
    try {
      action()
    } catch (thrown) {
      if (!(thrown instanceof Find)) throw thrown
      this.find = thrown
      // This undoes any change in place, which would spoil the next run from here.
      this.#lab.wasMutated(this.moment?.world)
    }
    return this
  }

  #step(input: Input, world: W): W {
    const lab = this.#lab
    lab.spend(1 + lab.stepSize / 8)
    return lab.call(input.kind === 'tick' ? 'update' : 'handle', () => step(lab.game, input, world))
  }

  #stepThoroughly(input: Input, before: W): W {
    const lab = this.#lab
    const culprit = input.kind === 'tick' ? 'update' : 'handle'
    // An event is given no way to change what a tick makes of the world before it.
    let ticked: W | undefined
    const canTick =
      input.kind !== 'tick' && lab.game.fps > 0 && succeeds(() => (ticked = step(lab.game, oneTick, before)))
    const isTickPure = canTick && !lab.wasMutated(before) && this.#repeats(oneTick, before, ticked)
    const after = this.#twice(
      culprit,
      () => step(lab.game, input, before),
      () => this.#refuseMutation(culprit, before),
    )
    lab.spend(10 + lab.stepSize * 2)
    if (isTickPure && !this.#repeats(oneTick, before, ticked)) throw outsideState(culprit, 'update')
    if (input.kind !== 'tick' || this.#unfinished[0] === 1) this.#recheck(culprit, before)
    if (input.kind !== 'tick') this.#witnesses = [...this.#witnesses.slice(-2), [input, before, after]]
    lab.wasMutated(after)
    return after
  }

  /** Asks again what was asked earlier. Pure functions give the same answers, whatever has happened since. */
  #recheck(culprit: string, before: W): void {
    const lab = this.#lab
    if (!this.#witnesses.every((witness) => this.#repeats(...witness))) throw outsideState(culprit, 'handle')
    if (!this.#drawn || this.#drawn.world !== before) return
    lab.spend(lab.pictureSize * 3)
    const draw = (): Picture => lab.call('render', () => lab.game.render(before))
    const again = draw()
    if (!sameValue(this.picture, again)) throw outsideState(sameValue(again, draw()) ? culprit : 'render', 'render')
  }

  #repeats(input: Input, before: W, after: W | undefined): boolean {
    this.#lab.spend(2 + this.#lab.stepSize / 2)
    let again: W | undefined
    return succeeds(() => (again = step(this.#lab.game, input, before))) && sameValue(after, again)
  }

  #twice(name: string, action: () => W, between?: () => void): W {
    const first = this.#lab.call(name, action)
    between?.()
    if (sameValue(first, this.#lab.call(name, action))) return first
    throw new Find('impurity', `${name} is impure: the same step gave two different worlds; ${outsideAdvice}`)
  }

  #judge(world: W): void {
    const lab = this.#lab
    const verdict = lab.game.invariant ? lab.call('invariant', () => lab.game.invariant?.(world) ?? true) : true
    if (verdict !== true)
      throw new Find('invariant', `The invariant is broken${verdict === false ? '.' : `: ${verdict}`}`)
    if (lab.goal?.(world)) throw new Find('goal', 'The goal is reached.')
  }

  #inspect(world: W): void {
    if (this.#drawn && this.#drawn.world === world) return
    const lab = this.#lab
    const { game } = lab
    const path = pathToNaN(world, lab.withoutNaN)
    if (path) throw new Find('NaN', `${path} is NaN; look for 0 / 0, or for arithmetic on a missing value.`)
    this.picture = lab.call('render', () => game.render(world))
    this.#drawn = { world }
    this.#readPicture()
    for (const name of ['describe', 'announce', 'outcome', 'commands'] as const)
      if (game[name]) lab.call(name, () => game[name]?.(world))
    lab.spend(5 + lab.stepSize / 4 + lab.pictureSize)
    if (this.care === 'thorough') this.#refuseMutation('render, or another function that should only read it,', world)
  }

  #readPicture(): void {
    const { fault, labels, read, skipped } = readPicture(this.picture, this.#lab.soundPictures)
    if (fault !== undefined) throw new Find('picture', `render gave a faulty picture: ${fault}`)
    this.#lab.pictureSize = read / 2
    this.shapeCount = read / 2 + skipped
    this.labels = labels
    const spoilt = labels.find((text) => /NaN(?![a-z]{3})/.test(text))
    if (spoilt !== undefined && !mayHaveTypedNaN(this.script))
      throw new Find('picture', `render gave a label with NaN in its text: ${JSON.stringify(spoilt.slice(0, 80))}.`)
  }

  #refuseMutation(culprit: string, world: W): void {
    this.#lab.spend(this.#lab.worldSize / 4)
    if (this.#lab.wasMutated(world))
      throw new Find('mutation', `${culprit} mutated the world it was given; return a changed copy instead.`)
  }
}

const outsideState = (writer: string, reader: string): Find =>
  new Find(
    'impurity',
    `${writer} is impure: it keeps state outside the world, so ${reader} gave two answers for one world; ${outsideAdvice}`,
  )

const mayHaveTypedNaN = (script: Script): boolean =>
  /N.*a.*N/.test(
    script
      .map((input) => (typeof input === 'object' && input.kind === 'key' && input.state === 'down' ? input.key : ''))
      .filter((key) => key === 'N' || key === 'a')
      .join(''),
  ) ||
  script.some((input) => typeof input === 'object' && input.kind === 'message' && /NaN/.test(JSON.stringify(input)))
