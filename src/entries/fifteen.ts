// The 15 puzzle: the game, its rules and its solvers.

export { fifteen, type Options } from '../games/fifteen/game.js'
export type { World } from '../games/fifteen/world.js'
export { deal, isSolvable, isSolved, showTiles, slide, solvedTiles, type Tiles } from '../games/fifteen/rules/tiles.js'
export { shortestSolution } from '../games/fifteen/solver/shortest.js'
export { findSolution, type Solution } from '../games/fifteen/solver/any-size.js'
