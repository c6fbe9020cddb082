// The game never waits for the solver. It notes a question in its world, `effects` turns that into a request, and the
// answer comes back as a message. Only one question is out at a time, so fast play cannot build up a queue.

import * as E from 'fp-ts/lib/Either.js'
import { getCell, inGrid, neighbours, request, type Cell, type Effect, type Json } from 'sheen'
import { afterMove } from '../input/actions.js'
import type { Board } from '../rules/board.js'
import { areaInView, inArea, isFar, showing } from '../view/camera.js'
import { withMines } from '../setup/deal.js'
import { dig, status } from '../rules/moves.js'
import { showBoard } from '../rules/text.js'
import { hasStarted, saying, withCamera, withHands, withHelp, type World } from '../world.js'
import {
  adviceCodec,
  dealCodec,
  envelopeCodec,
  oddsCodec,
  planCodec,
  unpackMines,
  type Advice,
  type Question,
} from './answers.js'
import type { Asked } from './jobs.js'

/** Chances are asked for in squares this large, so that a little panning needs no new question. */
const askedSide = 32

/** Notes the most pressing question, if there is one and the solver is free. */
export function askNext(world: World): World {
  const job = world.help.asking ? undefined : wantedJob(world)
  return job
    ? withHelp({ asking: { job, turn: world.turn, area: areaInView(askedSide, world.board, world.camera) } }, world)
    : world
}

function wantedJob(world: World): Question['job'] | undefined {
  const { help, board, origin } = world
  if (help.dealing) return 'deal'
  if (help.wantsVerdict) return 'judge'
  if (help.wantsHint) return 'advise'
  if (status(board) !== 'playing' || (!hasStarted(board) && (origin === 'dealt' || origin === 'daily')))
    return undefined
  if (help.wantsOdds && oddsAreStale(world)) return 'weigh'
  return help.autoplay && !help.plan ? 'plan' : undefined
}

function oddsAreStale({ help: { odds }, board, camera, turn }: World): boolean {
  if (isFar(camera)) return false
  const [left, top, right, bottom] = areaInView(1, board, camera)
  return odds?.turn !== turn || !inArea([left, top], odds.area) || !inArea([right - 1, bottom - 1], odds.area)
}

/** The request for a question. A pasted position is sent as it was pasted, since it may show mines. */
export function requestFor({ job, turn, area }: Question, position: string | undefined, world: World): Effect {
  const { board, past, hands, help } = world
  const { width, height, mines, field } = board
  const asked: Asked = {
    width,
    height,
    mines,
    turn,
    area,
    cell: help.dealing ?? (job === 'judge' ? hitNear(hands.cursor, board) : hands.cursor),
    view: job === 'deal' ? '' : (position ?? showBoard(job === 'judge' ? (past.at(-1) ?? board) : board)),
    seed: field.kind === 'unlaid' ? field.seed : 0,
  }
  return request(job, asked)
}

/** A chord goes off beside the cell that was clicked. */
const hitNear = (cell: Cell, board: Board): Cell =>
  [cell, ...neighbours(cell, board)].find((near) => getCell(near, board.squares) === 'hit') ?? cell

/** Takes in a job's answer. One that nobody is waiting for, or that is about an earlier board, changes nothing else. */
export function takeAnswer(name: string, value: Json, world: World): World {
  const { asking } = world.help
  if (asking?.job !== name) return world
  if (!envelopeCodec.is(value)) return giveUp(unreadable, world)
  if (value.turn !== asking.turn) return world
  const free = withHelp({ asking: null }, world)
  if (asking.job !== wantedJob(free) || asking.turn !== world.turn) return free
  return value.refusal === undefined
    ? (accept(asking, value.result, free) ?? giveUp(unreadable, world))
    : giveUp(value.refusal, world)
}

const unreadable = "The solver's answer could not be read; ask again."

function accept({ job, turn, area }: Question, result: unknown, world: World): World | undefined {
  const { board, help } = world
  const onBoard = (...lists: (readonly Cell[])[]): boolean =>
    lists.every((cells) => cells.every((cell) => inGrid(cell, board)))
  switch (job) {
    case 'advise':
    case 'judge':
      if (!adviceCodec.is(result) || !onBoard(result.safe, result.guess, result.numbers, result.mines)) return undefined
      if (job === 'advise') return showHint(result, world)
      return saying(`${world.note} ${result.sentence}`, withHelp({ wantsVerdict: false, advice: result }, world))
    case 'weigh':
      return oddsCodec.is(result) ? withHelp({ odds: { ...result, turn, area } }, world) : undefined
    case 'plan':
      if (!planCodec.is(result) || !onBoard(result.flags, result.digs) || result.digs.length === 0) return undefined
      return { ...withHelp({ plan: { ...result, played: 0, wait: 0 } }, world), note: result.sentence }
    case 'deal': {
      const mines = dealCodec.is(result) ? unpackMines(result.packed, board) : []
      if (!help.dealing || mines.length !== board.mines) return undefined
      const dug = dig(help.dealing, withMines(E.right(mines), board))
      return afterMove(help.dealing, dug, withHelp({ dealing: null }, world))
    }
  }
}

/** Shows advice, and moves the cursor and the camera to the cell that it is about. */
export function showHint(advice: Advice, world: World): World {
  const cursor = advice.safe[0] ?? advice.guess[0] ?? world.hands.cursor
  const pointed = withCamera(showing(cursor, world.board, world.camera), withHands({ cursor }, world))
  return saying(advice.sentence, withHelp({ wantsHint: false, advice }, pointed))
}

/** Stops wanting what the open question was for, and says why. */
export function giveUp(sentence: string, world: World): World {
  const job = world.help.asking?.job
  if (!job) return world
  const dropped = {
    advise: { wantsHint: false },
    weigh: { wantsOdds: false, odds: null },
    plan: { autoplay: false },
    judge: { wantsVerdict: false },
    deal: { dealing: null, autoplay: false },
  }[job]
  return saying(job === 'judge' ? `${world.note} ${sentence}` : sentence, withHelp({ ...dropped, asking: null }, world))
}
