// One button and a scrolling world of random gates. A touch ends the flight.

import { circleSolid, makeRng, pictures, randomInt, translate } from 'sheen'
import { planted } from './planted.js'

const ready = (rng, best) => ({
  phase: 'ready',
  bird: { height: 0, speed: 0 },
  gates: [],
  travelled: 0,
  passed: 0,
  best,
  rng,
})

export default planted('glider', ['twelve gates', 'new best', 'night', 'paused'], (has) => ({
  init: (seed) => ready(makeRng(seed), 0),
  handle(event, world) {
    if (has('paused') && event.kind === 'message' && event.name === 'sheen:pause' && world.passed > 1)
      return { ...world, bird: null }
    if (event.kind !== 'button' || event.state !== 'down') return world
    if (world.phase !== 'over') return { ...world, phase: 'flying', bird: { ...world.bird, speed: 300 } }
    return ready(
      world.rng,
      has('new best') && world.best > 0 && world.passed > world.best ? -1 : Math.max(world.best, world.passed),
    )
  },
  update(seconds, world) {
    if (world.phase !== 'flying') return world
    const bird = { height: world.bird.height + world.bird.speed * seconds, speed: world.bird.speed - 900 * seconds }
    const [gap, rng] = world.travelled % 90 === 0 ? randomInt(-100, 100, world.rng) : [undefined, world.rng]
    const gates = [
      ...world.gates.map((gate) => ({ ...gate, x: gate.x - 3 })),
      ...(gap === undefined ? [] : [{ x: 300, gap }]),
    ]
    const isHit =
      Math.abs(bird.height) > 300 || gates.some(({ x, gap }) => Math.abs(x) < 25 && Math.abs(bird.height - gap) > 80)
    const passed = world.passed + gates.filter(({ x }) => x === -30).length
    if (has('twelve gates') && passed === 12) throw new Error('no medal')
    return {
      ...world,
      phase: isHit ? 'over' : 'flying',
      bird,
      gates: gates.filter(({ x }) => x > -300),
      travelled: world.travelled + 1,
      passed,
      rng,
    }
  },
  render: ({ bird, gates, passed }) =>
    pictures([
      translate(0, bird.height, circleSolid(has('night') && passed >= 5 ? 10 + (performance.now() % 2) : 10)),
      ...gates.map(({ x, gap }) => translate(x, gap, circleSolid(5))),
    ]),
  invariant: ({ best }) => best >= 0,
}))
