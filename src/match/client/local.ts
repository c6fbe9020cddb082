// Play with no server: against the computer, or two people on one screen.

import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import { randomInt, type Json } from 'sheen'
import { withSeat, type Pair, type Rules, type Seat } from '../rules.js'
import type { Table } from '../wire.js'
import type { MatchDesign } from './design.js'
import { latest, present } from './stage.js'
import type { Local, MatchWorld } from './world.js'

const computerSeat: Seat = 1

/** Starts a match, or a rematch if one is already on the stage. */
export function beginLocal<State, View extends Json>(
  rules: Rules<State, Json, View>,
  kind: Local<State>['kind'],
  world: MatchWorld<State, View>,
): MatchWorld<State, View> {
  const [seed, rng] = randomInt(0, 0xffff_ffff, world.rng)
  const play = { kind, state: rules.start(seed) }
  const players: Pair<string> = kind === 'computer' ? [world.nick, 'Computer'] : ['Player 1', 'Player 2']
  const table = tableOf(rules, play, { players, wins: world.stage ? latest(world.stage).wins : [0, 0], moves: 0 })
  return { ...world, play, rng, stage: present(table, null), notice: null, focus: null }
}

export function moveLocally<State, Move extends Json, View extends Json>(
  rules: Rules<State, Move, View>,
  move: Move,
  world: MatchWorld<State, View>,
): MatchWorld<State, View> {
  if (world.play === null || !('state' in world.play) || world.stage === null) return world
  const next = rules.apply(move, world.play.state)
  if (E.isLeft(next)) return { ...world, notice: next.left }
  const play = { ...world.play, state: next.right }
  const before = latest(world.stage)
  const table = tableOf(rules, play, { ...before, moves: before.moves + 1 })
  return { ...world, play, stage: present(table, world.stage), notice: null }
}

/** Lets the computer move, if it is playing and it is its turn. */
export function computerMoves<State, Move extends Json, View extends Json>(
  { rules, computer }: MatchDesign<State, Move, View>,
  world: MatchWorld<State, View>,
): MatchWorld<State, View> {
  if (world.play?.kind !== 'computer' || world.stage === null || latest(world.stage).turn !== computerSeat) return world
  const [move, rng] = computer(rules.view(computerSeat, world.play.state), world.rng)
  return moveLocally(rules, move, { ...world, rng })
}

/** The table that a server would have sent. On a shared screen it is that of whoever is to move. */
function tableOf<State, View extends Json>(
  rules: Rules<State, Json, View>,
  { kind, state }: Local<State>,
  { players, wins, moves }: Pick<Table, 'players' | 'wins' | 'moves'>,
): Table<View> {
  const result = O.toNullable(rules.result(state))
  const winner = result?.winner ?? null
  const turn = result ? null : rules.turn(state)
  const seat = kind === 'friend' ? (turn ?? 0) : 0
  return {
    seat,
    players,
    presence: ['here', 'here'],
    wins: winner === null ? wins : withSeat(winner, wins[winner] + 1, wins),
    moves,
    turn,
    ending: result && { winner, by: 'play' },
    view: rules.view(seat, state),
  }
}
