// The server's side of `sheen/together`: sockets, a clock and secrets for the rooms, which are values.

import { randomBytes, randomInt } from 'node:crypto'
import * as E from 'fp-ts/lib/Either.js'
import { range } from 'sheen'
import type { WebSocket } from 'ws'
import { relayPath } from '../../together/names.js'
import { hear, passTime } from '../../together/room/relaying.js'
import { membersOf, newRoom, type Change, type Occasion, type Room } from '../../together/room/room.js'
import { enter, leave } from '../../together/room/seating.js'
import {
  decodeClientMessage,
  framesPerSecond,
  type ClientMessage,
  type Hello,
  type News,
} from '../../together/wire/messages.js'
import type { ServerContext } from './connection.js'
import { GuardedSocket, parseJson } from './guarded-socket.js'
import { stopping } from './lobby.js'
import { Strain } from './strain.js'

/** Where a room is kept. Programs never share one, so its code alone does not name it. */
type Place = {
  readonly code: string
  readonly program: string
  readonly openedAt: number
  room: Room
  emptySince: number | null
}

/** A connection. Its `greeting` timer runs until it has a `place`. */
type Client = {
  readonly socket: GuardedSocket
  readonly address: string
  readonly greeting: NodeJS.Timeout
  place?: Place
}

/** No two of these look or sound alike. */
const codeLetters = 'abcdefghjkmnpqrstuvwxyz23456789'
const millisecondsBetweenRounds = 8

const frameNow = (): number => Math.floor((performance.now() * framesPerSecond) / 1000)

const isEmpty = ({ room }: Place): boolean => membersOf(room).length === 0

export class Relay {
  readonly #placesByCode = new Map<string, Map<string, Place>>()
  readonly #places = new Set<Place>()
  readonly #clients = new Map<number, Client>()
  readonly #strain = new Strain()
  #limits: Occasion['limits']
  #rounds: ReturnType<typeof setInterval> | undefined
  #lastSweep = 0
  #isClosed = false

  constructor(
    private readonly context: ServerContext,
    private readonly name: string,
  ) {
    this.#limits = context.limits
  }

  get counts(): { readonly connections: number; readonly matches: number } {
    return { connections: this.#clients.size, matches: this.#places.size }
  }

  accept(id: number, webSocket: WebSocket, address: string): void {
    const { limits, log, playerCount } = this.context
    const socket = new GuardedSocket(webSocket, limits, {
      onText: (text) => {
        const message = E.flatMap(parseJson(text), decodeClientMessage)
        if (E.isRight(message)) this.#receive(id, message.right)
        else this.#refuse(id, message.left)
      },
      onFault: (reason) => this.#refuse(id, reason),
      onCutOff: (reason) => log('refused', { client: id, reason }),
      onClose: () => this.#remove(id),
    })
    log('connected', { client: id, address, game: relayPath })
    const refusal = this.#isClosed ? stopping : playerCount.refusal(address)
    const silence = `You did not ask for a room within ${limits.greetingSeconds} seconds.`
    const greeting = setTimeout(() => this.#refuse(id, silence), limits.greetingSeconds * 1000)
    this.#clients.set(id, { socket, address, greeting })
    playerCount.add(address)
    if (refusal) this.#refuse(id, refusal)
  }

  close(): void {
    this.#isClosed = true
    for (const id of this.#clients.keys()) this.#sendAway(id, stopping, false)
    for (const place of this.#places) this.#forget(place)
  }

  get #occasion(): Occasion {
    return { now: frameNow(), limits: this.#limits }
  }

  #receive(id: number, message: ClientMessage): void {
    const client = this.#clients.get(id)
    if (!client) return
    const { place } = client
    const occasion = this.#occasion
    if (place) {
      this.#apply(place, hear(occasion, id, message, place.room))
      this.#apply(place, passTime(occasion, this.#strain.spacing, place.room))
    } else if ('kind' in message && message.kind === 'hello') this.#admit(id, client, message)
    else this.#refuse(id, 'Say hello before anything else.')
  }

  #admit(id: number, client: Client, hello: Hello): void {
    const place = this.#placeFor(hello)
    client.place = place
    clearTimeout(client.greeting)
    this.context.log('entered', { client: id, room: place.code, program: hello.program })
    const isCodeShared = this.#placesByCode.get(place.code)!.size > 1
    const newcomer = { id, token: randomBytes(16).toString('base64url'), isCodeShared }
    this.#apply(place, enter(this.#occasion, newcomer, hello, place.room))
  }

  /** An empty room is kept only for those who were in it. It gives way to anyone else, and on a full server. */
  #placeFor(hello: Hello): Place {
    const { newSeed, limits } = this.context
    const code = hello.room ?? this.#newCode()
    const program = `${hello.program}/${hello.players}`
    const known = this.#placesByCode.get(code)?.get(program)
    if (known && (hello.token !== null || !isEmpty(known))) return known
    const displaced = known ?? (this.#places.size >= limits.connections ? [...this.#places].find(isEmpty) : undefined)
    if (displaced) this.#forget(displaced)
    const room = newRoom(code, hello.players, newSeed())
    const place: Place = { code, program, openedAt: frameNow(), room, emptySince: null }
    this.#placesByCode.set(code, (this.#placesByCode.get(code) ?? new Map()).set(program, place))
    this.#places.add(place)
    this.#rounds ??= setInterval(() => this.#goRound(), millisecondsBetweenRounds)
    return place
  }

  /** Like a match's id, a code begins with the server's name. */
  #newCode(): string {
    for (;;) {
      const letters = range(5).map(() => codeLetters[randomInt(codeLetters.length)])
      const code = `${this.name.toLowerCase()}-${letters.join('')}`
      if (!this.#placesByCode.has(code)) return code
    }
  }

  #apply(place: Place, [room, posts]: Change): void {
    if (room.differsAt !== place.room.differsAt)
      this.context.log('differed', { room: place.code, step: room.differsAt })
    place.room = room
    for (const { to, message } of posts) {
      if ('reason' in message) {
        for (const id of to) this.#sendAway(id, message.reason, message.mayReturn)
        continue
      }
      const text = JSON.stringify(message)
      for (const id of to) this.#clients.get(id)?.socket.send(text, { isLarge: 'past' in message })
    }
  }

  #sendAway(id: number, reason: string, mayReturn: boolean): void {
    this.context.log('refused', { client: id, reason })
    const socket = this.#release(id)?.socket
    socket?.send(JSON.stringify({ kind: 'goodbye', reason, mayReturn } satisfies News))
    socket?.close()
  }

