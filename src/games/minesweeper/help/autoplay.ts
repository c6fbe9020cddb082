import { getCell, type Cell } from 'sheen'
import { afterMove, applyMove, unflagged } from '../input/actions.js'
import type { Board } from '../rules/board.js'
import { showing } from '../view/camera.js'
import { dig, toggleFlag } from '../rules/moves.js'
import { hasStarted, withCamera, withHands, withHelp, type World } from '../world.js'
import type { Plan } from './answers.js'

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
  const playing = withHelp({ autoplay: true, assisted: true }, world)
  if (hasStarted(world.board) || world.origin === 'imported') return playing
  const cell = firstDig(world)
  const dug = applyMove(
    { kind: 'dig', cell },
    withHands({ cursor: cell }, { ...playing, board: unflagged(cell, world.board) }),
  )
  const pointed = withCamera(showing(cell, dug.board, dug.camera), dug)
  return hasStarted(dug.board) || dug.help.dealing ? pointed : withHelp({ autoplay: false }, dug)
}

/** One tick of the solver's play. */
export function followPlan(plan: Plan, world: World): World {
  if (plan.wait > 0) return withHelp({ plan: { ...plan, wait: plan.wait - 1 } }, world)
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
  const rest = played < total ? { ...plan, played, wait: ticksPerMove } : null
  const moved = afterMove(cursor, board, withHelp({ plan: rest }, withHands({ cursor }, world)))
  // A screen reader could not keep up with every move, so the news waits for the result.
  return moved.help.autoplay ? { ...moved, note: plan.sentence, news: world.news } : moved
}

const flagged = (cell: Cell, board: Board): Board =>
  getCell(cell, board.squares) === 'closed' ? toggleFlag(cell, board) : board
