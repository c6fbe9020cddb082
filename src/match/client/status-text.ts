// What a match client says, on the screen and to screen readers.

import type { Json } from 'sheen'
import { otherSeat, type Seat } from '../rules.js'
import type { Table } from '../wire.js'
import type { MatchDesign } from './design.js'
import { beforeLatest, latest } from './stage.js'
import { targetsOf } from './targets.js'
import { isAsking, isYours, type AnyWorld, type MatchWorld } from './world.js'

/** A player's nickname, or something to call a player who gave none. */
export const nameOf = (seat: Seat, { players }: Table<unknown>): string => players[seat].trim() || `Player ${seat + 1}`

/** Whose turn it is, or how the match ended. */
export function headline(table: Table<unknown>, world: AnyWorld): string {
  const isYou = (seat: Seat): boolean => isYours(seat, table, world)
  const { turn, ending } = table
  if (turn !== null) return isYou(turn) ? 'Your turn.' : `${nameOf(turn, table)}’s turn.`
  if (ending === null || ending.winner === null) return 'A draw.'
  const verdict = isYou(ending.winner) ? 'You win!' : `${nameOf(ending.winner, table)} wins.`
  const loser = isYou(otherSeat(ending.winner)) ? 'You' : nameOf(otherSeat(ending.winner), table)
  return { play: verdict, leaving: `${loser} left. ${verdict}`, timeout: `${loser} ran out of time. ${verdict}` }[
    ending.by
  ]
}

/** The state of the menu or the waiting room. */
export function lobbyHeadline({ play, server, invitation }: AnyWorld): string {
  if (play?.kind === 'online') {
    if (play.ticket === null) return 'Connecting…'
    return play.isPrivate ? 'Waiting for your friend…' : 'Waiting for an opponent…'
  }
  if (server === 'absent') return 'There is no match server here, so play the computer or share this screen.'
  return invitation === null ? 'Choose how to play.' : 'You have been invited to a private match.'
}

/** Anything else that the player should know now. */
export function footnote({ play, stage, notice }: AnyWorld): string {
  if (play?.kind === 'online' && play.tries > 0) return 'The connection was lost. Reconnecting…'
  if (notice !== null || stage === null) return notice ?? ''
  const table = latest(stage)
  const opponent = otherSeat(table.seat)
  const name = nameOf(opponent, table)
  if (table.presence[opponent] === 'away') return `${name} has dropped out, and has a little while to return.`
  if (table.presence[opponent] === 'ready') return `${name} would like a rematch.`
  if (table.presence[opponent] === 'gone') return table.ending?.by === 'leaving' ? '' : `${name} has left.`
  return table.presence[table.seat] === 'ready' ? `Waiting for ${name} to agree to a rematch…` : ''
}

/** The link that lets a friend into the private match that this player is waiting in. */
export const invitationLink = (link: string, { play, stage }: AnyWorld): string | null =>
  play?.kind === 'online' && play.isPrivate && play.ticket !== null && stage === null ? link + play.ticket.match : null

/** What a player is asked before leaving a match that is still on, and what leaving would cost. */
export const leavingQuestion = ({ play }: AnyWorld): readonly [question: string, cost: string] => [
  'Leave this match?',
  play?.kind === 'online' ? 'Your opponent will win it.' : 'It will not be kept.',
]

export function announce<State, Move extends Json, View extends Json>(
  design: MatchDesign<State, Move, View>,
  world: MatchWorld<State, View>,
): string {
  if (world.draft !== null) return 'Type a nickname, then press Enter.'
  if (isAsking(world)) return leavingQuestion(world).join(' ')
  if (world.stage === null) return `${footnote(world)} You are ${world.nick}. ${lobbyHeadline(world)}`.trim()
  const before = beforeLatest(world.stage)
  const table = latest(world.stage)
  const news = before && table.ending?.by !== 'leaving' ? design.news?.(before, table) : undefined
  return [news, headline(table, world), footnote(world)].filter(Boolean).join(' ')
}

export function describe<State, Move extends Json, View extends Json>(
  design: MatchDesign<State, Move, View>,
  link: string,
  world: MatchWorld<State, View>,
): string {
  const table = world.stage && latest(world.stage)
  const scene = table
    ? [design.describe(table), headline(table, world)]
    : [`${design.title}. Your nickname is ${world.nick}.`, lobbyHeadline(world), invitationLink(link, world)]
  const labels = targetsOf(design, world).flatMap(({ label }) => label ?? [])
  const note = isAsking(world) ? leavingQuestion(world).join(' ') : footnote(world)
  return [...scene, note, `Buttons: ${labels.join(', ')}.`].filter(Boolean).join('\n')
}
