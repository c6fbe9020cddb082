// Turns keys, clicks, taps and messages into moves.

import * as O from 'fp-ts/lib/Option.js'
import { arrowStep, cellUnder, clamp, hostMessages, trackPreferences, shortcutOf } from 'sheen'
import type { ButtonEvent, Cell, Command, GameEvent, Json, KeyEvent } from 'sheen'
import { askForHint, giveUpWaiting, receiveLine, searchJob } from './help/ask.js'
import { inOneGroup, layoutOf, move, pointAt, timing, undo, type World } from './world.js'

const mouse = 0

export function handle(event: GameEvent, world: World): World {
  const preferences = trackPreferences(event, world.preferences)
  if (preferences !== world.preferences) return { ...world, preferences }
  switch (event.kind) {
    case 'key':
      return event.state === 'down' ? handleKey(event, world) : world
    case 'button':
      return event.button === 'left' && event.state === 'up' && !event.cancelled ? handleClick(event, world) : world
    case 'motion':
      return event.pointer === mouse ? pointAt(cellUnder(event.at, layoutOf(world.board.balls)), world) : world
    case 'message':
      return handleMessage(event.name, event.value, world)
    default:
      return world
  }
}

export const commands = ({ history, over }: World): readonly Command[] => [
  { name: 'undo', label: 'Undo', key: 'U', disabled: history.length === 0 },
  { name: 'hint', label: 'Hint', key: 'H', disabled: over },
]

function handleMessage(name: string, value: Json, world: World): World {
  switch (name) {
    case 'undo':
      return undo(world)
    case 'hint':
      return askForHint(world)
    case searchJob:
      return receiveLine(value, world)
    case hostMessages.failed:
      return Object(value).name === searchJob ? giveUpWaiting(world) : world
    default:
      return world
  }
}

/** A finger cannot hover, so its first tap shows a group and its points, and a second tap pops it. */
function handleClick({ at, touch }: ButtonEvent, world: World): World {
  if (world.over) return playAgain(world)
  const cell = cellUnder(at, layoutOf(world.board.balls))
  if (O.isNone(cell)) return pointAt(cell, world)
  if (!touch) return move(cell.value, pointAt(cell, world))
  const again = O.exists((picked: Cell) => inOneGroup(picked, cell.value, world.board))(world.cursor)
  return again ? pointAt(O.none, move(cell.value, world)) : pointAt(cell, world)
}

function handleKey(event: KeyEvent, world: World): World {
  const key = shortcutOf(event)
  const { modifiers } = event
  if (modifiers.ctrl || modifiers.meta || modifiers.alt) return key === 'z' ? undo(world) : world
  if (key === 'u') return undo(world)
  if (key === 'h') return askForHint(world)
  if (key === 'Enter' || key === ' ') {
    if (world.over) return playAgain(world)
    return O.isSome(world.cursor) ? move(world.cursor.value, world) : moveCursor([0, 0], world)
  }
  const step = arrowStep(key)
  return O.isSome(step) ? moveCursor(step.value, world) : world
}

/** The cursor first appears in the middle of the bottom row. */
function moveCursor([columns, rows]: readonly [number, number], world: World): World {
  const { width, height } = world.board.balls
  if (O.isNone(world.cursor)) return pointAt(O.some([Math.floor(width / 2), height - 1]), world)
  const [column, row] = world.cursor.value
  return pointAt(O.some([clamp(0, width - 1, column + columns), clamp(0, height - 1, row + rows)]), world)
}

/** It waits for the last animation, so that one click too many cannot throw the result away. */
const playAgain = (world: World): World => (world.sincePop >= timing.rest ? { ...world, playAgain: true } : world)
