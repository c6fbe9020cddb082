// The kit's controls, menu and tile collisions, seen from above. The gate needs a card from the far corner.

import { circleSolid, translate } from 'sheen'
import { arrowBindings, axisOf, gridSolids, makeControls, openMenu, slide, wasPressed, withControls } from 'sheen/kit'
import { planted, type Planted } from './planted.js'

const rows = [
  '#########################',
  '#...#.......#...........#',
  '#.c.#..###..#..#######..#',
  '#...#..#....#..#.....#..#',
  '#.###..#..###..#..$..G..#',
  '#......#.......#.....#..#',
  '#......#.......#######..#',
  '#########..##############',
  '#.......................#',
  '#########################',
]
const solids = [false, true].map((isOpen) => gridSolids(rows, 40, (tile) => tile === '#' || (tile === 'G' && !isOpen)))
const tileAt = ([x, y]) => rows[Math.floor(rows.length / 2 - y / 40)]?.[Math.floor(x / 40 + rows[0].length / 2)]
const controls = makeControls([800, 600], {
  ...arrowBindings,
  use: { keys: ['KeyE'] },
  menu: { keys: ['Tab', 'KeyM'] },
})

const vault = planted('vault', ['gate', 'use', 'menu'], (has) => ({
  init: () => ({ controls, thief: { at: [0, -140], size: [20, 20], velocity: [0, 0] }, card: false, alarm: 0 }),
  handle(_event, world) {
    if (world.controls.chosen === 'Drop the card' && world.card && has('menu')) throw new Error('nowhere to drop it')
    return world
  },
  update(seconds, world) {
    const { controls, card } = world
    if (wasPressed('menu', controls))
      return { ...world, controls: openMenu({ title: 'Bag', items: ['Back', 'Map', 'Drop the card'] }, controls) }
    const velocity = [axisOf('left', 'right', controls) * 140, axisOf('down', 'up', controls) * 140]
    const thief = slide(seconds, solids[Number(card)], { ...world.thief, velocity }).body
    if (has('gate') && tileAt(thief.at) === 'G') throw new Error('the gate has no inside')
    const isRobbing = tileAt(thief.at) === '$' && wasPressed('use', controls)
    return {
      ...world,
      thief,
      card: card || tileAt(thief.at) === 'c',
      alarm: has('use') && isRobbing ? NaN : world.alarm + seconds,
    }
  },
  render: ({ thief }) => translate(thief.at[0], thief.at[1], circleSolid(10)),
}))

export default { ...vault, make: (bug) => withControls(vault.make(bug)) } satisfies Planted
