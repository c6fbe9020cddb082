import { randomBytes } from 'node:crypto'
import * as E from 'fp-ts/lib/Either.js'
import type { Rules } from '../rules.js'
import { checkNickname, type ClientMessage } from '../wire.js'
import type { Connection, ServerContext } from './connection.js'
import { Room } from './room.js'

/** What the lobby knows of one client. Its `greeting` timer runs until it has a `room`. */
type Session = { readonly rules: Rules; readonly greeting: NodeJS.Timeout; room?: Room }

export const stopping = 'The server is shutting down, so play has stopped.'
const noSuchMatch = 'That match is over, or its server has restarted; start a new one.'

/** Lets clients in, finds each a room and passes on what they say. It knows nothing of sockets. */
export class Lobby {
  private readonly sessions = new Map<Connection, Session>()
  private readonly rooms = new Map<string, Room>()
  /** For each game, the public room that has one player in it. */
  private readonly queues = new Map<Rules, Room>()
  private lastConnectionId = 0
  private isClosed = false

  /** Every match id begins with `name`, so that a proxy can tell which server holds it. */
  constructor(
    readonly context: ServerContext,
    private readonly name: string,
  ) {}

  get counts(): { readonly connections: number; readonly matches: number } {
    return { connections: this.sessions.size, matches: this.rooms.size }
  }

  newConnectionId(): number {
    return ++this.lastConnectionId
  }

  connect(connection: Connection, rules: Rules): void {
    const { playerCount, limits, log } = this.context
    log('connected', { client: connection.id, address: connection.address, game: rules.name })
    const refusal = this.isClosed ? stopping : playerCount.refusal(connection.address)
    if (refusal) return this.refuse(connection, refusal)
    playerCount.add(connection.address)
    const silence = `You did not ask for a match within ${limits.greetingSeconds} seconds.`
    const greeting = setTimeout(() => this.refuse(connection, silence), limits.greetingSeconds * 1000)
    this.sessions.set(connection, { rules, greeting })
  }

  receive(connection: Connection, message: ClientMessage): void {
    const session = this.sessions.get(connection)
    if (!session) return
    if (message.kind === 'leave') return this.remove(connection, 'You have left.')
    if (!session.room) return this.takeSeat(connection, session, message)
    if (message.kind === 'move') return session.room.move(connection, message.move)
    if (message.kind === 'rematch') return session.room.askForRematch(connection)
    connection.send({ kind: 'refused', reason: 'You already have a seat; leave it first.' })
  }

  /** Closes the connection of a client that has broken a rule or a limit. It forfeits any match that it was in. */
  refuse(connection: Connection, reason: string): void {
    this.context.log('refused', { client: connection.id, reason })
    this.remove(connection, reason)
  }

  /** The client's connection has closed. */
  disconnect(connection: Connection): void {
    if (this.sessions.has(connection)) this.context.log('disconnected', { client: connection.id })
    this.forget(connection)?.drop(connection)
  }

  close(): void {
    this.isClosed = true
    for (const room of this.rooms.values()) room.close(stopping)
    for (const [connection, session] of this.sessions) if (!session.room) this.remove(connection, stopping)
  }

  private remove(connection: Connection, reason: string): void {
    connection.close(reason)
    this.forget(connection)?.leave(connection)
  }

  private forget(connection: Connection): Room | undefined {
    const session = this.sessions.get(connection)
    if (!session) return undefined
    this.sessions.delete(connection)
    clearTimeout(session.greeting)
    this.context.playerCount.remove(connection.address)
    return session.room
  }

  private takeSeat(connection: Connection, session: Session, message: ClientMessage): void {
    const room = this.findSeat(connection, session.rules, message)
    if (E.isLeft(room)) return this.refuse(connection, room.left)
    clearTimeout(session.greeting)
    session.room = room.right
  }

  private findSeat(connection: Connection, rules: Rules, message: ClientMessage): E.Either<string, Room> {
    // The room is chosen last, so that a refused nickname opens none.
    function sitIn(typed: string, chooseRoom: () => Room): E.Either<string, Room> {
      const nick = checkNickname(typed)
      if (E.isLeft(nick)) return nick
      const room = chooseRoom()
      room.sit(connection, nick.right)
      return E.right(room)
    }

    switch (message.kind) {
      case 'queue':
        return sitIn(message.nick, () => this.nextInQueue(rules))
      case 'host':
        return sitIn(message.nick, () => this.open(rules, true))
      case 'join': {
        const room = this.rooms.get(message.match)
        if (room?.rules !== rules || !room.isPrivate) return E.left(noSuchMatch)
        return room.isFull ? E.left('That match already has two players.') : sitIn(message.nick, () => room)
      }
      case 'resume': {
        const room = this.rooms.get(message.match)
        return room?.rules === rules && room.resume(connection, message.token) ? E.right(room) : E.left(noSuchMatch)
      }
      default:
        return E.left('Ask for a match first.')
    }
  }

  private nextInQueue(rules: Rules): Room {
    const waiting = this.queues.get(rules)
    const room = waiting ?? this.open(rules, false)
    if (waiting) this.queues.delete(rules)
    else this.queues.set(rules, room)
    return room
  }

  private open(rules: Rules, isPrivate: boolean): Room {
    const id = `${this.name}-${randomBytes(8).toString('hex')}`
    const room = new Room(id, rules, isPrivate, this.context, () => {
      this.rooms.delete(id)
      if (this.queues.get(rules) === room) this.queues.delete(rules)
    })
    this.rooms.set(id, room)
    return room
  }
}
