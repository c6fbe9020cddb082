import type { Socket } from 'node:net'
import { diceRules, type DiceView } from 'sheen/dice'
import { afterMove, type ServerMessage, type Table } from '../wire.js'
import type { Connection } from './connection.js'
import { cutShort, linesFor, splitLines } from './dice-lines.js'
import { addressOf, RateMeter } from './limits.js'
import type { Lobby } from './lobby.js'

/** A connection that speaks the original dice protocol over TCP. It shares the queue with players in browsers. */
export class DicePortConnection implements Connection {
  readonly canResume = false
  readonly id: number
  readonly address: string
  private readonly rate: RateMeter
  private unfinishedLine: Buffer = Buffer.alloc(0)
  private hasNickname = false
  private pendingThrows = 0
  private bytesAfterEnd = 0
  private table?: Table<DiceView>

  constructor(
    private readonly socket: Socket,
    private readonly lobby: Lobby,
  ) {
    this.id = lobby.newConnectionId()
    this.address = addressOf(socket)
    this.rate = new RateMeter(lobby.context.limits.messagesPerTenSeconds)
    socket.setNoDelay(true)
    socket.setKeepAlive(true, lobby.context.limits.pingSeconds * 1000)
    socket.on('data', (packet) => this.receive(packet))
    for (const event of ['end', 'error', 'close']) socket.on(event, () => lobby.disconnect(this))
    this.write(['1'])
    lobby.connect(this, diceRules)
  }

  send(message: ServerMessage): void {
    if (message.kind !== 'table' && message.kind !== 'moved') return
    // This client only ever sits at a table of dice.
    const table = (message.kind === 'table' ? message.table : afterMove(message, this.table!)) as Table<DiceView>
    this.write(linesFor(table, this.table))
    this.table = table
    if (table.ending) this.end()
    // Later, so that the other player hears of this move before the next is made.
    queueMicrotask(() => (table.ending ? this.lobby.receive(this, { kind: 'leave' }) : this.throwIfDue()))
  }

  close(reason: string): void {
    this.write(cutShort(this.table, reason))
    this.end()
  }

  /**
   * Closes our half only. The original client may still be waiting for Enter, and if its throw met a closed socket,
   * the reset could wipe out the lines that tell it the result.
   */
  private end(): void {
    if (!this.socket.writable) return
    this.socket.end()
    const linger = setTimeout(() => this.socket.destroy(), this.lobby.context.limits.graceSeconds * 1000)
    this.socket.once('close', () => clearTimeout(linger))
  }

  private write(lines: readonly string[]): void {
    if (lines.length === 0 || !this.socket.writable) return
    if (this.socket.writableLength > this.lobby.context.limits.unsentBytes) this.socket.destroy()
    else this.socket.write(`${lines.join('\n')}\n`)
  }

  private receive(packet: Buffer): void {
    const { lineBytes, unsentBytes } = this.lobby.context.limits
    if (!this.socket.writable) {
      this.bytesAfterEnd += packet.length
      if (this.bytesAfterEnd > unsentBytes) this.socket.destroy()
      return
    }
    const { lines, rest, tooLong } = splitLines(Buffer.concat([this.unfinishedLine, packet]), lineBytes)
    this.unfinishedLine = rest
    for (const line of lines) {
      this.takeLine(line)
      if (!this.socket.writable) return
    }
    if (tooLong) this.lobby.refuse(this, `A line can have at most ${lineBytes} bytes.`)
  }

  /** The first line is the nickname. Every later one is a throw, whatever it says and however early it comes. */
  private takeLine(line: string): void {
    const refusal = this.rate.refusal()
    if (refusal) return this.lobby.refuse(this, refusal)
    if (!this.hasNickname) {
      this.hasNickname = true
      return this.lobby.receive(this, { kind: 'queue', nick: line })
    }
    const { earlyThrows } = this.lobby.context.limits
    if (++this.pendingThrows > earlyThrows) this.lobby.refuse(this, `At most ${earlyThrows} throws can be sent early.`)
    else this.throwIfDue()
  }

  private throwIfDue(): void {
    if (this.pendingThrows === 0 || !this.table || this.table.turn !== this.table.seat) return
    this.pendingThrows--
    this.lobby.receive(this, { kind: 'move', move: 'throw' })
  }
}
