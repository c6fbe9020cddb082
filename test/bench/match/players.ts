// Players of dice for each server's protocol. Each keeps its own score from the dice that it sees.

import type { DiceView } from 'sheen/dice'
import { LightSocket } from './light-socket.js'

/** What all the players of one trial share. */
export class Tally {
  readonly latencies: number[] = []
  /** Each finished match's `recording` message. */
  readonly recordings: string[] = []
  /** These three count each match twice, once for each player. */
  begun = 0
  finished = 0
  misjudged = 0
  dropped = 0
  /** Throws that are due while others are still connecting. Undefined once play has begun. */
  held: (() => void)[] | undefined = []
  isTiming = false
  isWindingDown = false
}

export class Player {
  private points = [0, 0]
  private moves = -1
  private sentAt: number | undefined
  private hasLeft = false

  constructor(
    private readonly socket: LightSocket,
    private readonly tally: Tally,
  ) {
    socket.onClose = () => {
      if (!this.hasLeft) tally.dropped++
    }
  }

  /** Takes in a position. A turn comes every other move and is taken in half a second on average: one move a second. */
  see(moves: number, view: DiceView, winner: number | undefined, throwText: string | undefined): void {
    const { tally } = this
    if (moves === this.moves) return
    if (this.sentAt !== undefined && tally.isTiming) tally.latencies.push(performance.now() - this.sentAt)
    this.sentAt = undefined
    this.moves = moves
    if (moves === 0) {
      this.points = [0, 0]
      tally.begun++
    } else if (view.thrown === null) {
      const [a, b] = view.lastRound!.dice
      if (a !== b) this.points[a > b ? 0 : 1]!++
    }
    if (winner !== undefined) {
      tally.finished++
      if (this.points[winner] !== 5 || this.points.join() !== view.points.join()) tally.misjudged++
    } else if (throwText !== undefined) {
      const act = (): void => this.throw(throwText)
      if (tally.held) tally.held.push(act)
      else setTimeout(act, 250 + Math.floor(Math.random() * 500))
    }
  }

  leave(farewell: string): void {
    this.hasLeft = true
    this.socket.send(farewell)
    this.socket.close()
  }

  private throw(text: string): void {
    this.sentAt = performance.now()
    this.socket.send(text)
  }
}

/** Connects one player, and gives back a way to make it leave. */
export type Joiner = (port: number, index: number, tally: Tally) => Promise<() => void>

const aThrow = '{"kind":"move","move":"throw"}'

export const joinSheen: Joiner = async (port, index, tally) => {
  const socket = new LightSocket(port, '/match/dice?want=queue')
  const player = new Player(socket, tally)
  let seat = 0
  let hasAsked = false
  socket.onText = (text) => {
    const { kind, table, moves, turn, view } = JSON.parse(text)
    if (kind === 'moved') return player.see(moves, view, undefined, turn === seat ? aThrow : undefined)
    if (kind === 'recording' && seat === 0) tally.recordings.push(text)
    if (kind !== 'table') return
    seat = table.seat
    player.see(table.moves, table.view, table.ending?.winner, table.turn === seat ? aThrow : undefined)
    if (table.ending && !hasAsked && !tally.isWindingDown) socket.send('{"kind":"rematch"}')
    hasAsked = table.ending !== null
  }
  await socket.opened
  socket.send(JSON.stringify({ kind: 'queue', nick: `Player ${index}` }))
  return () => player.leave('{"kind":"leave"}')
}

/** For each pair, whether it goes on to each next match. Whichever player asks first decides for both. */
const goesOn = new Map<string, boolean>()

/** Speaks Socket.IO's framing directly, so that both servers face an equally light client. */
export const joinBoardgameIo: Joiner = async (port, index, tally) => {
  const socket = new LightSocket(port, '/socket.io/?EIO=4&transport=websocket')
  const player = new Player(socket, tally)
  const playerID = String(index % 2)
  const packet = (...parts: unknown[]): string => `42/dice,${JSON.stringify(parts)}`
  let round = 0
  const matchID = (): string => `${port}-${Math.floor(index / 2)}-${round}`
  const enter = (): void => socket.send(packet('sync', matchID(), playerID, undefined, 2))
  socket.onText = (text) => {
    if (text.startsWith('0')) return socket.send('40/dice,')
    if (text === '2') return socket.send('3')
    if (text.startsWith('40')) return enter()
    const [event, id, payload] = JSON.parse(text.slice('42/dice,'.length))
    if ((event !== 'sync' && event !== 'update') || id !== matchID()) return
    const { G, ctx, _stateID } = event === 'sync' ? payload.state : payload
    const action = { type: 'MAKE_MOVE', payload: { type: 'throw', args: [], playerID } }
    const throwText = ctx.currentPlayer === playerID ? packet('update', action, _stateID, id, playerID) : undefined
    player.see(_stateID, G, ctx.gameover?.winner, throwText)
    if (!ctx.gameover) return
    if (!goesOn.has(id)) goesOn.set(id, !tally.isWindingDown)
    round++
    if (goesOn.get(id)) enter()
  }
  await socket.opened
  return () => player.leave('41/dice,')
}
