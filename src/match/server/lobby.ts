import { randomBytes } from 'node:crypto'
import * as E from 'fp-ts/lib/Either.js'
import type { Rules } from '../rules.js'
import { checkNickname, type ClientMessage } from '../wire.js'
import { sendAway, type Guest, type House } from './guest.js'
import { Room } from './room.js'

/** A guest has a `greeting` timer until it has a `room`. */
type Visit = { readonly rules: Rules; greeting?: NodeJS.Timeout; room?: Room }

const stopping = 'The server is shutting down, so play has stopped.'
const noSuchMatch = 'That match is over, or its server has restarted; start a new one.'

/** Lets clients in, finds each a room and passes on what they say. It knows nothing of sockets. */
export class Lobby {
  private readonly visits = new Map<Guest, Visit>()
  private readonly rooms = new Map<string, Room>()
  /** For each game, the public room that has one player in it. */
  private readonly queues = new Map<Rules, Room>()
  private lastGuestId = 0
  private isClosed = false

  /** Every match id begins with `name`, so that a proxy can tell which server holds it. */
  constructor(
    readonly house: House,
    private readonly name: string,
  ) {}

  get counts(): { readonly connections: number; readonly matches: number } {
    return { connections: this.visits.size, matches: this.rooms.size }
  }

  newGuestId(): number {
    return ++this.lastGuestId
  }

  arrive(guest: Guest, rules: Rules): void {
    const { headcount, limits, log } = this.house
    log('connected', { client: guest.id, address: guest.address, game: rules.name })
    const refusal = this.isClosed ? stopping : headcount.refusal(guest.address)
    if (refusal) return this.refuse(guest, refusal)
    headcount.add(guest.address)
    const silence = `You did not ask for a match within ${limits.greetingSeconds} seconds.`
    const greeting = setTimeout(() => this.refuse(guest, silence), limits.greetingSeconds * 1000)
    this.visits.set(guest, { rules, greeting })
  }

  hear(guest: Guest, message: ClientMessage): void {
    const visit = this.visits.get(guest)
    if (!visit) return
    if (message.kind === 'leave') return this.showOut(guest, 'You have left.')
    if (!visit.room) return this.findRoom(guest, visit, message)
    if (message.kind === 'move') return visit.room.move(guest, message.move)
    if (message.kind === 'rematch') return visit.room.askForRematch(guest)
    guest.send({ kind: 'refused', reason: 'You already have a seat; leave it first.' })
  }

  /** Sends away a client that has broken a rule or a limit. It forfeits any match that it was in. */
  refuse(guest: Guest, reason: string): void {
    this.house.log('refused', { client: guest.id, reason })
    this.showOut(guest, reason)
  }

  /** The client's connection has closed. */
  depart(guest: Guest): void {
    if (this.visits.has(guest)) this.house.log('disconnected', { client: guest.id })
    this.forget(guest)?.drop(guest)
  }

  close(): void {
    this.isClosed = true
    for (const room of this.rooms.values()) room.close(stopping)
    for (const [guest, visit] of this.visits) if (!visit.room) this.showOut(guest, stopping)
  }

  private showOut(guest: Guest, reason: string): void {
    sendAway(guest, reason)
    this.forget(guest)?.leave(guest)
  }

  private forget(guest: Guest): Room | undefined {
    const visit = this.visits.get(guest)
    if (!visit) return undefined
    this.visits.delete(guest)
    clearTimeout(visit.greeting)
    this.house.headcount.remove(guest.address)
    return visit.room
  }

  private findRoom(guest: Guest, visit: Visit, message: ClientMessage): void {
    const room = this.seat(guest, visit.rules, message)
    if (E.isLeft(room)) return this.refuse(guest, room.left)
    clearTimeout(visit.greeting)
    visit.greeting = undefined
    visit.room = room.right
  }

  private seat(guest: Guest, rules: Rules, message: ClientMessage): E.Either<string, Room> {
    const sitIn = (nick: string, choose: () => Room): E.Either<string, Room> =>
      E.map((checked: string) => {
        const room = choose()
        room.sit(guest, checked)
        return room
      })(checkNickname(nick))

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
        return room?.rules === rules && room.resume(guest, message.token) ? E.right(room) : E.left(noSuchMatch)
      }
      default:
        return E.left('Ask for a match first.')
    }
  }

  private nextInQueue(rules: Rules): Room {
    const room = this.queues.get(rules) ?? this.open(rules, false)
    if (!this.queues.delete(rules)) this.queues.set(rules, room)
    return room
  }

  private open(rules: Rules, isPrivate: boolean): Room {
    const room = new Room(`${this.name}-${randomBytes(8).toString('hex')}`, rules, isPrivate, this.house, this.onClose)
    this.rooms.set(room.id, room)
    return room
  }

  private readonly onClose = (room: Room): void => {
    this.rooms.delete(room.id)
    if (this.queues.get(room.rules) === room) this.queues.delete(room.rules)
  }
}
