// What the mouse and fingers have in common.

import * as O from 'fp-ts/lib/Option.js'
import { magV, pointSub, type Cell, type Point } from 'sheen'
import { cellAt, faceAt, isFar, zoomedClose } from '../view/camera.js'
import { withCamera, withHands, type World } from '../world.js'
import { playAction, type Action } from './actions.js'

export const distance = (a: Point, b: Point): number => magV(pointSub(a, b))

export const isOnFace = (point: Point, { board, camera }: World): boolean =>
  distance(point, faceAt(board, camera)) <= 24

export const cellUnder = (point: Point, { board, camera }: World): Cell | undefined =>
  O.toUndefined(cellAt(point, board, camera))

/** Plays an action on the cell at a point. From too far away to aim, it zooms in there instead. */
export function playAt(point: Point, actionFor: (cell: Cell, world: World) => Action, world: World): World {
  const cell = cellUnder(point, world)
  if (!cell) return world
  if (isFar(world.camera)) return withCamera(zoomedClose(point, world.board, world.camera), world)
  return playAction(actionFor(cell, world), world.hands.cursorShown ? withHands({ cursorShown: false }, world) : world)
}
