import { clamp, pointScale, sameCell, shortcutOf, type Cell, type KeyEvent, type Point } from 'sheen'
import { maxSide } from '../rules/options.js'
import { cellNews, surroundingsNews } from '../view/sentences.js'
import { pointAt, withHands, type Arrow, type World } from '../world.js'
import { plainAction, playAction, type Action } from './actions.js'
import { runCommand } from './commands.js'

const strides = new Map<string, Point>([
  ['arrowleft', [-1, 0]],
  ['arrowright', [1, 0]],
  ['arrowup', [0, -1]],
  ['arrowdown', [0, 1]],
  ['home', [-maxSide, 0]],
  ['end', [maxSide, 0]],
  ['pageup', [0, -maxSide]],
  ['pagedown', [0, maxSide]],
])

/** How many cells an arrow moves with Shift held. */
const longStride = 5

const commandKeys = new Map([
  ['n', 'restart'],
  ['f2', 'restart'],
  ['g', 'flagMode'],
  ['u', 'undo'],
  ['h', 'hint'],
  ['o', 'odds'],
  ['a', 'autoplay'],
  ['+', 'zoomIn'],
  ['=', 'zoomIn'],
  ['-', 'zoomOut'],
  ['0', 'fit'],
])

/** Hosts send no repeats, so the game repeats a held arrow itself, after this many ticks and then this often. */
const firstRepeat = 35
const laterRepeats = 6

export function handleKey(event: KeyEvent, world: World): World {
  const { state, key, modifiers } = event
  const name = shortcutOf(event).toLowerCase()
  const { cursor, arrow } = world.hands
  if (state === 'up') return arrow?.key === key ? withHands({ arrow: null }, world) : world
  // Other shortcuts are the browser's.
  if (modifiers.ctrl || modifiers.meta || modifiers.alt) {
    return name === 'z' && !modifiers.alt && !modifiers.shift ? runCommand('undo', world) : world
  }
  const direction = strides.get(name)
  if (direction) {
    const stride = pointScale(modifiers.shift ? longStride : 1, direction)
    return moveCursor(stride, withHands({ arrow: { key, stride, wait: firstRepeat } }, world))
  }
  if (name === ' ' || name === 'enter') return playAtCursor(plainAction(cursor, world), world)
  if (name === 'f') return playAtCursor({ kind: 'flag', cell: cursor }, world)
  if (name === 's') return { ...world, news: surroundingsNews(cursor, world) }
  return runCommand(commandKeys.get(name) ?? '', world)
}

/** One tick of a held arrow. */
export function repeatArrow(arrow: Arrow, world: World): World {
  const held = withHands({ arrow: { ...arrow, wait: arrow.wait > 1 ? arrow.wait - 1 : laterRepeats } }, world)
  return arrow.wait > 1 ? held : moveCursor(arrow.stride, held)
}

function moveCursor([across, down]: Point, world: World): World {
  const { board, hands } = world
  const cursor: Cell = [
    clamp(0, board.width - 1, hands.cursor[0] + across),
    clamp(0, board.height - 1, hands.cursor[1] + down),
  ]
  const stuck = sameCell(cursor, hands.cursor)
  return { ...showCursor(cursor, world), news: `${stuck ? 'Edge: ' : ''}${cellNews(cursor, world)}` }
}

const playAtCursor = (action: Action, world: World): World => playAction(action, showCursor(action.cell, world))

const showCursor = (cell: Cell, world: World): World => pointAt(cell, withHands({ cursorShown: true }, world))
