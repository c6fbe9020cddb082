// Chording, and the finished rules. From lesson 11.

import { markAt, type Cell } from './board.js'
import { dig, neighbours } from './flood.js'
import { toggleFlag, type Move } from './moves.js'
import { status } from './status.js'
import type { World } from './world.js'

/**
 * On an open cell with as many flags round it as its number, digs all its
 * other neighbours.
 */
export function chord(cell: Cell, world: World): World {
  const mark = markAt(cell, world.field)
  const flags = neighbours(cell).filter(
    (next) => markAt(next, world.field)?.kind === 'flag',
  )
  if (mark?.kind !== 'open' || flags.length !== mark.count) return world
  return neighbours(cell).reduce((soFar, next) => dig(next, soFar), world)
}

export function applyMove({ kind, cell }: Move, world: World): World {
  if (status(world) !== 'playing') return world
  if (kind === 'flag') return toggleFlag(cell, world)
  return markAt(cell, world.field)?.kind === 'open'
    ? chord(cell, world)
    : dig(cell, world)
}
