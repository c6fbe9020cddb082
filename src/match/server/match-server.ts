import { randomBytes } from 'node:crypto'
import type { EventEmitter } from 'node:events'
import { STATUS_CODES, type IncomingMessage } from 'node:http'
import type { Server, Socket } from 'node:net'
import { diceRules } from 'sheen/dice'
import { WebSocketServer, type WebSocket } from 'ws'
import { relayPath } from '../../together/names.js'
import type { MatchRecording } from '../recording.js'
import type { Rules } from '../rules.js'
import { DicePortConnection } from './dice-port.js'
import { addressOf, ConnectionCount, defaultLimits, socketLimiter, type Limits } from './limits.js'
import { Lobby } from './lobby.js'
import { logToStdout, type Log } from './log.js'
import { Relay } from './relay.js'
import { isAllowedOrigin, isFromVisitorsMachine, WebSocketConnection } from './websocket.js'

/** Which games a match server hosts, and on what terms. */
export type MatchServerOptions = {
  readonly games: readonly Rules[]
  /** Begins every match id, so that a proxy can route by it: up to 20 letters and digits, `m` by default. */
  readonly name?: string
  /** Other sites whose pages may play here, such as `https://games.example`. */
  readonly origins?: readonly string[]
  readonly limits?: Partial<Limits>
  /** By default, one line for each event on standard output. */
  readonly log?: Log
  /** Is given the recording of each match as it ends. */
  readonly onFinish?: (recording: MatchRecording) => void
  /** For tests. By default each match gets 53 secret bits, far too many to try against the throws seen. */
  readonly newSeed?: () => number
}

/** A server from `node:http` or `node:net`, described so that our types do not need Node's. */
type NodeServer = { readonly listening: boolean; close(): unknown }

/** A referee for any number of matches. It listens on nothing until it is attached to a server. */
export interface MatchServer {
  /** Answers WebSockets at `…/match/GAME` and `…/together` on an HTTP server, and leaves others to their own listeners. */
  attach(server: NodeServer): void
  /** Speaks the original dice protocol on a TCP server. Its games must include `diceRules`. */
  attachDicePort(server: NodeServer): void
  counts(): { readonly connections: number; readonly matches: number }
  /** Tells every player that play has stopped, and closes their connections. */
  close(): Promise<void>
}

const millisecondsToSayGoodbye = 1500

const secretSeed = (): number => Number(randomBytes(8).readBigUInt64BE() >> 11n)

/**
 * Makes a match server for some games, to attach to servers of your own. `serve` does both for you.
 * @example const matches = createMatchServer({ games: [] })
 */
export function createMatchServer(options: MatchServerOptions): MatchServer {
  const { games, name = 'm', log = logToStdout, newSeed = secretSeed, onFinish = () => {} } = options
  const origins = (options.origins ?? []).map(originOf)
  checkNames(name, games)
  const limits = { ...defaultLimits, ...options.limits }
  const context = { limits, playerCount: new ConnectionCount(limits), log, newSeed, onFinish }
  const lobby = new Lobby(context, name)
  const relay = new Relay(context, name)
  const webSockets = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: limits.messageBytes })

  // Refused clients linger while they are told why, and must not pile up.
  const admit = socketLimiter(limits)
  const sockets = new Set<Socket>()
  let onEmpty = (): void => {}

  function track(socket: Socket): boolean {
    if (!admit(socket)) return false
    sockets.add(socket)
    socket.on('close', () => {
      sockets.delete(socket)
      if (sockets.size === 0) onEmpty()
    })
    return true
  }

  function refuseUpgrade(socket: Socket, status: number, reason: string): void {
    log('refused', { address: socket.remoteAddress ?? null, reason })
    socket.on('error', () => socket.destroy())
    const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Type: text/plain`
    socket.end(`${head}\r\n\r\n${reason}\n`, () => socket.destroy())
  }

  function upgrade(server: EventEmitter, request: IncomingMessage, socket: Socket, head: Buffer): void {
    const wanted = /^[^?]*\/match\/([\w-]+)(\?|$)/.exec(request.url ?? '')?.[1]
    const isForRelay = wanted === undefined && request.url?.split('?')[0]?.endsWith(`/${relayPath}`) === true
    if (wanted === undefined && !isForRelay && server.listenerCount('upgrade') > 1) return
    const rules = games.find((game) => game.name === wanted)
    if (!rules && !isForRelay) return refuseUpgrade(socket, 404, 'No game is served at this address.')
    if (!isAllowedOrigin(request, origins) && !(isForRelay && isFromVisitorsMachine(request))) {
      const reason = `Pages from ${request.headers.origin} may not play here unless it is listed as an origin.`
      return refuseUpgrade(socket, 403, reason)
    }
    if (!track(socket)) return
    const address = addressOf(socket)
    const accept = (webSocket: WebSocket): unknown =>
      rules
        ? new WebSocketConnection(webSocket, address, lobby, rules)
        : relay.accept(lobby.newConnectionId(), webSocket, address)
    webSockets.handleUpgrade(request, socket, head, accept)
  }

  return {
    attach(server: Server) {
      server.on('upgrade', (request, socket, head) => upgrade(server, request, socket, head))
    },
    attachDicePort(server: Server) {
      if (!games.includes(diceRules)) throw new Error('The dice port needs diceRules among the games; add it.')
      server.on('connection', (socket) => track(socket) && new DicePortConnection(socket, lobby))
    },
    counts: () => ({
      connections: lobby.counts.connections + relay.counts.connections,
      matches: lobby.counts.matches + relay.counts.matches,
    }),
    async close() {
      lobby.close()
      relay.close()
      const deadline = setTimeout(() => sockets.forEach((socket) => socket.destroy()), millisecondsToSayGoodbye)
      if (sockets.size > 0) await new Promise<void>((resolve) => (onEmpty = resolve))
      clearTimeout(deadline)
    },
  }
}

function checkNames(name: string, games: readonly Rules[]): void {
  if (!/^[a-z\d]{1,20}$/i.test(name)) throw new Error('A server’s name must be 1 to 20 letters and digits.')
  for (const game of games) {
    if (!/^[\w-]+$/.test(game.name))
      throw new Error(`"${game.name}" cannot name a game; use letters, digits and hyphens.`)
    if (games.some((other) => other !== game && other.name === game.name)) {
      throw new Error(`Two games are called ${game.name}; rename one.`)
    }
  }
}

function originOf(address: string): string {
  const origin = URL.canParse(address) ? new URL(address).origin : 'null'
  if (origin === 'null') throw new Error(`"${address}" is not an origin; write it like https://games.example.`)
  return origin
}
