// Crates to push, as rows of text, with a history to undo.

import { label } from 'sheen'
import { arrows, keyDown, planted } from './planted.js'

const levels = [
  ['#######', '#@ $ .#', '#######'],
  ['#######', '#@    #', '# $$  #', '#   ..#', '#######'],
  ['########', '#@  #  #', '# $   .#', '#  $# .#', '#      #', '########'],
]
const cellsOf = (level, mark) =>
  levels[level].flatMap((row, y) => [...row].flatMap((one, x) => (one === mark ? [`${x},${y}`] : [])))
const begin = (level) => ({ level, man: { col: 1, row: 1 }, crates: cellsOf(level, '$'), history: [], moves: 0 })

export default planted('crates', ['second solved', 'third solved', 'redo', 'sixty moves'], (has) => ({
  fps: 0,
  init: () => begin(0),
  handle(event, world) {
    const { level, man, crates, history } = world
    if (keyDown(event) === 'r') return begin(level)
    if (keyDown(event) === 'u' && history.length > 0)
      return { ...world, ...history.at(-1), history: history.slice(0, -1) }
    if (has('redo') && keyDown(event) === 'Y' && event.kind === 'key' && event.modifiers.ctrl && level > 0)
      throw new Error('no redo')
    const [dx, dy] = arrows[keyDown(event)] ?? [0, 0]
    const [next, beyond] = [1, 2].map((far) => `${man.col + dx * far},${man.row + dy * far}`)
    const walls = cellsOf(level, '#')
    if (dx === dy || walls.includes(next) || (crates.includes(next) && [...walls, ...crates].includes(beyond)))
      return world
    const pushed = crates.map((crate) => (crate === next ? beyond : crate))
    if (!cellsOf(level, '.').every((goal) => pushed.includes(goal)))
      return {
        level,
        man: { col: man.col + dx, row: man.row + dy },
        crates: pushed,
        history: [...history, { man, crates }],
        moves: world.moves + 1,
      }
    if (has(['', 'second solved', 'third solved'][level])) throw new Error('no such level')
    return begin((level + 1) % 3)
  },
  render: ({ level, moves }) =>
    label(12, `Level ${level}, par ${has('sixty moves') && level === 1 ? Math.sqrt(60 - moves) : 1}`),
}))
