// Watches a game for a beginner's mistakes. It only tells of them: every world is what it would have been unwatched.

import { entryIn } from '../../core/collections.js'
import { isTodo } from '../../core/errors/todo.js'
import type { Game } from '../../core/game.js'
import type { Picture } from '../../core/picture/picture.js'
import { functionFor, step, type Input } from '../../core/step.js'
import type { Clock } from '../checkpoints.js'
import { isContainer } from '../contents.js'
import { isPlayedTogether } from '../recording-hooks.js'
import { Allowance } from './allowance.js'
import { wrongArgument, wrongParameters } from './in-arguments.js'
import { survey, type HeldList } from './in-picture.js'
import {
  changedBetweenSteps,
  changedInPlace,
  lineOf,
  madeNaN,
  missingField,
  wrongResult,
  type Call,
} from './in-world.js'
import { Mistake, moveTo } from './mistake.js'
import { originOf, retrace, takeOverfullColor } from './origins.js'
import { mostCopied, type Spy } from './rehearse.js'
import { changedPart, changedSlot, pathTo, rewind, takeSnapshot, type Snapshot } from './snapshot.js'

/** What a mistake is about. Each topic is told of once, since a mistake in a step is made sixty times a second. */
type Topic = `change in ${string}` | 'arguments' | 'result' | 'NaN' | 'throw' | 'picture' | 'list' | 'color'

/** Looking at a node of a picture takes about as long as copying this many slots. */
const costOfNode = 20

const maxDropped = 100

const overfullColor = 'The parts of this colour run from 0 to 1; for parts up to 255, write rgbI(255, 128, 0).'

export class Watcher<W> {
  readonly #game: Game<W>
  readonly #clock: Clock
  readonly #hear: (mistake: Mistake) => void
  readonly #told = new Set<Topic>()
  /** One for each kind of input, so that a stream of ticks cannot use up what a click needs. */
  readonly #allowances = new Map<string, Allowance>()
  readonly #dropped = new Map<string, Call>()
  #last: { readonly world: W; readonly limit: number; readonly snapshot: Snapshot } | undefined
  #steps = 0
  /** The step after which to try drawing next, if the host draws nothing. */
  #nextDrawing = Infinity
  #lists: readonly (HeldList & { readonly contents: readonly unknown[] })[] = []

  constructor(game: Game<W>, clock: Clock, hear: (mistake: Mistake) => void) {
    this.#game = game
    this.#clock = clock
    this.#hear = hear
  }

  /** Looks at the game's own parts, given a first world. */
  checkArguments(world: W): void {
    this.#tell('arguments', () => wrongArgument(this.#game) ?? wrongParameters(this.#game, world))
  }

