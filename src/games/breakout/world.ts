import { clamp, defaultPreferences, makeRng, nothingHeld, randomFloat } from 'sheen'
import type { Held, Point, Preferences, Rng } from 'sheen'
import { ballRadius, halfField, paddle, type Ball, type Brick } from './rules/field.js'
import { leaning, type Hit } from './rules/flight.js'
import type { Settings } from './setup/options.js'

/** A ball is served, flies, and is missed or clears the level. Then comes another, or the game is lost or won. */
export type Phase = 'serving' | 'flying' | 'missed' | 'cleared' | 'lost' | 'won'

/** What is left of a brick that has just broken. */
export type Debris = { readonly brick: Brick; readonly age: number }

/** Everything that can change in a game of Breakout. */
export type World = {
  readonly phase: Phase
  /** Seconds since the phase began, counted only as far as `interlude`. */
  readonly phaseAge: number
  /** Counted from 0. */
  readonly level: number
  readonly lives: number
  readonly score: number
  readonly bricks: readonly Brick[]
  readonly ball: Ball
  readonly speed: number
  readonly paddleX: number
  /** Bricks hit since the paddle last was. Each is worth more than the one before. */
  readonly streak: number
  /** How often the paddle has returned the ball. */
  readonly returns: number
  /** Seconds since the ball did anything but rattle round walls and steel. */
  readonly aimless: number
  /** The latest things that the ball met, for sound. */
  readonly hits: readonly Hit[]
  readonly trail: readonly Point[]
  readonly debris: readonly Debris[]
  readonly paused: boolean
  /** Seconds for which the ball still waits after a pause, while the player finds it again. */
  readonly grace: number
  readonly autopilot: boolean
  readonly helped: boolean
  readonly playAgain: boolean
  readonly held: Held
  readonly rng: Rng
  readonly preferences: Preferences
}

/** The seconds between one ball or level and the next. */
export const interlude = 1.2

const graceSeconds = 0.6

export const newWorld = (settings: Settings, seed: number): World =>
  newBall(settings, {
    phase: 'serving',
    phaseAge: 0,
    level: 0,
    lives: settings.lives,
    score: 0,
    bricks: settings.levels[0]!.bricks,
    ball: { at: onPaddle(0), heading: [0, 1] },
    speed: settings.speed,
    paddleX: 0,
    streak: 0,
    returns: 0,
    aimless: 0,
    hits: [],
    trail: [],
    debris: [],
    paused: false,
    grace: 0,
    autopilot: false,
    helped: false,
    playAgain: false,
    held: nothingHeld,
    rng: makeRng(seed),
    preferences: defaultPreferences,
  })

export const enter = (phase: Phase, world: World): World => ({ ...world, phase, phaseAge: 0, trail: [] })

export const hasEnded = ({ phase }: World): boolean => phase === 'won' || phase === 'lost'

/** Each level is served a little faster than the last, up to the tenth. */
export const servingSpeed = (settings: Settings, level: number): number =>
  settings.speed * (1 + 0.06 * Math.min(9, level))

/** Puts a ball on the paddle, aimed at random to one side or the other. */
export function newBall(settings: Settings, world: World): World {
  const [draw, rng] = randomFloat(-20, 20, world.rng)
  const ball = { at: onPaddle(world.paddleX), heading: leaning(draw + (draw < 0 ? -8 : 8)) }
  return enter('serving', { ...world, ball, rng, speed: servingSpeed(settings, world.level), streak: 0, aimless: 0 })
}

const onPaddle = (paddleX: number): Point => [paddleX, paddle.top + ballRadius]

export const paddleReach = halfField - paddle.halfWidth

/** Moves the paddle as near to `x` as the walls allow, with the ball if it is waiting there. */
export function movePaddle(x: number, world: World): World {
  const paddleX = clamp(-paddleReach, paddleReach, x)
  if (paddleX === world.paddleX || world.paused || hasEnded(world)) return world
  const ball = world.phase === 'serving' ? { ...world.ball, at: onPaddle(paddleX) } : world.ball
  return { ...world, paddleX, ball }
}

export const serve = (world: World): World =>
  world.phase === 'serving' && !world.paused ? enter('flying', world) : world

export const pause = (world: World): World => (hasEnded(world) || world.paused ? world : { ...world, paused: true })

export const resume = (world: World): World =>
  world.paused ? { ...world, paused: false, grace: world.phase === 'flying' ? graceSeconds : 0 } : world
