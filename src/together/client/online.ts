// A session over a real connection: opening it, keeping it, and coming back when it is lost.

import * as t from 'io-ts'
import { connect, disconnect, store, transmit } from '../../core/effect.js'
import { connection, relayPath, ticketKey } from '../names.js'
import { noGuesses } from '../rollback/guesses.js'
import { act, emptied, hadBy, newSession, receive, tick, type Session } from '../rollback/session.js'
import { beatCodec, framesPerSecond, newsCodec, protocol, roomCodec } from '../wire/messages.js'
import type { Hello, ServerMessage } from '../wire/messages.js'
import { firstEvents } from './machine.js'
import type { Setup } from './options.js'
import { asking, showing, type Online, type TogetherWorld } from './world.js'

export const ticketCodec = t.type({ room: roomCodec, token: t.string })

const socketNews = t.union([
  t.type({ kind: t.literal('open') }),
  t.type({ kind: t.literal('data'), value: t.union([t.UnknownArray, t.UnknownRecord]) }),
  t.type({ kind: t.literal('closed'), reason: t.string }),
])

/** In ticks of silence: when an open connection counts as dead, how often to try again, and when to give up. */
const [deadAfter, retryEvery, giveUpAfter] = [5 * framesPerSecond, framesPerSecond, 60 * framesPerSecond]

/** Asks for a room, or for a new one. A token asks for the seat that it was given with. */
export function goOnline<W>(
  setup: Setup<W>,
  code: string | null,
  token: string | null,
  client: TogetherWorld<W>,
): TogetherWorld<W> {
  const isGuest = code !== null && token === null
  const session = { ...newSession, token }
  const online: Online<W> = { kind: 'online', code, isGuest, link: 'opening', silence: 0, session, watched: 0 }
  return dial(setup, online, { ...client, world: setup.rules.init(client.seed) })
}

function dial<W>(setup: Setup<W>, online: Online<W>, client: TogetherWorld<W>): TogetherWorld<W> {
  // As for matches, the address tells a proxy all that it needs to choose a server.
  const query = online.code === null ? 'want=host' : `id=${encodeURIComponent(online.code)}`
  const address = `${setup.server ?? ''}${relayPath}?${query}`
  return asking([connect(connection, address)], showing({ ...online, link: 'opening' }, client))
}

export const leaveRoom = <W>(client: TogetherWorld<W>): TogetherWorld<W> =>
  asking([disconnect(connection), store(ticketKey, null)], client)

/** Keeps a changed session, and turns what it has to say into effects. */
export function withSession<W>(session: Session<W>, online: Online<W>, client: TogetherWorld<W>): TogetherWorld<W> {
  const sent = online.link === 'open' ? session.outbox.map((message) => transmit(connection, message)) : []
  return asking([...sent, ...session.effects], showing({ ...online, session: emptied(session) }, client))
}

export function stop<W>(title: string, reason: string, online: Online<W>, client: TogetherWorld<W>): TogetherWorld<W> {
  const { code, session } = online
  const timeline = session.play?.timeline ?? null
  const stopped = showing({ kind: 'stopped', title, reason, code, token: session.token, timeline }, client)
  return asking([disconnect(connection)], stopped)
}

/** The client after news of its connection. */
export function hearSocket<W>(
  setup: Setup<W>,
  news: unknown,
  online: Online<W>,
  client: TogetherWorld<W>,
): TogetherWorld<W> {
  if (!socketNews.is(news)) return client
  switch (news.kind) {
    case 'open':
      return asking([transmit(connection, helloFor(setup, online))], client)
    case 'closed':
      return online.session.room ? lose(setup, online, client) : stop('No server', noServer(setup), online, client)
    case 'data':
      if (beatCodec.is(news.value) || newsCodec.is(news.value)) return hearRelay(setup, news.value, online, client)
      return stop('Disconnected', otherProtocol, online, client)
  }
}

const otherProtocol = 'This server speaks another protocol; give it the same version of Sheen.'

const noServer = <W>({ server }: Setup<W>): string =>
  server === undefined
    ? 'No server answers at this site. Run sheen serve and give its address as the server option, or play on this screen.'
    : `No server answers at ${server} for this page. Start sheen serve there, or play on this screen.`

const helloFor = <W>({ program, rules }: Setup<W>, { code, session }: Online<W>): Hello => ({
  kind: 'hello',
  protocol,
  program: program(),
  players: rules.players,
  room: code,
  token: session.token,
  had: hadBy(session),
})

function hearRelay<W>(
  setup: Setup<W>,
  message: ServerMessage,
  before: Online<W>,
  client: TogetherWorld<W>,
): TogetherWorld<W> {
  const kind = 'kind' in message ? message.kind : 'beat'
  if ('reason' in message)
    return message.mayReturn ? lose(setup, before, client) : stop('Disconnected', message.reason, before, client)
  let session = receive(setup.games, message, before.session)
  const code = session.room?.code ?? before.code
  const online: Online<W> = { ...before, code, link: kind === 'welcome' ? 'open' : before.link, silence: 0 }
  const hasTakenPart = before.session.play !== null && before.session.player !== null
  if (session.play && !hasTakenPart)
    for (const event of firstEvents(setup, client.size, client)) session = act(setup.games, event, session)
  const isNewTicket = kind === 'welcome' || (session.room !== null && session.token !== before.session.token)
  const tickets = isNewTicket ? [store(ticketKey, { room: code, token: session.token })] : []
  return asking(tickets, withSession(session, online, client))
}

/** The first try is at once, since a hidden tab has no ticks to wait by. */
function lose<W>(setup: Setup<W>, online: Online<W>, client: TogetherWorld<W>): TogetherWorld<W> {
  const lost: Online<W> = { ...online, link: 'lost', session: { ...online.session, guesses: noGuesses } }
  return online.link === 'open' ? dial(setup, lost, client) : showing(lost, client)
}

export function tickOnline<W>(setup: Setup<W>, before: Online<W>, client: TogetherWorld<W>): TogetherWorld<W> {
  const online = { ...before, silence: before.silence + 1 }
  const { link, silence, session } = online
  if (silence > giveUpAfter)
    return stop('Connection lost', 'The server has not answered for a minute; check your network.', online, client)
  if (link === 'open' && silence > deadAfter) return lose(setup, online, client)
  if (link === 'lost' && silence % retryEvery === 0) return dial(setup, online, client)
  return withSession(tick(setup.games, session), online, client)
}
