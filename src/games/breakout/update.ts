import { isHeld, normalizeV, randomFloat, rotateV } from 'sheen'
import { autopilot } from './help/autopilot.js'
import { isBreakable } from './rules/field.js'
import { fly, leastClimb, type Hit } from './rules/flight.js'
import type { Settings } from './setup/options.js'
import { enter, interlude, movePaddle, newBall, serve, servingSpeed, type World } from './world.js'

/** In units a second, while a key is held. */
const paddleSpeed = 900

export const debrisSeconds = 0.6

const trailLength = 6

/** Each brick speeds the ball up by this share of its serving speed, until it is `topSpeed` times as fast. */
const speedUp = 0.015
const topSpeed = 1.6

/** After this many aimless seconds each bounce is nudged, so that no loop can hold it for ever. */
const patience = 5

export function update(settings: Settings, seconds: number, world: World): World {
  if (world.paused) return world
  const now = steer(seconds, age(seconds, world))
  const rested = now.phaseAge >= interlude
  switch (now.phase) {
    case 'serving':
      return now.autopilot && rested ? serve(now) : now
    case 'flying':
      return now.grace > 0 ? { ...now, grace: Math.max(0, now.grace - seconds) } : flyOn(settings, seconds, now)
    case 'missed':
      return rested ? newBall(settings, now) : now
    case 'cleared':
      return rested
        ? newBall(settings, { ...now, level: now.level + 1, bricks: settings.levels[now.level + 1]!.bricks })
        : now
    case 'lost':
    case 'won':
      return now
  }
}

function age(seconds: number, world: World): World {
  if (world.phaseAge >= interlude && world.debris.length === 0) return world
  const debris = world.debris.map((piece) => ({ ...piece, age: piece.age + seconds }))
  const phaseAge = Math.min(interlude, world.phaseAge + seconds)
  return { ...world, phaseAge, debris: debris.filter((piece) => piece.age < debrisSeconds) }
}

function steer(seconds: number, world: World): World {
  if (world.autopilot) return movePaddle(autopilot(world), world)
  if (world.held.length === 0) return world
  const holding = (...names: readonly string[]): number => (names.some((name) => isHeld(name, world.held)) ? 1 : 0)
  const way = holding('ArrowRight', 'KeyD') - holding('ArrowLeft', 'KeyA')
  return movePaddle(world.paddleX + way * paddleSpeed * seconds, world)
}

function flyOn(settings: Settings, seconds: number, world: World): World {
  const { ball, bricks, hits } = fly(world.speed * seconds, world.paddleX, world.ball, world.bricks)
  const trail = [world.ball.at, ...world.trail.slice(0, trailLength - 1)]
  const flown = { ...world, ball, bricks, trail, aimless: world.aimless + seconds }
  if (hits.length === 0) return flown

  const after = hits.reduce<World>((sofar, hit) => scoreHit(settings, hit, sofar), { ...flown, hits })
  if (!bricks.some(isBreakable)) return enter(after.level + 1 < settings.levels.length ? 'cleared' : 'won', after)
  if (hits.at(-1)?.kind !== 'floor') return after.aimless > patience ? nudge(after) : after
  return enter(after.lives > 1 ? 'missed' : 'lost', { ...after, lives: after.lives - 1 })
}

/** Turns the ball a little at random, but never flat. */
function nudge(world: World): World {
  const [radians, rng] = randomFloat(-0.15, 0.15, world.rng)
  const heading = normalizeV(rotateV(radians, world.ball.heading))
  return { ...world, rng, ball: Math.abs(heading[1]) < leastClimb ? world.ball : { ...world.ball, heading } }
}

/** What one hit does to the score and the speed. */
function scoreHit(settings: Settings, hit: Hit, world: World): World {
  if (hit.kind === 'paddle') return { ...world, streak: 0, returns: world.returns + 1, aimless: 0 }
  if (hit.kind !== 'brick' || !isBreakable(hit.brick)) return world
  const served = servingSpeed(settings, world.level)
  return {
    ...world,
    streak: world.streak + 1,
    score: world.score + 10 * (world.streak + 1),
    speed: Math.min(topSpeed * served, world.speed + speedUp * served),
    aimless: 0,
    debris: hit.brick.strength === 1 ? [...world.debris, { brick: hit.brick, age: 0 }] : world.debris,
  }
}