  #release(id: number): Client | undefined {
    const client = this.#clients.get(id)
    if (client) this.context.playerCount.remove(client.address)
    clearTimeout(client?.greeting)
    this.#clients.delete(id)
    return client
  }

  #refuse(id: number, reason: string): void {
    const client = this.#clients.get(id)
    if (!client) return
    this.#sendAway(id, reason, false)
    this.#leave(id, client.place)
  }

  #remove(id: number): void {
    const client = this.#release(id)
    if (!client) return
    this.context.log('disconnected', { client: id })
    this.#leave(id, client.place)
  }

  #leave(id: number, place: Place | undefined): void {
    if (!place) return
    this.#apply(place, leave(this.#occasion, id, place.room))
    if (place.room.begunAt === null && isEmpty(place)) this.#forget(place)
  }

  #goRound(): void {
    const occasion = this.#occasion
    this.#strain.update()
    for (const place of this.#places) this.#apply(place, passTime(occasion, this.#strain.spacing, place.room))
    if (occasion.now - this.#lastSweep >= framesPerSecond) this.#sweep(occasion.now)
  }

  /** Closes rooms that have waited or stood empty too long, and shares out memory for histories once it is short. */
  #sweep(now: number): void {
    const { limits } = this.context
    let bytes = 0
    this.#lastSweep = now
    for (const place of this.#places) {
      const hasWaitedOut =
        place.room.begunAt === null && now - place.openedAt >= limits.waitingSeconds * framesPerSecond
      if (hasWaitedOut)
        for (const { id } of membersOf(place.room)) this.#refuse(id, 'Not enough players came; try again.')
      place.emptySince = isEmpty(place) ? (place.emptySince ?? now) : null
      if (place.emptySince !== null && now - place.emptySince >= limits.graceSeconds * framesPerSecond)
        this.#forget(place)
      else for (const seat of place.room.seats) bytes += seat.bytes
    }
    const share = bytes > limits.allHistoryBytes ? Math.floor(limits.allHistoryBytes / limits.connections) : Infinity
    this.#limits = { ...limits, historyBytes: Math.min(limits.historyBytes, share) }
  }

  #forget(place: Place): void {
    const programs = this.#placesByCode.get(place.code)
    programs?.delete(place.program)
    if (programs?.size === 0) this.#placesByCode.delete(place.code)
    this.#places.delete(place)
    if (this.#places.size > 0) return
    clearInterval(this.#rounds)
    this.#rounds = undefined
  }
}
