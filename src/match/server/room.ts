import { randomBytes, timingSafeEqual } from 'node:crypto'
import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import { decode, type Json } from 'sheen'
import { mostMoves, type MatchRecording } from '../recording.js'
import { otherSeat, playMove, withSeat, type Pair, type Rules, type Seat } from '../rules.js'
import type { Ending, Presence } from '../wire.js'
import type { Connection, ServerContext } from './connection.js'

type Player = {
  readonly nick: string
  readonly token: string
  presence: Presence
  connection?: Connection
  /** Set while the player is away. The seat still counts against the address, so dropping dodges no limit. */
  absence?: { readonly address: string; timer?: NodeJS.Timeout }
}

type Match = { readonly seed: number; readonly moves: Json[]; state: unknown; ending: Ending | null }

const seats: Pair<Seat> = [0, 1]

/** Two seats, and the matches played between them. It is the only place where a server runs a game's rules. */
export class Room {
  private readonly players: Player[] = []
  private match?: Match
  private wins: Pair<number> = [0, 0]
  private clock: NodeJS.Timeout

  constructor(
    readonly id: string,
    readonly rules: Rules,
    readonly isPrivate: boolean,
    private readonly context: ServerContext,
    private readonly onClose: () => void,
  ) {
    const { waitingSeconds } = context.limits
    this.clock = setTimeout(() => this.close('No opponent came in time; try again.'), waitingSeconds * 1000)
  }

  get isFull(): boolean {
    return this.players.length === 2
  }

  /** Gives a client the next seat. The match begins when both are taken. */
  sit(connection: Connection, nick: string): void {
    const player: Player = { nick, token: randomBytes(18).toString('base64url'), presence: 'here', connection }
    this.players.push(player)
    this.context.log('seated', { client: connection.id, match: this.id, game: this.rules.name, nick })
    connection.send({ kind: 'seated', match: this.id, token: player.token, private: this.isPrivate })
    if (!this.isFull) return
    if (this.players[0]!.absence) this.awaitReturn(0)
    this.guarded(() => this.begin())
  }

  /** Gives a seat back to whoever knows its token, and says whether anyone did. */
  resume(connection: Connection, token: string): boolean {
    const player = this.players.find((one) => one.presence !== 'gone' && isSameSecret(one.token, token))
    if (!player) return false
    player.connection?.close('Your seat was taken up in another window.')
    this.endAbsence(player)
    player.connection = connection
    player.presence = 'here'
    this.context.log('resumed', { client: connection.id, match: this.id })
    connection.send({ kind: 'seated', match: this.id, token, private: this.isPrivate })
    this.guarded(() => {
      if (this.match?.ending)
        connection.send({ kind: 'recording', recording: this.recording(this.match, this.match.ending) })
      this.showTable()
    })
    return true
  }

  move(connection: Connection, data: unknown): void {
    const { rules, match } = this
    const seat = this.seatOf(connection)
    if (seat === undefined) return
    if (!match || match.ending) return connection.send({ kind: 'refused', reason: 'No match is being played.' })
    this.guarded(() => {
      const move = decode(rules.moveCodec, 'The move', data)
      if (E.isLeft(move)) return connection.send({ kind: 'refused', reason: move.left })
      const next = playMove(rules, seat, move.right, match.state)
      if (E.isLeft(next)) return connection.send({ kind: 'refused', reason: next.left })
      match.state = next.right
      match.moves.push(move.right)
      this.context.log('moved', { match: this.id, seat, number: match.moves.length })
      this.judge(match)
    })
  }

  askForRematch(connection: Connection): void {
    const seat = this.seatOf(connection)
    if (seat === undefined) return
    if (!this.match?.ending) return connection.send({ kind: 'refused', reason: 'Finish this match first.' })
    if (this.players[seat]!.presence === 'ready') return
    this.players[seat]!.presence = 'ready'
    this.guarded(() => (this.players.every(({ presence }) => presence === 'ready') ? this.begin() : this.showTable()))
  }

  /** The client has gone for good. */
  leave(connection: Connection): void {
    const seat = this.seatOf(connection)
    if (seat !== undefined) this.vacate(seat)
  }

  /** The client's connection has closed. Its seat is kept for a while if it could come back. */
  drop(connection: Connection): void {
    const seat = this.seatOf(connection)
    if (seat === undefined) return
    // Nobody should be paired from the queue with a player who is not there.
    if (!connection.canResume || !(this.isFull || this.isPrivate)) return this.vacate(seat)
    const player = this.players[seat]!
    player.connection = undefined
    player.presence = 'away'
    player.absence = { address: connection.address }
    this.context.playerCount.add(connection.address)
    // A host who is away sending the invitation keeps nobody waiting yet.
    if (this.isFull) this.awaitReturn(seat)
    this.guarded(() => this.showTable())
  }