  /** Takes a step, and looks at what it did. */
  step(input: Input, world: W): W {
    const game = this.#game
    // A client's own steps are the library's. Those of the program are watched in its room's game.
    if (isPlayedTogether(game)) return step(game, input, world)
    const call: Call = {
      name: functionFor(input),
      world,
      again: (spy) =>
        input.kind === 'tick'
          ? game.update(spy('seconds', 1 / game.fps), spy('world', world))
          : game.handle(spy('event', input), spy('world', world)),
    }
    const allowance = this.#allowanceFor(input.kind)
    const limit = allowance.limit()
    const before = limit > 0 ? this.#snapshotBefore(world, limit) : undefined
    this.#last = undefined
    let next: W
    try {
      next = step(game, input, world)
    } catch (thrown) {
      this.#explainThrow(call, thrown)
      throw thrown
    }
    this.#tell('result', () => wrongResult(call, input, next))
    if (before) {
      const after = takeSnapshot(next, limit)
      allowance.spend(limit, costOfNode + before.cost + after.cost)
      this.#last = { world: next, limit, snapshot: after }
      this.#checkForChange(call, before)
      this.#noteDropped(call, next)
      const hasNewNaN = after.firstNaN ? !before.firstNaN : Number.isNaN(next) && !Number.isNaN(world)
      if (hasNewNaN)
        this.#tell('NaN', () => madeNaN(call, after.firstNaN ? pathTo(after.firstNaN) : 'the world', this.#dropped))
    }
    if (++this.#steps >= this.#nextDrawing) this.drawNowAndThen(next)
    return next
  }

  /** Tries drawing this world, and later ones ever more rarely. */
  drawNowAndThen(world: W): void {
    this.#nextDrawing = 4 * this.#steps + 1
    this.tryDrawing(world)
  }

  /** Looks at the picture that was drawn of a world. Throws a `Mistake` where the renderer would throw a vaguer one. */
  checkPicture(picture: Picture, world: W): void {
    const allowance = this.#allowanceFor('picture')
    const limit = allowance.limit()
    const { flaw, lists, nodes } = survey(picture, Math.max(1, limit / costOfNode))
    if (flaw?.isFatal) throw this.#placeFlaw(world) ?? new Mistake(flaw.sentence, flaw.place)
    if (flaw) this.#tell('picture', () => this.#placeFlaw(world) ?? new Mistake(flaw.sentence, flaw.place))
    const overfull = takeOverfullColor()
    if (overfull) this.#tell('color', () => new Mistake(overfullColor, overfull))
    const changed = this.#lists.find(({ list, contents }) => changedSlot(list, contents) >= 0)
    if (changed) this.#tell('list', () => this.#changedList(changed, world))
    this.#lists = lists.flatMap((held) => (held.list.length > limit ? [] : [{ ...held, contents: [...held.list] }]))
    allowance.spend(
      limit,
      this.#lists.reduce((cost, { list }) => cost + list.length, nodes * costOfNode),
    )
  }

  /** Draws a world only to look at its picture, for a host that draws none. The world is left as it was. */
  tryDrawing(world: W): void {
    const before = takeSnapshot(world, mostCopied)
    try {
      const picture = this.#game.render(world)
      this.#checkForChange(this.#drawing(world), before)
      this.checkPicture(picture, world)
    } catch (thrown) {
      if (thrown instanceof Mistake) this.#tell('picture', () => thrown)
      else this.explainDrawing(thrown, world)
    }
    rewind(before)
  }

  /** Tells what lies behind a throw in `render`, if that can be found. */
  explainDrawing(thrown: unknown, world: W): void {
    this.#explainThrow(this.#drawing(world), thrown)
  }

  /** Whether a sentence of the renderer's is about a bad number whose cause has been told already. */
  hasExplained(fault: string): boolean {
    const causes = ['picture', 'NaN', 'arguments', 'result'] as const
    return fault.includes(' is not drawn: ') && causes.some((topic) => this.#told.has(topic))
  }

  #tell(topic: Topic, find: () => Mistake | undefined): void {
    // After a wrong argument or a wrong world, all else that goes wrong follows from it.
    if (this.#told.has(topic) || this.#told.has('arguments') || this.#told.has('result')) return
    const mistake = topic === 'picture' && this.#told.has('NaN') ? undefined : find()
    if (!mistake) return
    this.#told.add(topic)
    this.#hear(mistake)
  }

  #checkForChange(call: Call, before: Snapshot): void {
    this.#tell(`change in ${call.name}`, () => {
      const part = changedPart(before)
      return part && changedInPlace(call, before, part)
    })
  }

  #allowanceFor(purpose: string): Allowance {
    return entryIn(this.#allowances, purpose, () => new Allowance(this.#clock))
  }

  #drawing(world: W): Call {
    const spied = (spy: Spy): W =>
      isPlayedTogether(this.#game) ? { ...world, world: spy('world', Object(world).world) } : spy('world', world)
    return { name: 'render', world, again: (spy) => this.#game.render(spied(spy)) }
  }

  #snapshotBefore(world: W, limit: number): Snapshot {
    const last = this.#last
    if (!last || last.world !== world || last.limit !== limit) return takeSnapshot(world, limit)
    const part = changedPart(last.snapshot)
    if (!part) return last.snapshot
    this.#tell('change in render', () => changedBetweenSteps(this.#drawing(world), last.snapshot, part))
    return takeSnapshot(world, limit)
  }

  /** A world may lose fields on purpose, so this is told only if one of them is missed. */
  #noteDropped(call: Call, next: W): void {
    if (!isContainer(call.world) || !isContainer(next) || next === call.world || 'length' in call.world) return
    for (const key of Object.keys(call.world))
      if (!(key in next) && this.#dropped.size < maxDropped) this.#dropped.set(key, call)
  }

  #explainThrow(call: Call, thrown: unknown): void {
    if (!(thrown instanceof Error) || isTodo(thrown)) return
    if (thrown instanceof TypeError) this.#tell('throw', () => missingField(call, this.#dropped, { orAny: true }))
    // `step` throws this one after the function has returned, so its stack has no line of the program.
    const place = thrown.message.startsWith(`${call.name} returned nothing`) ? lineOf(call) : undefined
    if (place) moveTo(place, thrown)
  }

  /** Draws a world again, this time noting which line makes each part. */
  #retraced(world: W): ReturnType<typeof retrace<Picture>> {
    const before = takeSnapshot(world, mostCopied)
    try {
      return retrace(() => this.#game.render(world))
    } finally {
      rewind(before)
    }
  }

  #placeFlaw(world: W): Mistake | undefined {
    const { drawn, lastPlace } = this.#retraced(world)
    const { flaw } = survey(drawn, mostCopied)
    if (!flaw) return undefined
    const drawing = this.#drawing(world)
    const cause = /undefined|NaN/.test(flaw.sentence) ? missingField(drawing, this.#dropped) : undefined
    return cause ?? new Mistake(flaw.sentence, flaw.place ?? lastPlace ?? lineOf(drawing))
  }

  #changedList({ node, list }: HeldList, world: W): Mistake | undefined {
    // A list in the world has been told of already, by its name.
    if ([...this.#told].some((topic) => topic.startsWith('change'))) return undefined
    const again = survey(this.#retraced(world).drawn, mostCopied).lists.find((held) => held.list === list)
    if (!again) return undefined
    const advice = 'keep the list in the world, and make a new one with [...list, item]'
    const sentence = `The list that this ${node.kind} holds was changed in place after it was drawn, so the picture can freeze; ${advice}.`
    return new Mistake(sentence, originOf(again.node)?.place)
  }
}
