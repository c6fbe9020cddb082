// A list of cells that dies easily, with food placed at random.

import { makeRng, pictures, randomInt, rectangleSolid, translate } from 'sheen'
import { arrows, keyDown, planted } from './planted.js'

const first = (rng) => ({ body: [{ c: 5, r: 5 }], way: [1, 0], food: { c: 10, r: 9 }, rng, dead: false })

export default planted('snake', ['ten long', 'food on the snake', 'grown in place'], (has) => ({
  fps: 8,
  init: (seed) => first(makeRng(seed)),
  handle: (event, world) =>
    keyDown(event) === 'r' && world.dead ? first(world.rng) : { ...world, way: arrows[keyDown(event)] ?? world.way },
  update(_seconds, world) {
    if (world.dead) return world
    const head = { c: world.body[0].c + world.way[0], r: world.body[0].r + world.way[1] }
    const isAt = (a) => (b) => a.c === b.c && a.r === b.r
    if (Math.min(head.c, head.r) < 0 || Math.max(head.c, head.r) > 15 || world.body.some(isAt(head)))
      return { ...world, dead: true }
    if (!isAt(head)(world.food)) return { ...world, body: [head, ...world.body.slice(0, -1)] }
    if (has('grown in place') && world.body.length === 5) world.body.push(world.body[4])
    const body = [head, ...world.body]
    let [food, rng] = [head, world.rng]
    do {
      const [cell, next] = randomInt(0, 255, rng)
      ;[food, rng] = [{ c: cell % 16, r: cell >> 4 }, next]
    } while ((has('food on the snake') ? body.slice(0, 4) : body).some(isAt(food)))
    return { ...world, body, food, rng }
  },
  render: ({ body, food }) =>
    pictures([food, ...body].map(({ c, r }) => translate(c * 20, r * -20, rectangleSolid(18, 18)))),
  invariant: ({ body, food }) =>
    !(has('ten long') && body.length >= 10) && !body.some(({ c, r }) => c === food.c && r === food.r),
}))
