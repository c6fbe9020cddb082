// Turns keys, clicks, swipes and messages into moves.

import { pipe } from 'fp-ts/lib/function.js'
import * as O from 'fp-ts/lib/Option.js'
import { arrowStep, cellUnder, hostMessages, magV, pointSub, sameCell, trackPreferences, shortcutOf } from 'sheen'
import type { ButtonEvent, Command, GameEvent, Json, KeyEvent, Point } from 'sheen'
import { askFor, giveUpWaiting, receiveSolution, solveJob } from './help/ask.js'
import { isSolved, stepToGap, tileAt, tileMoving, type Step } from './rules/tiles.js'
import { canUndo, isHidden, layoutOf, move, timing, undo, type NotedWorld, type World } from './world.js'

/** How far a press must travel to be a swipe. */
const swipeDistance = 24

export function handle(event: GameEvent, world: World): World {
  const preferences = trackPreferences(event, world.preferences)
  if (preferences !== world.preferences) return { ...world, preferences }
  switch (event.kind) {
    case 'key':
      return event.state === 'down' ? handleKey(event, world) : world
    case 'button':
      return event.button === 'left' ? handleButton(event, world) : world
    case 'motion':
      return handleDrag(event.at, event.pointer, world)
    case 'message':
      return handleMessage(event.name, event.value, world)
    default:
      return world
  }
}

export function commands(world: World): readonly Command[] {
  const isIdle = isSolved(world.tiles) || isHidden(world)
  return [
    { name: 'undo', label: 'Undo', key: 'U', disabled: isIdle || !canUndo(world) },
    { name: 'hint', label: 'Hint', key: 'H', disabled: isIdle },
    { name: 'solution', label: 'Solve', key: 'S', disabled: isIdle, pressed: world.help === 'solution' },
  ]
}

function handleMessage(name: string, value: Json, world: World): NotedWorld {
  switch (name) {
    case 'undo':
      return undo(world)
    case 'hint':
    case 'solution':
      return askFor(name, world)
    case solveJob:
      return receiveSolution(value, world)
    case hostMessages.pause:
      return { ...world, paused: true }
    case hostMessages.resume:
      return { ...world, paused: false }
    case hostMessages.failed:
      return Object(value).name === solveJob ? giveUpWaiting(world) : world
    default:
      return world
  }
}

function handleKey(event: KeyEvent, world: World): World {
  const key = shortcutOf(event)
  const { modifiers } = event
  if (modifiers.ctrl || modifiers.meta || modifiers.alt) return key === 'z' ? undo(world) : world
  if (key === 'u') return undo(world)
  if (key === 'h') return askFor('hint', world)
  if (key === 's') return askFor('solution', world)
  if (key === 'Enter') return playAgain(world)
  // The arrow is the way that the tile travels.
  const tile = O.flatMap(arrowStep(key), (step) => tileMoving(step, world.tiles))
  return moveIfAny(tile, world)
}

function handleButton({ state, at, pointer, cancelled }: ButtonEvent, world: World): World {
  if (state === 'down') return { ...world, press: O.some({ at, pointer }) }
  const dragged = cancelled ? world : handleDrag(at, pointer, world)
  if (O.isNone(dragged.press) || dragged.press.value.pointer !== pointer) return dragged
  const released = { ...world, press: O.none }
  if (cancelled) return released
  return isSolved(world.tiles) ? playAgain(released) : moveIfAny(tileUnder(dragged.press.value.at, world), released)
}

/** A swipe moves the line under it if that can go its way, and otherwise acts as an arrow key does. */
function handleDrag(at: Point, pointer: number, world: World): World {
  if (O.isNone(world.press) || world.press.value.pointer !== pointer) return world
  const start = world.press.value.at
  const [x, y] = pointSub(at, start)
  if (magV([x, y]) < swipeDistance) return world
  const step: Step = Math.abs(x) > Math.abs(y) ? [Math.sign(x), 0] : [0, -Math.sign(y)]
  const goesThatWay = (tile: number): boolean =>
    O.exists((way: Step) => sameCell(way, step))(stepToGap(tile, world.tiles))
  const tile = pipe(
    tileUnder(start, world),
    O.filter(goesThatWay),
    O.orElse(() => tileMoving(step, world.tiles)),
  )
  return moveIfAny(tile, { ...world, press: O.none })
}

const tileUnder = (at: Point, { tiles }: World): O.Option<number> =>
  O.flatMap(cellUnder(at, layoutOf(tiles)), (cell) => tileAt(cell, tiles))

const moveIfAny = (tile: O.Option<number>, world: World): World => (O.isSome(tile) ? move(tile.value, world) : world)

/** It waits for the celebration, so that one click too many cannot throw the result away. */
const playAgain = (world: World): World =>
  isSolved(world.tiles) && world.sinceSlide >= timing.celebration ? { ...world, playAgain: true } : world
