import type { GameEvent } from 'sheen'
import type { Direction } from './board.js'

const arrows = new Map<string, Direction>([
  ['ArrowUp', 'up'],
  ['ArrowDown', 'down'],
  ['ArrowLeft', 'left'],
  ['ArrowRight', 'right'],
])

/** Where an arrow key points as it goes down. Other events give undefined. */
export function directionOf(event: GameEvent): Direction | undefined {
  if (event.kind !== 'key' || event.state !== 'down') return undefined
  return arrows.get(event.key)
}
