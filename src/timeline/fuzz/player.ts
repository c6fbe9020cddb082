// An imitation of a person: it clicks on what is drawn, presses likely keys, lets go of what it holds, and waits.

import { assumedScreenSize } from '../../core/display.js'
import { hostMessages, message, tidyCoordinate, type ButtonEvent, type GameEvent } from '../../core/event.js'
import type { Game } from '../../core/game.js'
import { isSamePress } from '../../core/world/held.js'
import { lerp } from '../../core/geometry/numbers.js'
import type { Picture } from '../../core/picture/picture.js'
import type { Point } from '../../core/geometry/point.js'
import { pick, randomFloat, randomInt, type Random, type Rng } from '../../core/world/random.js'
import { placedShapes } from '../../render/inspect/placed.js'
import { click, clickWith, press } from '../gestures.js'
import type { Script } from '../tape.js'
import { somePadUse, someText, type Requests } from './requests.js'
import type { Action } from './shrink.js'

const commonKeys = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', ' ', 'Enter']
const otherKeys = [
  ...'abcdefghijklmnopqrstuvwxyz0123456789+-',
  'Escape',
  'Backspace',
  'Tab',
  'Shift',
  'Home',
  'End',
  'PageUp',
  'PageDown',
]
// prettier-ignore
const screenSizes: readonly Point[] = [assumedScreenSize, [390, 700], [1440, 900]]

/** What the player can see. */
type View<W> = { readonly world: W; readonly picture: Picture; readonly requests: Requests }

/** The endless actions of one player. `view` is read afresh before each gesture. */
export function* actionsOfPlayer<W>(game: Game<W>, view: View<W>, firstRng: Rng): Generator<Action, never> {
  let rng = firstRng
  let size = game.display.kind === 'fullScreen' ? assumedScreenSize : game.display.size
  let gesture = 0
  /** The ups of keys that are being held through other gestures. */
  const pendingUps: (Action & { readonly input: GameEvent & { kind: 'key' } })[] = []
  /** Keys that have done something, which a person would press again. */
  const usefulKeys = new Set<string>()

  function draw<A>(random: Random<A>): A {
    const [value, next] = random(rng)
    rng = next
    return value
  }
  const chance = (probability: number): boolean => draw(randomFloat(0, 1)) < probability

  function somewhere(): Point {
    const right = size[0] / 2
    const top = size[1] / 2
    const screen = { left: -right, right, bottom: -top, top }
    const inView = placedShapes(view.picture)
      .map((shape) => shape.bounds)
      .filter((box) => box.right >= -right && box.left <= right && box.top >= -top && box.bottom <= top)
    const box = inView.length > 0 && chance(0.85) ? draw(pick(inView)) : screen
    const aimsAtMiddle = box !== screen && chance(0.5)
    const between = (low: number, high: number, edge: number): number =>
      tidyCoordinate(lerp(Math.max(low, -edge), Math.min(high, edge), aimsAtMiddle ? 0.5 : draw(randomFloat(0, 1))))
    return [between(box.left, box.right, right), between(box.bottom, box.top, top)]
  }

  const someKey = (): string =>
    draw(pick(usefulKeys.size > 0 && chance(0.35) ? [...usefulKeys] : chance(0.45) ? commonKeys : otherKeys))
  const moveTo = (at: Point): GameEvent => ({ kind: 'motion', at, pointer: 0 })
  const asTouch = (event: ButtonEvent): ButtonEvent => ({ ...event, touch: true, pointer: 1 })
  const wait = (): number => Math.max(1, Math.round(game.fps * draw(randomFloat(0, chance(0.15) ? 2 : 0.25))))

  /** One gesture. Its motions and waits are gestures of their own. */
  function* perform(...inputs: Script): Generator<Action> {
    const shared = ++gesture
    for (const input of inputs)
      yield { gesture: typeof input === 'number' || input.kind === 'motion' ? ++gesture : shared, input }
  }

  function* pressKey(): Generator<Action> {
    const [down, up] = press(someKey())
    const alreadyHeld = pendingUps.findIndex((action) => isSamePress(action.input, down))
    if (alreadyHeld >= 0) return yield* pendingUps.splice(alreadyHeld, 1)
    const before = view.world
    yield* perform(down)
    if (view.world !== before) usefulKeys.add(down.key)
    if (chance(0.25)) pendingUps.push({ gesture, input: up })
    else yield { gesture, input: up }
  }

  function clickSomething(button: ButtonEvent['button']): Generator<Action> {
    const at = somewhere()
    return perform(moveTo(at), ...clickWith(button, ...at))
  }

  function drag(): Generator<Action> {
    const from = somewhere()
    const to = somewhere()
    return perform(click(...from)[0], moveTo(to), { ...click(...to)[1], cancelled: chance(0.1) })
  }

  function bothButtons(): Generator<Action> {
    const at = somewhere()
    const left = clickWith('left', ...at)
    const right = clickWith('right', ...at)
    return perform(right[0], left[0], left[1], right[1])
  }

  function useToolbar(): Generator<Action> {
    const commands = game.commands?.(view.world).filter((command) => !command.disabled) ?? []
    return commands.length > 0 ? perform(message(draw(pick(commands)).name)) : pressKey()
  }

  function usePad(): Generator<Action> {
    const [push, letGo] = somePadUse(draw)
    return game.fps > 0 ? perform(push, wait(), letGo) : perform(push, letGo)
  }

  function* leaveAndReturn(): Generator<Action> {
    yield* pendingUps.splice(0)
    yield* perform(message(hostMessages.pause), message(hostMessages.resume))
    if (game.display.kind === 'fullScreen') yield* perform({ kind: 'resize', size: (size = draw(pick(screenSizes))) })
  }

  const habits: readonly (readonly [weight: number, habit: () => Iterable<Action>])[] = [
    [24, () => clickSomething('left')],
    [8, () => clickSomething('right')],
    [2, () => clickSomething('middle')],
    [3, () => perform(...click(...somewhere()).map(asTouch))],
    [4, drag],
    [2, bothButtons],
    [32, pressKey],
    [6, () => pendingUps.splice(0, 1)],
    [20, () => (game.fps > 0 ? perform(wait()) : [])],
    [2, () => perform({ kind: 'wheel', by: draw(pick([-1, 1])), at: somewhere() })],
    [4, useToolbar],
    [1, leaveAndReturn],
  ]
  // Each player overdoes one habit, which reaches states that an even mixture never would.
  const favourite = draw(randomInt(0, habits.length - 1))
  const weightedHabits = habits.flatMap(([weight, habit], index) =>
    Array.from({ length: index === favourite ? weight * 6 : weight }, () => habit),
  )

  if (game.display.kind === 'fullScreen') yield* perform({ kind: 'resize', size })
  for (;;) {
    const { due, maxTyped, watchesGamepads } = view.requests
    // Files take a while, so the player sometimes gets in first.
    if (due.length > 0 && chance(0.5)) yield* perform(...due.splice(0))
    else if (maxTyped !== undefined && chance(0.3)) yield* perform(someText(maxTyped, draw))
    else if (watchesGamepads && chance(0.25)) yield* usePad()
    else yield* draw(pick(weightedHabits))()
  }
}
