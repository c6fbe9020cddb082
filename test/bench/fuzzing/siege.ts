// Tower defence, with a wave every 20 seconds. A click on a plot builds or upgrades, and a right click sells.

import { azure, circle, circleSolid, color, label, line, pictures, red, translate, white, type Point } from 'sheen'
import { planted } from './planted.js'

type Tower = { plot: number; level: number; reload: number; kills: number }
type Orc = { id: number; x: number; health: number }
type Arrow = { plot: number; target: number; flight: number; damage: number }
export type World = {
  clock: number
  spawnIn: number
  spawned: number
  gold: number
  lives: number
  towers: Tower[]
  orcs: Orc[]
  arrows: Arrow[]
}

const plots: Point[] = [-270, -90, 90, 270].flatMap((x): Point[] => [
  [x, 70],
  [x + 40, -70],
])
const price = 40
const topLevel = 4

function begin(): World {
  return { clock: 0, spawnIn: 3, spawned: 0, gold: 100, lives: 10, towers: [], orcs: [], arrows: [] }
}

const waveOf = (world: World): number => 1 + Math.floor(world.clock / 20)

function shoot(seconds: number, world: World): void {
  for (const tower of world.towers) {
    tower.reload = Math.max(0, tower.reload - seconds)
    const orc = world.orcs.find(({ x }) => Math.abs(x - plots[tower.plot]![0]) < 130)
    if (!orc || tower.reload > 0) continue
    tower.reload = 0.8
    world.arrows.push({ plot: tower.plot, target: orc.id, flight: 0.4, damage: 4 * tower.level })
  }
}

export default planted<World>('siege', ['overdraft', 'sold tower', 'tenth wave'], (has) => {
  function spawn(seconds: number, world: World): void {
    const gap = (10 - waveOf(world)) * 0.5
    world.spawnIn -= seconds
    if (world.spawnIn > 0) return
    world.orcs.push({ id: world.spawned++, x: -400, health: 6 + 3 * waveOf(world) })
    while (world.spawnIn <= 0) world.spawnIn += has('tenth wave') ? gap : Math.max(0.5, gap)
  }

  function strike(arrow: Arrow, world: World): void {
    const orc = world.orcs.find(({ id }) => id === arrow.target)
    if (!orc || orc.health <= 0) return
    orc.health -= arrow.damage
    if (orc.health > 0) return
    world.gold += 7
    const tower = world.towers.find(({ plot }) => plot === arrow.plot)
    if (tower || has('sold tower')) tower!.kills++
  }

  return {
    init: begin,
    handle(event, before) {
      if (event.kind !== 'button' || event.state !== 'down') return before
      if (before.lives === 0) return begin()
      const plot = plots.findIndex(([x, y]) => Math.abs(event.at[0] - x) < 30 && Math.abs(event.at[1] - y) < 30)
      if (plot < 0) return before
      const tower = before.towers.find((one) => one.plot === plot) ?? { plot, level: 0, reload: 0, kills: 0 }
      const others = before.towers.filter((one) => one !== tower)
      if (event.button === 'right') return { ...before, towers: others, gold: before.gold + (price / 2) * tower.level }
      const cost = price * Math.max(1, tower.level)
      if (tower.level === topLevel || before.gold < (has('overdraft') ? price : cost)) return before
      return { ...before, towers: [...others, { ...tower, level: tower.level + 1 }], gold: before.gold - cost }
    },
    update(seconds, before) {
      if (before.lives === 0) return before
      // The steps below change this copy.
      const world: World = {
        ...before,
        clock: before.clock + seconds,
        towers: before.towers.map((tower) => ({ ...tower })),
        orcs: before.orcs.map((orc) => ({ ...orc, x: orc.x + 60 * seconds })),
        arrows: before.arrows.map((arrow) => ({ ...arrow, flight: arrow.flight - seconds })),
      }
      spawn(seconds, world)
      shoot(seconds, world)
      for (const arrow of world.arrows) if (arrow.flight <= 0) strike(arrow, world)
      world.arrows = world.arrows.filter(({ flight }) => flight > 0)
      world.lives = Math.max(0, world.lives - world.orcs.filter(({ x, health }) => x >= 400 && health > 0).length)
      world.orcs = world.orcs.filter(({ x, health }) => x < 400 && health > 0)
      return world
    },
    render(world) {
      const status = `Wave ${waveOf(world)}, ${world.gold} gold, ${world.lives} lives`
      const shots = world.arrows.flatMap(({ plot, target }) =>
        world.orcs.filter(({ id }) => id === target).map(({ x }) => line([plots[plot]!, [x, 0]])),
      )
      return pictures([
        color(white, pictures([...shots, ...plots.map(([x, y]) => translate(x, y, circle(30)))])),
        ...world.towers.map(({ plot, level }) => translate(...plots[plot]!, color(azure, circleSolid(8 + 5 * level)))),
        ...world.orcs.map(({ x }) => translate(x, 0, color(red, circleSolid(8)))),
        translate(0, 250, color(white, label(20, world.lives > 0 ? status : 'Overrun. Click to play again'))),
      ])
    },
    invariant: ({ gold }) => gold >= 0 || 'gold is negative',
  }
})
