// An imitation of a person: it clicks on what is drawn, holds and taps keys, types words, and waits.

import { assumedScreenSize } from '../../core/display.js'
import { hostMessages, message, tidyCoordinate, type ButtonEvent, type GameEvent } from '../../core/event.js'
import { lerp } from '../../core/geometry/numbers.js'
import type { Point } from '../../core/geometry/point.js'
import type { Picture } from '../../core/picture/picture.js'
import { cancelPress, type Held } from '../../core/world/held.js'
import { placedShapes, type Bounds } from '../../render/inspect/placed.js'
import { click, clickWith } from '../gestures.js'
import type { Script } from '../tape.js'
import type { CheckedRun } from './checked-run.js'
import type { Dice } from './dice.js'
import { allKeys, chordFor, commonKeys, Keyboard, modifierKeys, type Chord } from './keyboard.js'
import type { Lab } from './lab.js'
import type { KnownKeys } from './known-keys.js'
import { rewind, scriptTo } from './moment.js'
import type { Plan, Style } from './plan.js'
import { repeatedly } from './presses.js'
import { somePadUse, someText } from './requests.js'
import type { Words } from './words.js'

/** What a player brings to a run. */
export type Knowledge = { readonly keys: KnownKeys; readonly words: Words }

type Habit = readonly [weight: number, habit: () => Script]

const screenSizes: readonly Point[] = [assumedScreenSize, [390, 700], [1440, 900]]

