import { clamp, dotV, isHeld, magV, mulSV, normalizeV, pointAdd, pointSub, range, type Point, type Vector } from 'sheen'
import { halfGoal, halfLength, halfWidth, malletRadius, puckRadius, turned, waits, winnerOf } from './world.js'
import type { Disc, Mallet, World } from './world.js'

const topSpeed = { pointer: 1300, keys: 520, computer: 430, puck: 1050 }
/** In parts this short, a fast puck cannot pass through a mallet. */
const parts = 4
/** The share of its speed that the puck loses in a second. */
const friction = 0.3
/** The share of its speed that the puck keeps in a bounce. */
const bounce = { mallet: 0.75, wall: 0.9 }
/** A wall adds this much speed, so that the puck never comes to rest against it. */
const wallKick = 12
/** A change of speed that is loud enough to count as a hit. */
const leastHit = 120

export const update = (seconds: number, world: World): World =>
  range(parts).reduce((sofar) => move(seconds / parts, sofar), world)

const atMost = (speed: number, vector: Vector): Vector =>
  magV(vector) > speed ? mulSV(speed, normalizeV(vector)) : vector

function move(seconds: number, world: World): World {
  const mallets = world.mallets.map((mallet, player) => moveMallet(seconds, player, mallet, world))
  if (world.wait > 0 || winnerOf(world) >= 0) return { ...world, mallets, wait: Math.max(0, world.wait - seconds) }
  const velocity = mulSV(1 - friction * seconds, world.puck.velocity)
  const slid = { at: pointAdd(world.puck.at, mulSV(seconds, velocity)), velocity }
  const struck = mallets.reduce(strike, slid)
  const hits = world.hits + (magV(pointSub(struck.velocity, velocity)) > leastHit ? 1 : 0)
  if (Math.abs(struck.at[1]) < halfLength + puckRadius) return { ...world, mallets, puck: offWalls(struck), hits }
  const scorer = struck.at[1] > 0 ? 0 : 1
  const scored = mallets.with(scorer, { ...mallets[scorer]!, goals: mallets[scorer]!.goals + 1 })
  const puck: Disc = { at: turned(scorer, [0, 90]), velocity: [0, 0] }
  return { mallets: scored, puck, wait: waits.afterGoal, scorer, hits }
}

function moveMallet(seconds: number, player: number, mallet: Mallet, world: World): Mallet {
  const from = turned(player, mallet.at)
  const toward = (speed: number, aim: Point): Vector => atMost(speed, mulSV(30, pointSub(aim, from)))
  const held = (...keys: string[]): number => (keys.some((key) => isHeld(key, mallet.held)) ? 1 : 0)
  const keys: Vector = [
    held('ArrowRight', 'KeyD') - held('ArrowLeft', 'KeyA'),
    held('ArrowUp', 'KeyW') - held('ArrowDown', 'KeyS'),
  ]
  const pushed = mulSV(topSpeed.keys, atMost(1, pointAdd(keys, mallet.stick)))
  const own = mallet.aim ? toward(topSpeed.pointer, mallet.aim) : pushed
  const wanted = mallet.isComputer
    ? toward(topSpeed.computer, computersAim(from, turned(player, world.puck.at), world))
    : own
  const [x, y] = pointAdd(from, mulSV(seconds, wanted))
  const reach = halfWidth - malletRadius
  const at = turned(player, [clamp(-reach, reach, x), clamp(malletRadius - halfLength, -malletRadius, y)])
  return { ...mallet, at, velocity: mulSV(1 / seconds, pointSub(at, mallet.at)) }
}

/** It guards its goal, and goes for a slow puck in its own half: from behind, or from beside it to free a corner. */
function computersAim(from: Point, [x, y]: Point, { puck, wait, hits }: World): Point {
  const isCornered = y < 60 - halfLength && Math.abs(x) > halfWidth - 45 && magV(pointSub(from, [x, y])) < 44
  if (wait > 0 || y > puckRadius || magV(puck.velocity) > 420 || isCornered) return [x / 3, 55 - halfLength]
  return from[1] < y - 12 ? [x + 9 * ((hits % 3) - 1) + 2, y] : [x - Math.sign(x) * 20, y - 45]
}

function strike(puck: Disc, mallet: Disc): Disc {
  const apart = pointSub(puck.at, mallet.at)
  if (magV(apart) >= puckRadius + malletRadius || magV(apart) === 0) return puck
  const normal = normalizeV(apart)
  const closing = Math.min(0, dotV(pointSub(puck.velocity, mallet.velocity), normal))
  const velocity = atMost(topSpeed.puck, pointSub(puck.velocity, mulSV((1 + bounce.mallet) * closing, normal)))
  return { at: pointAdd(mallet.at, mulSV(puckRadius + malletRadius, normal)), velocity }
}

function offWalls({ at: [x, y], velocity: [across, along] }: Disc): Disc {
  const isInMouth = Math.abs(y) > halfLength
  const side = (isInMouth ? halfGoal : halfWidth) - (isInMouth ? 1 : puckRadius)
  const end = Math.abs(x) < halfGoal || isInMouth ? Infinity : halfLength - puckRadius
  const bounced = (place: number, limit: number, speed: number): number =>
    Math.abs(place) > limit ? -Math.sign(place) * (bounce.wall * Math.abs(speed) + wallKick) : speed
  return {
    at: [clamp(-side, side, x), clamp(-end, end, y)],
    velocity: [bounced(x, side, across), bounced(y, end, along)],
  }
}
