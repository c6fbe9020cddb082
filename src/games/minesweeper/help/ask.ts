// The game never waits for the solver. It notes a question in its world, `effects` turns that into a request, and the
// answer comes back as a message. Only one question is out at a time, so fast play cannot build up a queue.

import { getCell, hostMessages, inGrid, neighbours, request, sameCell } from 'sheen'
import type { Cell, Effect, Json } from 'sheen'
import { afterMove } from '../input/actions.js'
import { status, type Board } from '../rules/board.js'
import { showBoard } from '../rules/text.js'
import { dig, withMines } from '../setup/deal.js'
import { areaInView, inArea, isFar } from '../view/camera.js'
import { resultOf } from '../view/sentences.js'
import { awaitsFirstDig, pointAt, saying, type World } from '../world.js'
import { adviceCodec, dealCodec, envelopeCodec, failureCodec, oddsCodec, planCodec, unpackMines } from './answers.js'
import type { Advice, Odds, Question } from './answers.js'
import type { Asked } from './jobs.js'
import { closeQuestion, dropQuestion, keepPlan, openQuestion, showAdvice, showOdds } from './state.js'

/** Chances are asked for in squares this large, so that a little panning needs no new question. */
const askedSide = 32

/** Notes the most pressing question, if there is one and the solver is free. */
export function askNext(world: World): World {
  const job = world.help.asking ? undefined : wantedJob(world)
  if (!job) return world
  const area = areaInView(askedSide, world.board, world.camera)
  return { ...world, help: openQuestion({ job, turn: world.turn, area }, world.help) }
}

function wantedJob(world: World): Question['job'] | undefined {
  const { need, odds, autoplay } = world.help
  if (need) return need.job
  if (status(world.board) !== 'playing' || awaitsFirstDig(world)) return undefined
  if (odds && !isFar(world.camera) && (odds === 'wanted' || areStale(odds, world))) return 'weigh'
  return autoplay === 'wanted' ? 'plan' : undefined
}

function areStale(odds: Odds, { board, camera, turn }: World): boolean {
  const [left, top, right, bottom] = areaInView(1, board, camera)
  return odds.turn !== turn || !inArea([left, top], odds.area) || !inArea([right - 1, bottom - 1], odds.area)
}

/** The request for a question. A pasted position is sent as it was pasted, since it may show mines. */
export function requestFor({ job, turn, area }: Question, position: string | undefined, world: World): Effect {
  const { board, past, hands, help } = world
  const { width, height, mines, field } = board
  const seen = job === 'judge' ? (past.at(-1) ?? board) : board
  const view = job === 'deal' ? '' : (position ?? showBoard(seen))
  const played = job === 'judge' ? hitNear(hands.cursor, board) : hands.cursor
  const cell = help.need?.job === 'deal' ? help.need.cell : played
  const seed = field.kind === 'unlaid' ? field.seed : 0
  return request(job, { width, height, mines, turn, area, cell, view, seed } satisfies Asked)
}

/** A chord goes off beside the cell that was clicked. */
const hitNear = (cell: Cell, board: Board): Cell =>
  [cell, ...neighbours(cell, board)].find((near) => getCell(near, board.squares) === 'hit') ?? cell

/** Takes in a message if it is the running job's answer or failure. An answer that has come too late is dropped. */
export function takeReply(name: string, value: Json, world: World): World | undefined {
  const { asking } = world.help
  if (name === hostMessages.failed && failureCodec.is(value) && value.name === asking?.job) {
    return giveUp('The solver stopped before it had an answer; ask again.', world)
  }
  if (name !== asking?.job) return undefined
  if (!envelopeCodec.is(value)) return giveUp(unreadable, world)
  if (value.turn !== asking.turn) return world
  const free = { ...world, help: closeQuestion(world.help) }
  if (asking.job !== wantedJob(world) || asking.turn !== world.turn) return free
  if (value.refusal !== undefined) return giveUp(value.refusal, world)
  return accept(asking, value.result, free) ?? giveUp(unreadable, world)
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
      return saying(`${world.note} ${result.sentence}`, { ...world, help: showAdvice(result, help) })
    case 'weigh':
      return oddsCodec.is(result) ? { ...world, help: showOdds({ ...result, turn, area }, help) } : undefined
    case 'plan':
      if (!planCodec.is(result) || !onBoard(result.flags, result.digs) || result.digs.length === 0) return undefined
      return { ...world, help: keepPlan({ ...result, played: 0, wait: 0 }, help), note: result.sentence }
    case 'deal': {
      if (!dealCodec.is(result) || help.need?.job !== 'deal') return undefined
      const { cell } = help.need
      // Autoplay may have chosen another first cell meanwhile. The need then stands, and is asked for again.
      if (result.first && !sameCell(result.first, cell)) return world
      const mines = unpackMines(result.packed, board)
      return mines.length === board.mines ? afterMove(cell, dig(cell, withMines(mines, board)), world) : undefined
    }
  }
}

/** Shows advice, and moves the cursor and the camera to the cell that it is about. */
export function showHint(advice: Advice, world: World): World {
  const cursor = advice.safe[0] ?? advice.guess[0] ?? world.hands.cursor
  return saying(advice.sentence, pointAt(cursor, { ...world, help: showAdvice(advice, world.help) }))
}

/** Says why the open question has no answer. The result of a finished game is kept. */
function giveUp(reason: string, world: World): World {
  const sentence = status(world.board) === 'playing' ? reason : `${resultOf(world)} ${reason}`
  return saying(sentence, { ...world, help: dropQuestion(world.help) })
}
