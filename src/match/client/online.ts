// Play through a server. Nothing here touches the network: traffic goes out as effects and comes back as messages.

import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { connect, decode, disconnect, store, transmit, type Effect, type Json } from 'sheen'
import type { Rules } from '../rules.js'
import { latest, present } from './stage.js'
import { afterMove, plainText, protocol, serverMessage, type ServerMessage, type Table } from '../wire.js'
import { asking, toMenu, type MatchWorld, type Online, type Ticket } from './world.js'

/** The name of the connection, and so of the messages that bring its news. */
export const connection = 'server'

/** Each tab keeps its own ticket, so two tabs can play each other and each can reload. */
export const ticketKey = 'tab:seat'

const secondsBetweenTries = 2
const mostTries = 60

/** The game whose server is wanted, and where that is. */
export type Venue<View extends Json> = {
  readonly rules: Rules<unknown, Json, View>
  readonly server: string
  readonly invitation: string | null
}

type Request =
  | { readonly kind: 'queue' | 'host'; readonly nick: string }
  | { readonly kind: 'join'; readonly nick: string; readonly match: string }
  | { readonly kind: 'resume'; readonly match: string; readonly token: string }

const socketNews = t.union([
  t.type({ kind: t.literal('open') }),
  t.type({ kind: t.literal('data'), value: t.unknown }),
  t.type({ kind: t.literal('closed') }),
])

const networkFailure = t.type({ name: t.literal(connection), reason: t.string })

const ticketCodec = t.strict({ match: t.string, token: t.string, invitation: t.union([t.string, t.null]) })

const seeking: Online = { kind: 'online', isPrivate: false, ticket: null, isSending: false, tries: 0, retryIn: null }

const leave: Effect = { kind: 'transmit', name: connection, value: { kind: 'leave' } }

/** Connects only to learn whether there is a server. */
export const lookForServer = ({ server, rules }: Venue<Json>): Effect => connect(connection, server + rules.name)

/** Each request has a new connection, whose address tells a proxy which server it needs. */
function dial({ server, rules }: Venue<Json>, request: Request): readonly Effect[] {
  const route = 'match' in request ? `id=${request.match.replace(/[^\w-]/g, '')}` : `want=${request.kind}`
  return [connect(connection, `${server}${rules.name}?${route}`), transmit(connection, request)]
}

const redial = (venue: Venue<Json>, { match, token }: Ticket): readonly Effect[] =>
  dial(venue, { kind: 'resume', match, token })

/** Asks the server for a seat. */
export const seek = <State, View extends Json>(
  venue: Venue<View>,
  request: Request,
  world: MatchWorld<State, View>,
): MatchWorld<State, View> =>
  asking([...(world.play?.kind === 'online' ? [leave] : []), store(ticketKey, null), ...dial(venue, request)], {
    ...toMenu(null, world),
    play: { ...seeking, isPrivate: request.kind === 'host' },
    invitation: null,
    secondsWaited: 0,
  })

/** Takes up the seat that this tab had before a reload, unless it has since been invited elsewhere. */
export function resumeStored<State, View extends Json>(
  venue: Venue<View>,
  stored: Json,
  world: MatchWorld<State, View>,
): MatchWorld<State, View> {
  if (!ticketCodec.is(stored) || world.play !== null) return world
  if (![null, stored.match, stored.invitation].includes(venue.invitation)) return world
  return asking(redial(venue, stored), {
    ...world,
    play: { ...seeking, ticket: stored },
    invitation: null,
    draft: null,
  })
}

export const sendMove = <State, View>(
  move: Json,
  play: Online,
  world: MatchWorld<State, View>,
): MatchWorld<State, View> =>
  asking([transmit(connection, { kind: 'move', move })], { ...world, play: { ...play, isSending: true }, notice: null })

export const sendRematch = <State, View>(world: MatchWorld<State, View>): MatchWorld<State, View> =>
  asking([transmit(connection, { kind: 'rematch' })], world)

/** Gives up the seat and goes back to the menu. */
export const hangUp = <State, View>(notice: string | null, world: MatchWorld<State, View>): MatchWorld<State, View> =>
  asking([leave, disconnect(connection), store(ticketKey, null)], toMenu(notice, world))

