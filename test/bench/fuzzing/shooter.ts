// One array of entities, waves, sparks, and a score that always changes.

import { circleSolid, label, makeRng, pictures, randomFloat, translate } from 'sheen'
import { keyDown, planted } from './planted.js'

const wave = (number) =>
  Array.from({ length: 4 }, (_, at) => ({ kind: 'alien', x: at * 150 - 225, y: 250, hp: number }))

export default planted('shooter', ['fourth wave', 'three minutes', 'bomb', 'random drop', 'shake', 'best'], (has) => {
  let best = 0
  return {
    init: (seed) => ({
      things: [...wave(1), { kind: 'ship', x: 0, y: -250 }],
      keys: {},
      wave: 1,
      score: 0,
      ticks: 0,
      cool: 0,
      bombs: 0,
      rng: makeRng(seed),
    }),
    handle(event, world) {
      if (keyDown(event) === 'b' && world.bombs > 0) return { ...world, bombs: world.bombs - (has('bomb') ? 2 : 1) }
      return event.kind === 'key' ? { ...world, keys: { ...world.keys, [event.code]: event.state === 'down' } } : world
    },
    update(_seconds, world) {
      const { keys, things } = world
      const [spread, rng] = randomFloat(-3, 3, world.rng)
      const hits = (a, b) =>
        a.kind === 'shot' && b.kind === 'alien' && Math.abs(a.x - b.x) < 25 && Math.abs(a.y - b.y) < 20
      const fires = keys.KeyJ && world.cool === 0
      const next = things.flatMap((one) => {
        if (one.kind === 'ship') {
          const x = Math.max(-380, Math.min(380, one.x + (keys.KeyD ? 5 : 0) - (keys.KeyA ? 5 : 0)))
          return [{ ...one, x }, ...(fires ? [{ kind: 'shot', x, y: one.y }] : [])]
        }
        if (one.kind === 'spark') return one.life > 0 ? [{ ...one, x: one.x + one.vx, life: one.life - 1 }] : []
        if (one.kind === 'shot')
          return one.y > 300 || things.some((other) => hits(one, other)) ? [] : [{ ...one, y: one.y + 14 }]
        if (!things.some((other) => hits(other, one))) return [one]
        const vx = has('random drop') && world.wave === 3 && one.hp === 1 ? Math.random() : spread
        return [
          { kind: 'spark', x: one.x, y: one.y, vx, life: 20 },
          ...(one.hp > 1 ? [{ ...one, hp: one.hp - 1 }] : []),
        ]
      })
      const isClear = !next.some(({ kind }) => kind === 'alien')
      if (isClear && has('fourth wave') && world.wave === 3) throw new Error('no fourth wave')
      if (has('three minutes') && world.ticks > 180 * 60) throw new Error('the music has no more bars')
      if (has('best') && isClear) best = Math.max(best, world.score)
      return {
        ...world,
        things: isClear ? [...wave(world.wave + 1), ...next] : next,
        wave: world.wave + Number(isClear),
        bombs: world.bombs + Number(isClear),
        score: world.score + world.wave,
        ticks: world.ticks + 1,
        cool: fires ? 15 : Math.max(0, world.cool - 1),
        rng,
      }
    },
    render: ({ things, score, wave }) =>
      pictures([
        ...things.map(({ x, y }) => translate(x, y, circleSolid(8))),
        translate(has('shake') && wave > 2 ? Date.now() % 3 : 0, 280, label(12, `${score} of ${best}`)),
      ]),
    invariant: ({ bombs }) => bombs >= 0,
  }
})
