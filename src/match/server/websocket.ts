import type { IncomingMessage } from 'node:http'
import { isIP } from 'node:net'
import * as E from 'fp-ts/lib/Either.js'
import { decode } from 'sheen'
import type { WebSocket } from 'ws'
import type { Rules } from '../rules.js'
import { clientMessage, protocol, type ClientMessage, type ServerMessage } from '../wire.js'
import type { Connection } from './connection.js'
import { GuardedSocket, parseJson } from './guarded-socket.js'
import { isThisMachine } from './limits.js'
import type { Lobby } from './lobby.js'

/** A connection that speaks JSON over a WebSocket. */
export class WebSocketConnection implements Connection {
  readonly canResume = true
  readonly id: number
  private readonly socket: GuardedSocket

  constructor(
    socket: WebSocket,
    readonly address: string,
    lobby: Lobby,
    rules: Rules,
  ) {
    const { limits, log } = lobby.context
    this.id = lobby.newConnectionId()
    this.socket = new GuardedSocket(socket, limits, {
      onText: (text) => {
        const message = parseMessage(text)
        if (E.isRight(message)) lobby.receive(this, message.right)
        else lobby.refuse(this, message.left)
      },
      onFault: (reason) => lobby.refuse(this, reason),
      onCutOff: (reason) => log('refused', { client: this.id, reason }),
      onClose: () => lobby.disconnect(this),
    })
    this.send({ kind: 'hello', protocol, version: rules.version })
    lobby.connect(this, rules)
  }

  send(message: ServerMessage): void {
    this.socket.send(JSON.stringify(message))
  }

  close(reason: string): void {
    this.send({ kind: 'goodbye', reason })
    this.socket.close()
  }
}

/** A client's message, or what is wrong with it. */
export const parseMessage = (text: string): E.Either<string, ClientMessage> =>
  E.flatMap(parseJson(text), (json) => decode(clientMessage, 'The message', json))

/**
 * Whether the page that opened a WebSocket may play here: it must come from this server, or from a listed origin.
 * Only browsers send an origin, and only they act for a page that their user may not trust.
 */
export function isAllowedOrigin({ headers, socket }: IncomingMessage, listed: readonly string[]): boolean {
  if (headers.origin === undefined || listed.includes(headers.origin)) return true
  if (!URL.canParse(headers.origin)) return false
  const { host, hostname } = new URL(headers.origin)
  if (host !== headers.host?.toLowerCase()) return false
  // Any site can point its own name at 127.0.0.1, so on loopback a matching name proves nothing.
  const isLocalName = /(^|\.)localhost$/.test(hostname) || isIP(hostname.replace(/^\[|\]$/g, '')) !== 0
  return isLocalName || !isThisMachine(socket.localAddress ?? '')
}

/** Whether a page came from its own visitor's machine, as a project's does while it is being written. */
export const isFromVisitorsMachine = ({ headers: { origin = '' } }: IncomingMessage): boolean =>
  /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/.test(origin)