/** Counts down to the next try at reconnecting. */
export function tickOnline<State, View extends Json>(
  venue: Venue<View>,
  seconds: number,
  world: MatchWorld<State, View>,
): MatchWorld<State, View> {
  const { play } = world
  if (play?.kind !== 'online' || play.retryIn === null || play.ticket === null) return world
  if (play.retryIn > seconds) return { ...world, play: { ...play, retryIn: play.retryIn - seconds } }
  return asking(redial(venue, play.ticket), { ...world, play: { ...play, retryIn: null } })
}

/** Takes in one piece of news about the connection. */
export function hearSocket<State, View extends Json>(
  venue: Venue<View>,
  value: Json,
  world: MatchWorld<State, View>,
): MatchWorld<State, View> {
  const decoded = socketNews.decode(value)
  if (E.isLeft(decoded) || decoded.right.kind === 'open') return world
  const news = decoded.right
  if (news.kind === 'closed') return loseConnection(venue, world)
  const message = decode(serverMessage, 'The server’s message', news.value)
  if (E.isLeft(message)) return world.play?.kind === 'online' ? hangUp(plainText(message.left), world) : world
  if (message.right.kind === 'hello') return greet(venue, message.right, world)
  return world.play?.kind === 'online' ? hearServer(venue, message.right, world.play, world) : world
}

/** A host may refuse the network, as the debugger does to a branch from the past. */
export function hearFailure<State, View>(failure: Json, world: MatchWorld<State, View>): MatchWorld<State, View> {
  if (!networkFailure.is(failure) || world.play?.kind !== 'online') return world
  return toMenu(plainText(failure.reason), world)
}

function greet<State, View extends Json>(
  { rules }: Venue<View>,
  hello: { readonly protocol: number; readonly version: number },
  world: MatchWorld<State, View>,
): MatchWorld<State, View> {
  const found = { ...world, server: 'present' as const }
  if (world.play?.kind !== 'online') return asking([disconnect(connection)], found)
  if (hello.protocol === protocol && hello.version === rules.version) return found
  return hangUp('The server has another version of this game; reload the page.', found)
}

function hearServer<State, View extends Json>(
  venue: Venue<View>,
  message: Exclude<ServerMessage, { kind: 'hello' }>,
  play: Online,
  world: MatchWorld<State, View>,
): MatchWorld<State, View> {
  switch (message.kind) {
    case 'seated': {
      const ticket = { match: plainText(message.match), token: message.token, invitation: venue.invitation }
      const seated = { ...world, play: { ...seeking, isPrivate: message.private, ticket } }
      // A place in the queue is not kept, so its ticket is worth storing only once a match begins.
      return message.private ? asking([store(ticketKey, ticket)], seated) : seated
    }
    case 'table':
      return hearTable(venue, message.table, play, world)
    case 'moved':
      return world.stage ? hearTable(venue, afterMove(message, latest(world.stage)), play, world) : world
    case 'recording':
      return { ...world, recording: message.recording }
    case 'refused':
      return { ...world, play: { ...play, isSending: false }, notice: plainText(message.reason) }
    case 'goodbye':
      return hangUp(plainText(message.reason), world)
  }
}

function hearTable<State, View extends Json>(
  { rules }: Venue<View>,
  sent: Table<unknown>,
  play: Online,
  world: MatchWorld<State, View>,
): MatchWorld<State, View> {
  const view = decode(rules.viewCodec, 'The server’s view', sent.view)
  if (E.isLeft(view)) return hangUp(plainText(view.left), world)
  const table: Table<View> = {
    ...sent,
    players: [plainText(sent.players[0]), plainText(sent.players[1])],
    view: view.right,
  }
  const next = { ...world, play: { ...play, isSending: false }, stage: present(table, world.stage) }
  return world.stage === null ? asking([store(ticketKey, play.ticket)], { ...next, focus: null }) : next
}

function loseConnection<State, View extends Json>(
  venue: Venue<View>,
  world: MatchWorld<State, View>,
): MatchWorld<State, View> {
  const { play } = world
  if (play?.kind !== 'online') return { ...world, server: 'absent' }
  const hasSeat = play.isPrivate || world.stage !== null
  if (play.ticket === null || !hasSeat || play.tries >= mostTries) {
    return hangUp('The server cannot be reached.', { ...world, server: 'absent' })
  }
  // The first try does not wait for the clock, which stands still while the page is hidden.
  const retrying = {
    ...world,
    play: { ...play, tries: play.tries + 1, retryIn: play.tries === 0 ? null : secondsBetweenTries },
  }
  return play.tries === 0 ? asking(redial(venue, play.ticket), retrying) : retrying
}
