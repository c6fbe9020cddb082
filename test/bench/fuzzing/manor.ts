// Six rooms, walked a tile at a time. The key (k) in the attic opens the door (D) from the hall to the east wing.

import { color, label, pictures, translate, white, yellow } from 'sheen'
import { arrows, keyDown, planted } from './planted.js'

type Spot = readonly [column: number, row: number]
export type World = {
  readonly map: readonly string[]
  readonly at: Spot
  readonly bag: readonly string[]
  readonly note: string
}

// Rooms are 11 by 7 tiles, with diary pages (p), gems (*) and ice (~).
const manor: readonly string[] = [
  '#################################',
  '#.........##.........##....#..p.#',
  '#..###....##..#...#..##.*..#....#',
  '#....#...............D.....#.##.#',
  '#.p..#....##..#...#..##.........#',
  '#.........##.........##......*..#',
  '##.########################.#####',
  '##.########################.#####',
  '#....#....##...#...k.##.........#',
  '#....#.##.##.#.#.######.~~~~~~~.#',
  '#......#.....#.#.....##.~~~#~~~.#',
  '#.####.#..##.#.#####.##.~~~~~~~.#',
  '#......#..##.#.......##*...p....#',
  '#################################',
]
const diary: readonly string[] = ['I hid the key upstairs.', 'The east wing is so cold.', 'Mind the ice.']

const tileAt = ([column, row]: Spot, map: readonly string[]): string => map[row]?.[column] ?? '#'
const beside = ([column, row]: Spot, [across, down]: Spot): Spot => [column + across, row + down]
const cleared = ([column, row]: Spot, map: readonly string[]): readonly string[] =>
  map.map((line, at) => (at === row ? `${line.slice(0, column)}.${line.slice(column + 1)}` : line))
const count = (item: string, bag: readonly string[]): number => bag.filter((one) => one === item).length

export default planted<World>('manor', ['gem count', 'ice', 'last page'], (has) => {
  let gemsFound = 0

  function slide(from: Spot, way: Spot, map: readonly string[]): Spot {
    let at = from
    while (tileAt(at, map) === '~') {
      if (tileAt(beside(at, way), map) !== '#') at = beside(at, way)
      else if (!has('ice')) break
    }
    return at
  }

  function noteFor(item: string, bag: readonly string[]): string {
    if (item === 'k') return 'A brass key.'
    if (item === '*') return `Gem ${has('gem count') ? ++gemsFound : count('*', bag)} of 3.`
    const page = diary[has('last page') ? count('p', bag) : count('p', bag) - 1]!
    return `The diary says: ${page.toLowerCase()}`
  }

  function walk(way: Spot, world: World): World {
    const { map } = world
    const ahead = beside(world.at, way)
    if (tileAt(ahead, map) === '#') return world
    if (tileAt(ahead, map) === 'D') {
      if (!world.bag.includes('k')) return { ...world, note: 'It is locked.' }
      return { ...world, map: cleared(ahead, map), bag: world.bag.filter((one) => one !== 'k'), note: 'It opens.' }
    }
    const at = slide(ahead, way, map)
    const item = tileAt(at, map)
    if (!'kp*'.includes(item)) return { ...world, at }
    const bag = [...world.bag, item]
    return { map: cleared(at, map), at, bag, note: noteFor(item, bag) }
  }

  return {
    init: () => ({ map: manor, at: [16, 3], bag: [], note: 'Find three pages and three gems.' }),
    handle(event, world) {
      const way = arrows[keyDown(event) ?? '']
      return way ? walk(way, world) : world
    },
    render({ map, at: [column, row], bag, note }) {
      const [left, top] = [column - (column % 11), row - (row % 7)]
      const room = map.slice(top, top + 7).map((line) => [...line.slice(left, left + 11)])
      const tiles = room.flatMap((line, y) => line.map((tile, x) => translate(x * 50, -y * 50, label(40, tile))))
      const hero = translate((column - left) * 50, (top - row) * 50, color(yellow, label(40, '@')))
      const caption = translate(0, -240, label(18, bag.length === 6 ? `${note} You have it all!` : note))
      return color(white, pictures([translate(-250, 150, pictures([...tiles, hero])), caption]))
    },
    invariant: ({ at, map }) => tileAt(at, map) !== '#' || 'inside a wall',
  }
})
