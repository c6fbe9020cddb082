// Par, hints and played-out solutions. The solver is slow, so the game asks its host to run it and plays on meanwhile.

import * as O from 'fp-ts/lib/Option.js'
import * as t from 'io-ts'
import { request, wholeNumber, type Effect, type Jobs, type Json } from 'sheen'
import { isSolved, sameTiles, slideAll, type Tiles } from '../rules/tiles.js'
import { findSolution } from '../solver/any-size.js'
import type { Aid, NotedWorld, World } from '../world.js'

export const solveJob = 'solve'

const tileList = t.readonlyArray(wholeNumber(0, 24))

/** An answer repeats its question, because the player may have moved on since. */
const answer = t.type({ tiles: tileList, slides: tileList, shortest: t.boolean })

export const jobs: Jobs = {
  [solveJob]: (tiles) => {
    const solution = tileList.is(tiles) ? findSolution(tiles) : O.none
    if (O.isNone(solution)) throw new Error('These tiles cannot be solved; send a solvable board of up to 5 by 5.')
    return { tiles, ...solution.value }
  },
}

export const askToSolve = (tiles: Tiles): Effect => request(solveJob, tiles)

export const isWaiting = ({ help, plan }: World): boolean => (help === 'hint' || help === 'solution') && O.isNone(plan)

/** Asks for a hint or the solution. Asking for the solution again stops it. */
export function askFor(help: Aid, world: NotedWorld): NotedWorld {
  if (isSolved(world.tiles)) return world
  if (world.help === help) return help === 'solution' ? { ...world, help: 'none' } : world
  const { aids = [] } = world
  return { ...world, help, helped: true, aids: aids.includes(help) ? aids : [...aids, help] }
}

/** Takes in the solver's answer, if it is about the deal or the tiles as they are now. */
export function receiveSolution(value: Json, world: World): World {
  if (!answer.is(value)) return world
  const { tiles, slides, shortest } = value
  const isPar = O.isNone(world.par) && sameTiles(tiles, world.dealt)
  const isPlan = O.isNone(world.plan) && sameTiles(tiles, world.tiles)
  if ((!isPar && !isPlan) || !isSolved(slideAll(slides, tiles))) return world
  const solution = O.some({ slides, shortest })
  return { ...world, par: isPar ? solution : world.par, plan: isPlan ? solution : world.plan }
}

export const giveUpWaiting = (world: World): World => (isWaiting(world) ? { ...world, help: 'failed' } : world)
