// A side-scroller 3,000 units long. Arrows run and Space jumps, over pits and beetles and under wasps.

import { circleSolid, color, green, isHeld, label, nothingHeld, pictures, rectangleSolid, red } from 'sheen'
import { trackHeld, translate, white, yellow, type Held, type Picture } from 'sheen'
import { keyDown, planted } from './planted.js'

type Vector = { readonly x: number; readonly y: number }
type Hero = { readonly position: Vector; readonly rise: number }
type Enemy = { readonly kind: 'beetle' | 'wasp'; readonly home: number; readonly position: Vector }
export type World = {
  readonly hero: Hero
  readonly level: { readonly enemies: readonly Enemy[]; readonly coins: readonly Vector[] }
  readonly progress: { readonly checkpoint: number; readonly purse: number; readonly time: number }
  readonly held: Held
}

const finish = 3000
const pitWidth = 90
const pits = [400, 850, 1400, 1900, 2300, 2750]
const zones = ['Meadow', 'Orchard', 'Marsh']

const enemy = (kind: Enemy['kind'], home: number): Enemy => ({ kind, home, position: { x: home, y: 0 } })
const start = (): World => ({
  hero: { position: { x: 0, y: 0 }, rise: 0 },
  level: {
    enemies: [...[670, 1200, 1690, 2570].map((x) => enemy('beetle', x)), enemy('wasp', 2160)],
    coins: pits.map((x) => ({ x: x + pitWidth / 2, y: 80 })),
  },
  progress: { checkpoint: 0, purse: 0, time: 0 },
  held: nothingHeld,
})

const isOverPit = (x: number): boolean => pits.some((left) => x > left && x < left + pitWidth)
const touches = (a: Vector, b: Vector, reach: number): boolean =>
  Math.abs(a.x - b.x) < reach && Math.abs(a.y - b.y) < reach
/** Goes from -1 to 1 and back every four seconds. */
const swing = (time: number): number => 1 - Math.abs((time % 4) - 2)

function run({ position, rise }: Hero, direction: number, seconds: number): Hero {
  const wanted = Math.max(0, Math.min(finish, position.x + direction * 220 * seconds))
  const x = position.y < 0 && !isOverPit(wanted) ? position.x : wanted
  const y = position.y + rise * seconds
  if (y <= 0 && !isOverPit(x)) return { position: { x, y: 0 }, rise: 0 }
  return { position: { x, y }, rise: rise - 1400 * seconds }
}

export default planted<World>('meadow', ['toll', 'wasp', 'finish line'], (has) => {
  function patrol(one: Enemy, hero: Hero, time: number): Enemy {
    if (one.kind === 'beetle') return { ...one, position: { x: one.home + 50 * swing(time), y: 0 } }
    const isAwake = Math.abs(hero.position.x - one.home) < 300
    const y = isAwake ? 70 + 60 * swing(has('wasp') ? Date.now() / 1000 : time) : 130
    return { ...one, position: { x: one.home, y } }
  }

  // Starting again from a checkpoint costs two coins.
  function respawn(world: World): World {
    const { checkpoint, purse } = world.progress
    const left = checkpoint > 0 ? purse - 2 : purse
    return {
      ...world,
      hero: { position: { x: checkpoint, y: 0 }, rise: 0 },
      progress: { ...world.progress, purse: has('toll') ? left : Math.max(0, left) },
    }
  }

  return {
    init: start,
    handle(event, world) {
      const { hero } = world
      if (keyDown(event) === 'Enter' && hero.position.x === finish) return start()
      const jumps = keyDown(event) === ' ' && hero.position.y === 0
      return { ...world, held: trackHeld(event, world.held), hero: jumps ? { ...hero, rise: 520 } : hero }
    },
    update(seconds, world) {
      if (world.hero.position.x === finish) return world
      const { level, progress, held } = world
      const hero = run(world.hero, Number(isHeld('ArrowRight', held)) - Number(isHeld('ArrowLeft', held)), seconds)
      const time = progress.time + seconds
      const enemies = level.enemies.map((one) => patrol(one, hero, time))
      const coins = level.coins.filter((coin) => !touches(coin, hero.position, 25))
      const checkpoint = Math.max(progress.checkpoint, Math.floor(hero.position.x / 1000) * 1000)
      const purse = progress.purse + level.coins.length - coins.length
      const next: World = { hero, level: { enemies, coins }, progress: { checkpoint, purse, time }, held }
      const isDead = hero.position.y < -200 || enemies.some(({ position }) => touches(position, hero.position, 20))
      return isDead ? respawn(next) : next
    },
    render({ hero, level, progress }) {
      const place = ({ x, y }: Vector, picture: Picture): Picture => translate(x - hero.position.x, y - 100, picture)
      const zone = Math.floor(hero.position.x / 1000)
      const title = zone < zones.length || has('finish line') ? zones[zone]!.toUpperCase() : 'HOME! Enter plays again'
      return pictures([
        ...[-400, ...pits.map((left) => left + pitWidth)].map((from, at) => {
          const to = pits[at] ?? finish + 400
          return place({ x: (from + to) / 2, y: -110 }, color(green, rectangleSolid(to - from, 200)))
        }),
        ...level.coins.map((coin) => place(coin, color(yellow, circleSolid(6)))),
        ...level.enemies.map(({ position }) => place(position, color(red, circleSolid(10)))),
        place(hero.position, color(white, rectangleSolid(20, 20))),
        translate(0, 260, color(white, label(18, `${title}   ${progress.purse} coins`))),
      ])
    },
    invariant: ({ progress }) => progress.purse >= 0 || 'the purse is overdrawn',
  }
})
