import type { IncomingMessage } from 'node:http'
import { isIP } from 'node:net'
import * as E from 'fp-ts/lib/Either.js'
import { decode } from 'sheen'
import type { WebSocket } from 'ws'
import type { Rules } from '../rules.js'
import { clientMessage, protocol, type ClientMessage, type ServerMessage } from '../wire.js'
import type { Connection } from './connection.js'
import { isThisMachine, RateMeter } from './limits.js'
import type { Lobby } from './lobby.js'

/** A connection that speaks JSON over a WebSocket. */
export class WebSocketConnection implements Connection {
  readonly canResume = true
  readonly id: number
  private readonly rate: RateMeter
  private answeredPing = true

  constructor(
    private readonly socket: WebSocket,
    readonly address: string,
    private readonly lobby: Lobby,
    rules: Rules,
  ) {
    const { limits } = lobby.context
    this.id = lobby.newConnectionId()
    this.rate = new RateMeter(limits.messagesPerTenSeconds)
    const pings = setInterval(() => this.checkPing(), limits.pingSeconds * 1000)
    socket.on('message', (data, isBinary) => this.receive(isBinary ? undefined : data.toString()))
    socket.on('ping', () => this.isWithinRate())
    socket.on('pong', () => (this.answeredPing = this.isWithinRate()))
    // `ws` reports a message that is too large, or a broken frame, as an error, and closes the socket itself.
    socket.on('error', (error) => lobby.refuse(this, error.message))
    socket.on('close', () => {
      clearInterval(pings)
      lobby.disconnect(this)
    })
    this.send({ kind: 'hello', protocol, version: rules.version })
    lobby.connect(this, rules)
  }

  send(message: ServerMessage): void {
    if (!this.isOpen) return
    const { limits, log } = this.lobby.context
    if (this.socket.bufferedAmount <= limits.unsentBytes) return this.socket.send(JSON.stringify(message))
    log('refused', { client: this.id, reason: `More than ${limits.unsentBytes} bytes of output were left unread.` })
    this.socket.terminate()
  }

  close(reason: string): void {
    this.send({ kind: 'goodbye', reason })
    this.socket.close(1000)
  }

  private get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN
  }

  private receive(text: string | undefined): void {
    if (!this.isWithinRate() || !this.isOpen) return
    const message = text === undefined ? E.left('Send messages as text, not as binary data.') : parseMessage(text)
    if (E.isRight(message)) this.lobby.receive(this, message.right)
    else this.lobby.refuse(this, message.left)
  }

  private isWithinRate(): boolean {
    const refusal = this.rate.refusal()
    if (refusal === undefined) return true
    // A client that floods on after it has been told is not read any further.
    if (this.isOpen) this.lobby.refuse(this, refusal)
    else this.socket.pause()
    return false
  }

  private checkPing(): void {
    if (!this.answeredPing) return this.socket.terminate()
    this.answeredPing = false
    this.socket.ping()
  }
}

/** A client's message, or what is wrong with it. */
export function parseMessage(text: string): E.Either<string, ClientMessage> {
  try {
    return decode(clientMessage, 'The message', JSON.parse(text))
  } catch {
    return E.left('The message is not JSON.')
  }
}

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
