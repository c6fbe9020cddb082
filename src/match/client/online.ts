// Play through a server. Nothing here touches the network: traffic goes out as effects and comes back as messages.

import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { connect, decode, disconnect, store, transmit, type Effect, type Json } from 'sheen'
import type { Rules } from '../rules.js'
import { afterMove, plainText, protocol, serverMessage, type ServerMessage, type Table } from '../wire.js'
import { latest, present } from './stage.js'
import { toMenu, withEffects, type MatchWorld, type Online, type Ticket } from './world.js'

/** The name of the connection, and so of the messages that bring its news. */
export const connection = 'server'

/** Each tab keeps its own ticket, so two tabs can play each other and each can reload. */
export const ticketKey = 'tab:seat'

const secondsBetweenTries = 2
const mostTries = 60

/** The game, the address of its server, and the invitation that the page was opened with. */
export type OnlineSetup<View extends Json = Json> = {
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

export const ticketCodec: t.Type<Ticket> = t.strict({
  match: t.string,
  token: t.string,
  invitation: t.union([t.string, t.null]),
})

const unseated: Online = { kind: 'online', isPrivate: false, ticket: null, isSending: false, tries: 0, retryIn: null }

const leave: Effect = { kind: 'transmit', name: connection, value: { kind: 'leave' } }

/** Connects only to learn whether there is a server. */
export const lookForServer = ({ server, rules }: OnlineSetup): Effect => connect(connection, server + rules.name)

/** Each request has a new connection, whose address tells a proxy which server it needs. */
function connectFor({ server, rules }: OnlineSetup, request: Request): readonly Effect[] {
  const route = 'match' in request ? `id=${request.match.replace(/[^\w-]/g, '')}` : `want=${request.kind}`
  return [connect(connection, `${server}${rules.name}?${route}`), transmit(connection, request)]
}

const reconnect = (setup: OnlineSetup, { match, token }: Ticket): readonly Effect[] =>
  connectFor(setup, { kind: 'resume', match, token })

/** Asks the server for a seat. */
export function requestSeat<State, View>(
  setup: OnlineSetup,
  request: Request,
  world: MatchWorld<State, View>,
): MatchWorld<State, View> {
  const leaving = world.play?.kind === 'online' ? [leave] : []
  const effects = [...leaving, store(ticketKey, null), ...connectFor(setup, request)]
  const play = { ...unseated, isPrivate: request.kind === 'host' }
  return withEffects(effects, { ...toMenu(null, world), play, invitation: null, secondsWaited: 0 })
}

/** Takes up the seat that this tab had before a reload, unless it has since been invited elsewhere. */
export function resumeStored<State, View>(
  setup: OnlineSetup,
  stored: Json,
  world: MatchWorld<State, View>,
): MatchWorld<State, View> {
  if (!ticketCodec.is(stored) || world.play !== null) return world
  if (![null, stored.match, stored.invitation].includes(setup.invitation)) return world
  return withEffects(reconnect(setup, stored), {
    ...world,
    play: { ...unseated, ticket: stored },
    invitation: null,
    draft: null,
  })
}

export const sendMove = <State, View>(
  move: Json,
  play: Online,
  world: MatchWorld<State, View>,
): MatchWorld<State, View> =>
  withEffects([transmit(connection, { kind: 'move', move })], {
    ...world,
    play: { ...play, isSending: true },
    notice: null,
  })

export const sendRematch = <State, View>(world: MatchWorld<State, View>): MatchWorld<State, View> =>
  withEffects([transmit(connection, { kind: 'rematch' })], world)

/** Gives up the seat and goes back to the menu. */
export const leaveServer = <State, View>(
  notice: string | null,
  world: MatchWorld<State, View>,
): MatchWorld<State, View> =>
  withEffects([leave, disconnect(connection), store(ticketKey, null)], toMenu(notice, world))

/** Counts down to the next try at reconnecting. */
export function tickOnline<State, View>(
  setup: OnlineSetup,
  seconds: number,
  world: MatchWorld<State, View>,
): MatchWorld<State, View> {
  const { play } = world
  if (play?.kind !== 'online' || play.retryIn === null || play.ticket === null) return world
  if (play.retryIn > seconds) return { ...world, play: { ...play, retryIn: play.retryIn - seconds } }
  return withEffects(reconnect(setup, play.ticket), { ...world, play: { ...play, retryIn: null } })
}

/** Takes in one piece of news about the connection. */
export function receiveNews<State, View extends Json>(
  setup: OnlineSetup<View>,
  value: Json,
  world: MatchWorld<State, View>,
): MatchWorld<State, View> {
  const decoded = socketNews.decode(value)
  if (E.isLeft(decoded) || decoded.right.kind === 'open') return world
  const news = decoded.right
  if (news.kind === 'closed') return loseConnection(setup, world)
  const message = decode(serverMessage, 'The server’s message', news.value)
  if (E.isLeft(message)) return world.play?.kind === 'online' ? leaveServer(plainText(message.left), world) : world
  if (message.right.kind === 'hello') return receiveHello(setup, message.right, world)
  return world.play?.kind === 'online' ? receiveMessage(setup, message.right, world.play, world) : world
}

/** A host may refuse the network, as the debugger does to a branch from the past. */
export function receiveFailure<State, View>(failure: Json, world: MatchWorld<State, View>): MatchWorld<State, View> {
  if (!networkFailure.is(failure) || world.play?.kind !== 'online') return world
  return toMenu(plainText(failure.reason), world)
}

function receiveHello<State, View>(
  { rules }: OnlineSetup,
  hello: { readonly protocol: number; readonly version: number },
  world: MatchWorld<State, View>,
): MatchWorld<State, View> {
  const found = { ...world, server: 'present' as const }
  if (world.play?.kind !== 'online') return withEffects([disconnect(connection)], found)
  if (hello.protocol === protocol && hello.version === rules.version) return found
  return leaveServer('The server has another version of this game; reload the page.', found)
}

function receiveMessage<State, View extends Json>(
  setup: OnlineSetup<View>,
  message: Exclude<ServerMessage, { kind: 'hello' }>,
  play: Online,
  world: MatchWorld<State, View>,
): MatchWorld<State, View> {
  switch (message.kind) {
    case 'seated': {
      const ticket = { match: plainText(message.match), token: message.token, invitation: setup.invitation }
      const seated = { ...world, play: { ...unseated, isPrivate: message.private, ticket } }
      // A place in the queue is not kept, so its ticket is worth storing only once a match begins.
      return message.private ? withEffects([store(ticketKey, ticket)], seated) : seated
    }
    case 'table':
      return receiveTable(setup, message.table, play, world)
    case 'moved':
      return world.stage ? receiveTable(setup, afterMove(message, latest(world.stage)), play, world) : world
    case 'recording':
      return { ...world, recording: message.recording }
    case 'refused':
      return { ...world, play: { ...play, isSending: false }, notice: plainText(message.reason) }
    case 'goodbye':
      return leaveServer(plainText(message.reason), world)
  }
}

function receiveTable<State, View extends Json>(
  { rules }: OnlineSetup<View>,
  sent: Table<unknown>,
  play: Online,
  world: MatchWorld<State, View>,
): MatchWorld<State, View> {
  const view = decode(rules.viewCodec, 'The server’s view', sent.view)
  if (E.isLeft(view)) return leaveServer(plainText(view.left), world)
  const table: Table<View> = {
    ...sent,
    players: [plainText(sent.players[0]), plainText(sent.players[1])],
    view: view.right,
  }
  const next = { ...world, play: { ...play, isSending: false }, stage: present(table, world.stage) }
  return world.stage === null ? withEffects([store(ticketKey, play.ticket)], { ...next, focus: null }) : next
}

function loseConnection<State, View>(setup: OnlineSetup, world: MatchWorld<State, View>): MatchWorld<State, View> {
  const { play } = world
  if (play?.kind !== 'online') return { ...world, server: 'absent' }
  const hasSeat = play.isPrivate || world.stage !== null
  if (play.ticket === null || !hasSeat || play.tries >= mostTries) {
    return leaveServer('The server cannot be reached.', { ...world, server: 'absent' })
  }
  // The first try does not wait for the clock, which stands still while the page is hidden.
  const retrying = {
    ...world,
    play: { ...play, tries: play.tries + 1, retryIn: play.tries === 0 ? null : secondsBetweenTries },
  }
  return play.tries === 0 ? withEffects(reconnect(setup, play.ticket), retrying) : retrying
}
