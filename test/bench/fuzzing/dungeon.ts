// Turns on a grid, with Sets and a Map. Each door needs a key from another wing.

import { label, pictures, rectangleSolid, translate } from 'sheen'
import { arrows, keyDown, planted } from './planted.js'

const rows = [
  '###############################',
  '#@....#.......#.......#.......#',
  '#.###.#.#####.#.#####.#.#####.#',
  '#.#...#.#...#...#...#.A.#...#.#',
  '#.#.###.#.#.#####.#.###.#.#.#.#',
  '#.#.....#.#.......#...#...#b#.#',
  '#.#######.###########.#######.#',
  '#.......#.#p........#.#.......#',
  '#######.#.#########.#.#.#######',
  '#a..................#.#......p#',
  '###B###########################',
  '#.......................f....$#',
  '###############################',
]

export default planted('dungeon', ['first door', 'second door', 'drop', 'potions', 'fountain', 'undo'], (has) => ({
  fps: 0,
  init: () => ({ at: [1, 1], turns: 0, bag: new Set(), taken: new Map(), log: [], last: null }),
  handle(event, world) {
    const key = keyDown(event)
    if (key === 'D' && has('drop') && world.bag.has('a')) world.bag.delete('a')
    if (key === 'z' && event.modifiers.ctrl && world.last)
      return { ...world, at: world.last, last: null, turns: has('undo') && world.bag.size > 0 ? -1 : world.turns }
    const way = arrows[key]
    if (!way) return world
    const at = [world.at[0] + way[0], world.at[1] + way[1]]
    const tile = rows[at[1]][at[0]]
    if (tile === '#' || (/[AB]/.test(tile) && !world.bag.has(tile.toLowerCase()))) return world
    if ((tile === 'A' && has('first door')) || (tile === '$' && has('second door'))) throw new Error('no such room')
    for (let depth = 1; tile === 'f' && has('fountain') && depth !== 0;) depth = (depth % 7) + 1
    return {
      at,
      last: world.at,
      turns: world.turns + 1,
      bag: /[ab]/.test(tile) ? new Set([...world.bag, tile]) : world.bag,
      taken: tile === 'p' ? new Map([...world.taken, [String(at), 'potion']]) : world.taken,
      log: [...world.log.slice(-3), `Turn ${world.turns}`],
    }
  },
  render: ({ at, taken }) =>
    pictures([
      translate(at[0] * 20 - 300, at[1] * -20, rectangleSolid(18, 18)),
      label(12, `Health ${10 + (has('potions') ? [0, 5] : [0, 5, 9])[taken.size]}`),
    ]),
  invariant: ({ turns }) => turns >= 0,
}))
