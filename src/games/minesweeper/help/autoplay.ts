import { getCell, type Cell } from 'sheen'
import { afterMove, applyAction, unflagged } from '../input/actions.js'
import { hasStarted, type Board } from '../rules/board.js'
import { toggleFlag } from '../rules/moves.js'
import { dig } from '../setup/deal.js'
import { awaitsFirstDig, pointAt, withHands, type World } from '../world.js'
import type { Plan } from './answers.js'
import { keepPlan, stopAutoplay, wantPlan } from './state.js'

/** Slow enough to follow, yet a long plan is played in batches so that it takes no more than a few seconds. */
const ticksPerMove = 7
const batchesPerPlan = 40

/** The best first dig: a corner, unless an opening is promised, which is worth more a little way in. */
export function firstDig({ start, board }: World): Cell {
  const { field, width, height } = board
  if (start) return start
  if (field.kind === 'laid' || field.firstClick === 'safe') return [0, 0]
  const inset = width * height > 256 ? 3 : 2
  return [Math.min(inset, Math.floor(width / 2)), Math.min(inset, Math.floor(height / 2))]
}

/** Starts the solver playing, with the first dig if there has been none. */
export function startAutoplay(world: World): World {
  const playing = { ...world, help: wantPlan(world.help) }
  if (!awaitsFirstDig(world)) return playing
  const cell = firstDig(world)
  const ready = withHands({ cursor: cell }, { ...playing, board: unflagged(cell, world.board) })
  const dug = applyAction({ kind: 'dig', cell }, ready)
  return hasStarted(dug.board) || dug.help.need ? pointAt(cell, dug) : { ...dug, help: stopAutoplay(dug.help) }
}

/** One tick of the solver's play. */
export function followPlan(plan: Plan, world: World): World {
  if (plan.wait > 0) return { ...world, help: keepPlan({ ...plan, wait: plan.wait - 1 }, world.help) }
  const { flags, digs } = plan
  const total = flags.length + digs.length
  const batch = Math.ceil(total / batchesPerPlan)

  let { board } = world
  let { played } = plan
  let cursor = world.hands.cursor
  // A flood may have opened cells that were planned, and those take no time.
  for (let made = 0; made < batch && played < total; played++) {
    const cell = flags[played] ?? digs[played - flags.length]!
    const next = played < flags.length ? flagged(cell, board) : dig(cell, unflagged(cell, board))
    if (next === board) continue
    board = next
    cursor = cell
    made++
  }
  const help = played < total ? keepPlan({ ...plan, played, wait: ticksPerMove }, world.help) : wantPlan(world.help)
  const moved = afterMove(cursor, board, withHands({ cursor }, { ...world, help }))
  // A screen reader could not keep up with every move, so the news waits for the result.
  return moved.help.autoplay ? { ...moved, note: plan.sentence, news: world.news } : moved
}

const flagged = (cell: Cell, board: Board): Board =>
  getCell(cell, board.squares) === 'closed' ? toggleFlag(cell, board) : board
