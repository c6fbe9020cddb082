import { allCells, pick, sameCell, type Rng } from 'sheen'
import { size, type Cell, type Snake } from './board.js'

/**
 * A random cell that the snake is not on, and the generator for next time.
 * Everyone uses this, so that one seed gives everyone the same apples.
 */
export function placeApple(snake: Snake, rng: Rng): [Cell, Rng] {
  const free = allCells({ width: size, height: size }).filter(
    (cell) => !snake.some((part) => sameCell(part, cell)),
  )
  // A snake that fills the board leaves nowhere else.
  return free.length === 0 ? [snake[0], rng] : pick(free, rng)
}
