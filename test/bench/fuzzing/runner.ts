// Nested records, a camera, a clock and random dust. The level is 3,200 long, with pits and walls.

import * as O from 'fp-ts/lib/Option.js'
import { circleSolid, isHeld, label, makeRng, nothingHeld, pictures, randomFloat, rectangleSolid } from 'sheen'
import { trackHeld, translate } from 'sheen'
import { planted } from './planted.js'

const pits = [300, 760, 1250, 1700, 2150, 2500, 2850]
const walls = [520, 1000, 1480, 1950, 2350, 2700]
const floorAt = (x) =>
  pits.some((at) => x > at && x < at + 90) ? -1e9 : walls.some((at) => x > at && x < at + 40) ? 55 : 0
const hero = { pos: { x: 20, y: 0 }, vel: { x: 0, y: 0 }, grounded: true }

export default planted('runner', ['far end', 'high ledge', 'back with the flag', 'dash', 'outside keys'], (has) => {
  const outside = new Set()
  return {
    init: (seed) => ({
      hero,
      held: nothingHeld,
      time: 0,
      camera: 0,
      dust: [],
      rng: makeRng(seed),
      lives: 3,
      flag: false,
    }),
    handle(event, world) {
      if (has('outside keys') && event.kind === 'key') outside[event.state === 'down' ? 'add' : 'delete'](event.key)
      return { ...world, held: trackHeld(event, world.held) }
    },
    update(seconds, world) {
      if (world.lives === 0) return world
      const down = (key) => (has('outside keys') ? outside.has(key) : isHeld(key, world.held))
      const { pos, vel, grounded } = world.hero
      const vx = (Number(down('ArrowRight')) - Number(down('ArrowLeft'))) * (down('Shift') ? 240 : 190)
      const vy = grounded && down(' ') ? 430 : vel.y - 1200 * seconds
      const wanted = Math.max(0, Math.min(3200, pos.x + vx * seconds))
      const x = floorAt(wanted) > pos.y + 1 ? pos.x : wanted
      const y = Math.max(floorAt(x), pos.y + vy * seconds)
      if (y < -200) return { ...world, hero, lives: world.lives - 1 }
      if (has('far end') && x > 3150) throw new Error('there is no next level')
      if (has('high ledge') && x > 1940 && x < 2000 && y > 120) throw new Error('above the map')
      if (has('back with the flag') && world.flag && x < 700) throw new Error('the gate has gone')
      const [drift, rng] = randomFloat(-30, 30, world.rng)
      const dust = world.dust.map((one) => ({ ...one, x: one.x + one.drift * seconds, age: one.age + seconds }))
      return {
        ...world,
        hero: { pos: { x, y }, vel: { x: vx, y: y === floorAt(x) ? 0 : vy }, grounded: y === floorAt(x) },
        time: world.time + seconds,
        camera: has('dash') && x > 1300 && vx < -200 && !grounded ? NaN : world.camera + (x - world.camera) / 10,
        dust: [...dust.filter(({ age }) => age < 0.3), ...(drift > 15 ? [{ x, y, drift, age: 0 }] : [])],
        flag: world.flag || (x > 1600 && x < 1640 && y < 20),
        rng,
      }
    },
    render: ({ hero, camera, dust, time }) =>
      pictures([
        ...walls.map((at) => translate(at - camera, 0, rectangleSolid(40, 55))),
        ...[hero.pos, ...dust].map(({ x, y }) => translate(x - camera, y, circleSolid(8))),
        label(12, time.toFixed(1)),
      ]),
    outcome: ({ hero, lives }) =>
      hero.pos.x > 3150 || lives === 0 ? O.some({ won: lives > 0, score: 0, better: 'higher', ranked: false }) : O.none,
  }
})
