// Catch the falling fruit. The whole game is a world, and three pure functions: render, handle and update.

import {
  azure,
  circleSolid,
  clamp,
  color,
  fitted,
  greyN,
  isHeld,
  label,
  makeRng,
  nothingHeld,
  orange,
  pictures,
  randomFloat,
  rectangleSolid,
  trackHeld,
  translate,
  white,
  type Game,
  type GameEvent,
  type Held,
  type Picture,
  type Point,
  type Rng,
} from 'sheen'

/** Everything that can change. The origin is in the middle of the field, and y points up. */
export type World = {
  readonly basketX: number
  readonly fruit: Point
  readonly score: number
  readonly lives: number
  readonly held: Held
  readonly rng: Rng
}

const field = { width: 480, height: 360 }
const basket = { width: 90, height: 16, y: -150, speed: 420 }
const fruitRadius = 12

/** How far the basket's middle can go from the middle of the field. */
const reach = (field.width - basket.width) / 2

/** Units a second. Each catch makes the next fruit quicker. */
const fallSpeed = (score: number): number => 140 + 12 * score

/** The same seed always gives the same game. */
export const firstWorld = (seed: number): World =>
  dropFruit({ basketX: 0, fruit: [0, 0], score: 0, lives: 3, held: nothingHeld, rng: makeRng(seed) })

function dropFruit(world: World): World {
  const [x, rng] = randomFloat(-reach, reach, world.rng)
  return { ...world, fruit: [x, field.height / 2 + fruitRadius], rng }
}

export function render({ basketX, fruit, score, lives }: World): Picture {
  const ending = pictures([label(28, 'Game over'), translate(0, -44, label(12, 'Click or press Space to play again'))])
  return pictures([
    translate(basketX, basket.y, color(azure, rectangleSolid(basket.width, basket.height))),
    lives > 0 ? translate(...fruit, color(orange, circleSolid(fruitRadius))) : color(white, ending),
    translate(0, field.height / 2 - 24, color(white, label(14, `Score ${score}    Lives ${lives}`))),
  ])
}

export function handle(event: GameEvent, world: World): World {
  if (event.kind === 'motion') return { ...world, basketX: clamp(-reach, reach, event.at[0]) }
  if (event.kind !== 'key' && event.kind !== 'button') return world
  const playsAgain = world.lives === 0 && event.state === 'down' && (event.kind === 'button' || event.key === ' ')
  const held = trackHeld(event, world.held)
  return playsAgain ? { ...world, held, score: 0, lives: 3 } : { ...world, held }
}

export function update(seconds: number, world: World): World {
  if (world.lives === 0) return world
  const direction = Number(isHeld('ArrowRight', world.held)) - Number(isHeld('ArrowLeft', world.held))
  const basketX = clamp(-reach, reach, world.basketX + direction * basket.speed * seconds)
  const [x, y] = world.fruit
  const moved: World = { ...world, basketX, fruit: [x, y - fallSpeed(world.score) * seconds] }
  return moved.fruit[1] - fruitRadius > basket.y ? moved : land(moved)
}

/** The fruit has reached the basket's height, so it is either caught or lost. */
function land(world: World): World {
  const isCaught = Math.abs(world.fruit[0] - world.basketX) <= basket.width / 2 + fruitRadius
  return dropFruit(isCaught ? { ...world, score: world.score + 1 } : { ...world, lives: world.lives - 1 })
}

const game: Game<World> = {
  name: 'Catch',
  display: fitted('Catch', [field.width, field.height]),
  background: greyN(0.1),
  fps: 60,
  // Draws between updates, so that the fruit falls evenly on a screen of any refresh rate.
  smooth: true,
  init: firstWorld,
  render,
  handle,
  update,
  describe: ({ score, lives }) => `Score ${score}, lives ${lives}`,
  // The fuzzer checks this after every step.
  invariant: ({ basketX }) => Math.abs(basketX) <= reach || 'The basket has left the field.',
}

export default game