  /** Closes every connection. A match that was still on has no result. */
  close(reason: string): void {
    clearTimeout(this.clock)
    for (const player of this.players) {
      this.endAbsence(player)
      player.connection?.close(reason)
      player.connection = undefined
    }
    this.context.log('closed', { match: this.id, reason })
    this.onClose()
  }

  private begin(): void {
    const seed = this.context.newSeed()
    this.match = { seed, moves: [], state: this.rules.start(seed), ending: null }
    for (const player of this.players) if (player.presence === 'ready') player.presence = 'here'
    clearTimeout(this.clock)
    this.clock = setTimeout(() => this.guarded(() => this.timeOut()), this.context.limits.turnSeconds * 1000)
    this.context.log('began', { match: this.id })
    this.judge(this.match)
  }

  private judge(match: Match): void {
    const result = this.rules.result(match.state)
    if (O.isSome(result)) return this.finish(match, { winner: result.value.winner, by: 'play' })
    if (match.moves.length >= mostMoves) return this.close(`The match was stopped after ${mostMoves} moves.`)
    this.clock.refresh()
    if (match.moves.length === 0) this.showTable()
    else this.showMove(match)
  }

  private finish(match: Match, ending: Ending): void {
    match.ending = ending
    if (ending.winner !== null) this.wins = withSeat(ending.winner, this.wins[ending.winner] + 1, this.wins)
    this.clock.refresh()
    this.context.log('ended', { match: this.id, ...ending, moves: match.moves.length })
    // The seed is no secret now, since a rematch gets a new one.
    const recording = this.recording(match, ending)
    for (const { connection } of this.players) connection?.send({ kind: 'recording', recording })
    this.showTable()
    this.context.onFinish(recording)
  }

  private timeOut(): void {
    if (!this.match || this.match.ending) return this.close('The match is over, and there was no rematch.')
    this.finish(this.match, { winner: otherSeat(this.rules.turn(this.match.state)), by: 'timeout' })
  }

  private vacate(seat: Seat): void {
    const player = this.players[seat]!
    this.endAbsence(player)
    player.connection = undefined
    player.presence = 'gone'
    if (this.players.every(({ presence }) => presence === 'gone')) return this.close('Everyone has left.')
    this.guarded(() => {
      if (this.match && !this.match.ending) this.finish(this.match, { winner: otherSeat(seat), by: 'leaving' })
      else this.showTable()
    })
  }

  private awaitReturn(seat: Seat): void {
    this.context.log('away', { match: this.id, seat })
    this.players[seat]!.absence!.timer = setTimeout(() => this.vacate(seat), this.context.limits.graceSeconds * 1000)
  }

  private endAbsence(player: Player): void {
    if (!player.absence) return
    clearTimeout(player.absence.timer)
    this.context.playerCount.remove(player.absence.address)
    player.absence = undefined
  }

  private showTable(): void {
    if (!this.match) return
    const { state, ending, moves } = this.match
    const players = this.both('nick')
    const presence = this.both('presence')
    const turn = ending ? null : this.rules.turn(state)
    for (const seat of seats) {
      const view = this.rules.view(seat, state)
      const table = { seat, players, presence, wins: this.wins, moves: moves.length, turn, ending, view }
      this.players[seat]!.connection?.send({ kind: 'table', table })
    }
  }

  private showMove({ state, moves }: Match): void {
    const turn = this.rules.turn(state)
    for (const seat of seats) {
      const view = this.rules.view(seat, state)
      this.players[seat]!.connection?.send({ kind: 'moved', moves: moves.length, turn, view })
    }
  }

  private recording({ seed, moves }: Match, ending: Ending): MatchRecording {
    const { name, version } = this.rules
    return { format: 1, game: name, version, seed, players: this.both('nick'), moves, ending }
  }

  private both<Key extends keyof Player>(key: Key): Pair<Player[Key]> {
    return [this.players[0]![key], this.players[1]![key]]
  }

  private seatOf(connection: Connection): Seat | undefined {
    return seats.find((seat) => this.players[seat]?.connection === connection)
  }

  /** Rules are anyone's code. If they throw, this match ends and every other goes on. */
  private guarded(work: () => void): void {
    try {
      work()
    } catch (error) {
      const cause = error instanceof Error ? error.message : 'Something that is not an Error was thrown.'
      this.context.log('fault', { match: this.id, seed: this.match?.seed ?? null, error: cause })
      this.close('The rules of this game went wrong, so the match has been stopped.')
    }
  }
}

function isSameSecret(known: string, offered: string): boolean {
  const a = Buffer.from(known)
  const b = Buffer.from(offered)
  return a.length === b.length && timingSafeEqual(a, b)
}
