// A tap is a plain click and a long press arrives as the right button. One finger pans, and two also zoom.

import { pointAdd, pointScale, pointSub, type ButtonEvent, type Point } from 'sheen'
import { panned, zoomed } from '../view/camera.js'
import { noGrip, withCamera, withGrip, type Finger, type World } from '../world.js'
import { otherAction, plainAction } from './actions.js'
import { runCommand } from './commands.js'
import { distance, isOnFace, playAt } from './pointing.js'

/** How many pixels a finger may wander and still be tapping. */
const slack = 10

export function handleFinger({ state, button, at, pointer, cancelled }: ButtonEvent, world: World): World {
  const { grip } = world.hands
  const others = grip.kind === 'touch' ? grip.fingers.filter((finger) => finger.pointer !== pointer) : []
  if (state === 'down') {
    if (button === 'right') return playAt(at, otherAction, world)
    return withGrip({ kind: 'touch', fingers: [...others, { pointer, at }], tap: others.length === 0 }, world)
  }
  if (grip.kind !== 'touch') return world
  const lifted = withGrip(others.length === 0 ? noGrip : { kind: 'touch', fingers: others, tap: false }, world)
  const from = grip.fingers[0]!.at
  if (!grip.tap || cancelled || others.length > 0 || distance(from, at) > slack) return lifted
  return isOnFace(from, world) ? runCommand('restart', lifted) : playAt(from, plainAction, lifted)
}

export function handleFingerMotion({ pointer, at }: Finger, world: World): World {
  const { board, camera, hands } = world
  if (hands.grip.kind !== 'touch') return world
  const { fingers, tap } = hands.grip
  const moved = fingers.find((finger) => finger.pointer === pointer)
  if (!moved || (tap && distance(moved.at, at) <= slack)) return world

  const still = fingers.find((finger) => finger !== moved)
  const shift = pointScale(1 / fingers.length, pointSub(at, moved.at))
  const dragged = panned(shift, board, camera)
  const next = still
    ? zoomed(spread(still.at, at) / spread(still.at, moved.at), between(still.at, at), board, dragged)
    : dragged
  const now = fingers.map((finger) => (finger === moved ? { pointer, at } : finger))
  return withGrip({ kind: 'touch', fingers: now, tap: false }, withCamera(next, world))
}

const spread = (a: Point, b: Point): number => Math.max(slack, distance(a, b))

const between = (a: Point, b: Point): Point => pointScale(0.5, pointAdd(a, b))
