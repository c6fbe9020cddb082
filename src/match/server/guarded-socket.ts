import * as E from 'fp-ts/lib/Either.js'
import type { WebSocket } from 'ws'
import { RateMeter, type Limits } from './limits.js'

/** What a socket's owner hears of it. After `onFault`, the owner says goodbye and closes it. */
type SocketListener = {
  onText(text: string): void
  onFault(reason: string): void
  /** The client has been cut off with no goodbye, as it reads nothing. */
  onCutOff(reason: string): void
  onClose(): void
}

/** A WebSocket that carries text, and holds its client to the limits on rate, silence and unread output. */
export class GuardedSocket {
  private readonly rate: RateMeter
  private answeredPing = true
  private extraBytes = 0

  constructor(
    private readonly socket: WebSocket,
    private readonly limits: Limits,
    private readonly listener: SocketListener,
  ) {
    this.rate = new RateMeter(limits.messagesPerTenSeconds)
    const pings = setInterval(() => this.checkPing(), limits.pingSeconds * 1000)
    socket.on('message', (data, isBinary) => this.receive(isBinary ? undefined : data.toString()))
    socket.on('ping', () => this.isWithinRate())
    socket.on('pong', () => (this.answeredPing = this.isWithinRate()))
    // `ws` reports a message that is too large, or a broken frame, as an error, and closes the socket itself.
    socket.on('error', (error) => listener.onFault(error.message))
    socket.on('close', () => {
      clearInterval(pings)
      listener.onClose()
    })
  }

  /** A large message may take a while to read, so it does not count as unread output. */
  send(text: string, { isLarge = false } = {}): void {
    if (isLarge) this.extraBytes = Buffer.byteLength(text)
    if (!this.isOpen) return
    const { unsentBytes } = this.limits
    if (this.socket.bufferedAmount <= unsentBytes + this.extraBytes) return this.socket.send(text)
    this.listener.onCutOff(`More than ${unsentBytes} bytes of output were left unread.`)
    this.socket.terminate()
  }

  close(): void {
    this.socket.close(1000)
  }

  private get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN
  }

  private receive(text: string | undefined): void {
    if (!this.isWithinRate() || !this.isOpen) return
    if (text === undefined) this.listener.onFault('Send messages as text, not as binary data.')
    else this.listener.onText(text)
  }

  private isWithinRate(): boolean {
    const refusal = this.rate.refusal()
    if (refusal === undefined) return true
    // A client that floods on after it has been told is not read any further.
    if (this.isOpen) this.listener.onFault(refusal)
    else this.socket.pause()
    return false
  }

  private checkPing(): void {
    if (!this.answeredPing) return this.socket.terminate()
    this.answeredPing = false
    this.socket.ping()
  }
}

export const parseJson = (text: string): E.Either<string, unknown> =>
  E.tryCatch(
    (): unknown => JSON.parse(text),
    () => 'The message is not JSON.',
  )
