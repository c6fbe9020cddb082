// Flags land when the button goes down, and digs and chords when it comes up. That is what makes the 1.5-click work:
// flag with the right button, keep it down, slide onto the number, and click the left.

import { clamp, getCell, pointSub, sameCell, type ButtonEvent, type Cell, type Point } from 'sheen'
import { status } from '../rules/board.js'
import { overflows, panned, zoomed } from '../view/camera.js'
import { noGrip, withCamera, withGrip, type Grip, type World } from '../world.js'
import { otherAction, plainAction, type Action } from './actions.js'
import { runCommand } from './commands.js'
import { cellUnder, distance, isOnFace, playAt } from './pointing.js'

/** A fast hand may carry the pointer this many pixels between down and up, even over the edge of a cell. */
const slack = 5

const rightHeld: Grip = { kind: 'right', played: true }
const offBoard: Cell = [-9, -9]

export function handleButton(event: ButtonEvent, world: World): World {
  if (event.cancelled) return withGrip(noGrip, world)
  return event.state === 'down' ? press(event, world) : release(event, world)
}

function press({ button, at, modifiers }: ButtonEvent, world: World): World {
  const { grip } = world.hands
  const cell = cellUnder(at, world)
  const bothButtons = button === 'left' ? grip.kind === 'right' : grip.kind === 'dig'
  if (bothButtons || button === 'middle' || (button === 'left' && modifiers.shift)) {
    return withGrip({ kind: 'chord', cell: cell ?? offBoard, rightHeld: bothButtons }, world)
  }
  if (grip.kind === 'chord' || grip.kind === 'drag') return world
  if (button === 'right') {
    const onNumber = cell !== undefined && typeof getCell(cell, world.board.squares) === 'number'
    return onNumber
      ? withGrip({ kind: 'right', played: false }, world)
      : withGrip(rightHeld, playAt(at, otherAction, world))
  }
  if (isOnFace(at, world)) return withGrip({ kind: 'face' }, world)
  return cell ? withGrip({ kind: 'dig', cell, from: at, on: true }, world) : world
}

function release({ button, at }: ButtonEvent, world: World): World {
  const { grip } = world.hands
  const released = withGrip(noGrip, world)
  switch (grip.kind) {
    case 'dig':
      if (button !== 'left') return world
      return isStillOn(grip, at, world) ? playAt(grip.from, plainAction, released) : released
    case 'chord':
      return playAt(at, chordAction, grip.rightHeld && button === 'left' ? withGrip(rightHeld, world) : released)
    case 'right':
      return grip.played || status(world.board) !== 'playing' ? released : { ...released, clicks: world.clicks + 1 }
    case 'face':
      return isOnFace(at, world) ? runCommand('restart', released) : released
    default:
      return released
  }
}

const chordAction = (cell: Cell): Action => ({ kind: 'chord', cell })

const isStillOn = ({ cell, from }: { cell: Cell; from: Point }, at: Point, world: World): boolean =>
  distance(from, at) <= slack || sameCell(cell, cellUnder(at, world) ?? offBoard)

/** With no button down, which is nearly always, the world stays as it is. */
export function handleMouseMotion(at: Point, world: World): World {
  const { grip } = world.hands
  switch (grip.kind) {
    case 'dig': {
      const on = isStillOn(grip, at, world)
      if (!on && overflows(world.board, world.camera)) return drag(grip.from, at, world)
      return on === grip.on ? world : withGrip({ ...grip, on }, world)
    }
    case 'chord': {
      const cell = cellUnder(at, world) ?? offBoard
      return sameCell(cell, grip.cell) ? world : withGrip({ ...grip, cell }, world)
    }
    case 'drag':
      return drag(grip.last, at, world)
    default:
      return world
  }
}

const drag = (from: Point, to: Point, world: World): World =>
  withGrip({ kind: 'drag', last: to }, withCamera(panned(pointSub(to, from), world.board, world.camera), world))

/** Zooms about the pointer. Off the board, or with a button down, the wheel is left to the page. */
export function handleWheel(notches: number, at: Point, world: World): World {
  if (world.hands.grip.kind !== 'none' || !cellUnder(at, world)) return world
  const growth = 1 + 0.2 * Math.abs(clamp(-4, 4, notches))
  return withCamera(zoomed(notches > 0 ? growth : 1 / growth, at, world.board, world.camera), world)
}