/** The gestures of one player. Each is a few inputs, chosen after a fresh look at the run. */
export function* gesturesOf<W>(
  { style, mainKey, sideKey, fidget }: Plan,
  lab: Lab<W>,
  run: CheckedRun<W>,
  { keys, words }: Knowledge,
  dice: Dice,
  held: () => Held = () => run.moment.held,
): Generator<Script> {
  const { game } = lab
  const size = game.display.kind === 'fullScreen' ? assumedScreenSize : game.display.size
  const [right, top] = [size[0] / 2, size[1] / 2]
  let keyboard = new Keyboard(held())
  let seen: { readonly picture: Picture; readonly boxes: readonly Bounds[] } | undefined
  let lastPoint: Point | undefined

  function boxesInView(): readonly Bounds[] {
    // A big picture takes long to measure, so an older look at it may do.
    if (seen && !dice.chance(300 / run.shapeCount)) return seen.boxes
    run.look()
    if (seen?.picture !== run.picture) {
      lab.spend(run.shapeCount * 4)
      const boxes = (run.find ? [] : placedShapes(run.picture))
        .map((shape) => shape.bounds)
        .filter((box) => box.right >= -right && box.left <= right && box.top >= -top && box.bottom <= top)
      seen = { picture: run.picture, boxes }
    }
    return seen.boxes
  }

  function somewhere(): Point {
    if (lastPoint && dice.chance(0.15)) return lastPoint
    const boxes = dice.chance(0.85) ? boxesInView() : []
    const box = boxes.length > 0 ? dice.pick(boxes) : { left: -right, right, bottom: -top, top }
    const aimsAtMiddle = boxes.length > 0 && dice.chance(0.5)
    const between = (low: number, high: number, edge: number): number =>
      tidyCoordinate(lerp(Math.max(low, -edge), Math.min(high, edge), aimsAtMiddle ? 0.5 : dice.fraction()))
    return (lastPoint = [between(box.left, box.right, right), between(box.bottom, box.top, top)])
  }

  const knownKey = (): Chord => keys.pick(dice)
  const anyKey = (): Chord => [...(dice.chance(0.1) ? [dice.pick(modifierKeys)] : []), dice.pick(allKeys)]
  const someKey = (): Chord => (dice.chance(0.6) ? knownKey() : dice.chance(0.4) ? [dice.pick(commonKeys)] : anyKey())
  const toggle = (chord: Chord): Script => (keyboard.holds(chord) ? keyboard.release(chord) : keyboard.hold(chord))
  const moveTo = (at: Point): GameEvent => ({ kind: 'motion', at, pointer: 0 })
  const asTouch = (event: ButtonEvent): ButtonEvent => ({ ...event, touch: true, pointer: 1 })
  const wait = (most: number): Script =>
    game.fps > 0 ? [Math.max(1, Math.round(game.fps * most * dice.fraction()))] : []
  const perhapsWait = (): Script => (dice.chance(0.5) ? wait(0.3) : [])

  function clickSomething(button: ButtonEvent['button']): Script {
    const at = somewhere()
    const { modifiers } = keyboard
    return [moveTo(at), ...clickWith(button, ...at).map((event) => ({ ...event, modifiers }))]
  }

  function clickUnderModifier(): Script {
    const chord = [dice.pick(modifierKeys)]
    return [...keyboard.hold(chord), ...clickSomething('left'), ...keyboard.release(chord)]
  }

  function drag(): Script {
    const [from, to] = [somewhere(), somewhere()]
    const up = { ...click(...to)[1], cancelled: dice.chance(0.1) }
    return [moveTo(from), click(...from)[0], moveTo(to), ...(dice.chance(0.3) ? wait(2) : []), up]
  }

  function bothButtons(): Script {
    const at = somewhere()
    const [left, other] = [clickWith('left', ...at), clickWith('right', ...at)]
    return [other[0], left[0], left[1], other[1]]
  }

  function useToolbar(): Script {
    run.look()
    const commands = run.find ? [] : (game.commands?.(run.moment.world).filter(({ disabled }) => !disabled) ?? [])
    return commands.length > 0 ? [message(dice.pick(commands).name)] : keyboard.tap(someKey())
  }

  function usePad(): Script {
    const [push, letGo] = somePadUse(dice.draw)
    return [push, ...wait(0.5), letGo]
  }

  function leaveAndReturn(): Script {
    const resize: Script = game.display.kind === 'fullScreen' ? [{ kind: 'resize', size: dice.pick(screenSizes) }] : []
    return [...keyboard.release(), message(hostMessages.pause), message(hostMessages.resume), ...resize]
  }

  function typeWord(): Script {
    run.look()
    const letters = [...(words.next(run.labels, dice) ?? 'a')].map(chordFor)
    const chords = dice.chance(0.6) ? [...letters, ['Enter']] : letters
    return [...keyboard.release(), ...chords.flatMap((chord) => keyboard.tap(chord))]
  }

  let isSettled = dice.chance(0.15)
  function steer(): Script {
    const change = isSettled ? [] : keyboard.holdOnly(keyboard.holds(sideKey) ? [...mainKey, ...sideKey] : mainKey)
    const isRestless = dice.chance(isSettled ? fidget : 0.6)
    isSettled = true
    return [...change, ...(isRestless ? dice.weighted(twitches, ([weight]) => weight)[1]() : []), ...wait(0.35)]
  }

  /** Steering in a game of turns. */
  function walk(): Script {
    const isTurning = isSettled && dice.chance(fidget)
    isSettled = true
    return !isTurning ? keyboard.tap(mainKey) : dice.chance(0.7) ? keyboard.tap(sideKey) : toggle(knownKey())
  }

  /** After one of these, `steer` takes up the main key again. */
  function unsettled(change: Script): Script {
    isSettled = false
    return change
  }

  const pressAfresh = (chord: Chord): Script => [...keyboard.release(chord), ...keyboard.hold(chord)]
  const twitches: readonly Habit[] = [
    [10, () => toggle(sideKey)],
    [4, () => pressAfresh(sideKey)],
    [1, () => pressAfresh(mainKey)],
    [1, () => unsettled(keyboard.release(mainKey))],
    [2, () => unsettled(keyboard.holdOnly(knownKey()))],
    [2, () => keyboard.tap(knownKey())],
    [1, () => toggle(knownKey())],
  ]

  const pointing: readonly Habit[] = [
    [24, () => [...clickSomething('left'), ...perhapsWait()]],
    [6, () => clickSomething('right')],
    [1, () => clickSomething('middle')],
    [2, clickUnderModifier],
    [3, () => click(...somewhere()).map(asTouch)],
    [4, () => [moveTo(somewhere()), ...wait(0.5)]],
    [6, drag],
    [1, bothButtons],
    [2, () => [{ kind: 'wheel', by: dice.pick([-1, 1]), at: somewhere() }]],
  ]
  const habitsByStyle: Readonly<Record<Exclude<Style, 'again'>, readonly Habit[]>> = {
    steering: [[1, game.fps > 0 ? steer : walk]],
    tapping: [[1, () => [...keyboard.tap(dice.chance(fidget + 0.3) ? knownKey() : mainKey), ...perhapsWait()]]],
    pointing,
    typing: [[1, typeWord]],
    waiting: [[1, () => (game.fps > 0 ? wait(4) : useToolbar())]],
    restless: [
      ...pointing,
      [24, () => keyboard.tap(someKey())],
      [8, () => toggle(someKey())],
      [6, () => keyboard.release()],
      [20, () => wait(dice.chance(0.15) ? 2 : 0.25)],
      [4, useToolbar],
      [1, leaveAndReturn],
    ],
  }
  if (style === 'again')
    return yield* repeatedly(scriptTo(run.moment, rewind(dice.pick([2, 3, 4, 6, 12]), run.moment)), run)
  const habits = habitsByStyle[style]
  // Each player overdoes one habit, which reaches states that an even mixture never would.
  const favourite = dice.pick(habits)

  const buttonsDown = held().filter((press) => press.kind === 'button')
  if (style !== 'steering' && style !== 'waiting' && dice.chance(0.8)) yield keyboard.release()
  if (buttonsDown.length > 0) yield buttonsDown.map(cancelPress)
  if (game.display.kind === 'fullScreen' && run.moment.steps === 0) yield [{ kind: 'resize', size }]
  for (;;) {
    const { due, maxTyped, watchesGamepads } = run.moment.requests
    keyboard = new Keyboard(held())
    // Files take a while, so the player sometimes gets in first.
    if (due.length > 0 && dice.chance(0.5)) yield due
    else if (maxTyped !== undefined && dice.chance(0.3))
      yield [someText(maxTyped, dice.chance(0.5) ? words.next(run.labels, dice) : undefined, dice.draw)]
    else if (watchesGamepads && style !== 'steering' && dice.chance(style === 'tapping' ? 0.15 : 0.3)) yield usePad()
    else yield dice.weighted(habits, (habit) => habit[0] * (habit === favourite ? 6 : 1))[1]()
  }
}
