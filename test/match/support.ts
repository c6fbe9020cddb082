import { once } from 'node:events'
import { connect, type Socket } from 'node:net'
import { diceRules } from 'sheen/dice'
import type { Table } from 'sheen/match'
import { noughtsRules } from 'sheen/noughts'
import { serve, type RunningServer, type ServeOptions } from 'sheen/server'
import { expect, onTestFinished } from 'vitest'
import { WebSocket, type ClientOptions } from 'ws'
import { logLine } from '../../src/match/server/log.js'
import { afterMove, type ServerMessage } from '../../src/match/wire.js'

export type TestServer = RunningServer & { dicePort: number; log: string[]; health(): Promise<unknown> }

/** A server on free loopback ports, closed after the test. */
export async function startServer(options: Partial<ServeOptions> = {}): Promise<TestServer> {
  const log: string[] = []
  const server = await serve({
    games: [diceRules, noughtsRules],
    port: 0,
    dicePort: 0,
    log: (event, details) => log.push(logLine('now', event, details)),
    ...options,
  })
  onTestFinished(() => server.close())
  const health = async (): Promise<unknown> => (await fetch(`http://127.0.0.1:${server.port}/health`)).json()
  return { ...server, dicePort: server.dicePort!, log, health }
}

export const expectSoon = <A>(look: () => A): ReturnType<typeof expect.poll<A>> => expect.poll(look, { interval: 5 })

export const expectEmpty = (server: TestServer): Promise<void> =>
  expectSoon(server.health).toEqual({ status: 'ok', connections: 0, matches: 0 })

/** A client of the dice port. `text` is every byte received so far. */
export class LineClient {
  text = ''
  readonly socket: Socket
  readonly ended: Promise<string>

  constructor(port: number, first: string | Buffer = '', localAddress?: string) {
    this.socket = connect({ port, host: '127.0.0.1', localAddress, noDelay: true }).setEncoding('utf8')
    this.socket.on('data', (text) => (this.text += text)).on('error', () => {})
    this.ended = new Promise((resolve) => this.socket.on('close', () => resolve(this.text)))
    this.socket.write(first)
    onTestFinished(() => void this.socket.destroy())
  }

  get lines(): string[] {
    return this.text.split('\n').slice(0, -1)
  }
}

type Of<Kind> = Extract<ServerMessage, { kind: Kind }>

/** A client of the WebSocket protocol. `all` is every message received so far. */
export class JsonClient {
  readonly all: ServerMessage[] = []
  readonly closed: Promise<number>
  private unread: ServerMessage[] = []

  constructor(readonly socket: WebSocket) {
    let table: Table<unknown>
    socket.on('message', (data) => {
      const message: ServerMessage = JSON.parse(data.toString())
      if (message.kind === 'table') table = message.table
      if (message.kind === 'moved') table = afterMove(message, table)
      this.all.push(message)
      this.unread.push(message.kind === 'moved' ? { kind: 'table', table } : message)
    })
    socket.on('error', () => {})
    this.closed = new Promise((resolve) => socket.on('close', resolve))
    onTestFinished(() => socket.terminate())
  }

  send(message: unknown): this {
    this.socket.send(JSON.stringify(message))
    return this
  }

  /** The next message of a kind that passes a test, skipping any before it. */
  async next<Kind extends ServerMessage['kind']>(
    kind: Kind,
    test: (message: Of<Kind>) => boolean = () => true,
  ): Promise<Of<Kind>> {
    for (;;) {
      const message = this.unread.shift()
      if (message === undefined) await once(this.socket, 'message', { signal: AbortSignal.timeout(30_000) })
      else if (message.kind === kind && test(message as Of<Kind>)) return message as Of<Kind>
    }
  }

  async table(test: (table: Table) => boolean = () => true): Promise<Table> {
    return (await this.next('table', ({ table }) => test(table as Table))).table as Table
  }

  /** Throws at each turn until a match of dice ends, from the table last seen if one is given. */
  async playOut(from?: Table): Promise<Table> {
    let table = from ?? (await this.table())
    while (table.ending === null) {
      const { moves, turn, seat } = table
      if (turn === seat) this.send({ kind: 'move', move: 'throw' })
      table = await this.table((next) => next.moves > moves || next.ending !== null)
    }
    return table
  }
}

export async function dial(port: number, path = 'dice', options: ClientOptions = {}): Promise<JsonClient> {
  const client = new JsonClient(new WebSocket(`ws://127.0.0.1:${port}/match/${path}`, options))
  await once(client.socket, 'open')
  return client
}

export type Seated = { client: JsonClient; match: string; token: string; table: Table }

/** Ann in seat 0 and Bob in seat 1, at the start of a match. */
export async function pair(port: number, game = 'dice', annOptions: ClientOptions = {}): Promise<[Seated, Seated]> {
  const ann = (await dial(port, game, annOptions)).send({ kind: 'queue', nick: 'Ann' })
  const annSeat = await ann.next('seated')
  const bob = (await dial(port, game)).send({ kind: 'queue', nick: 'Bob' })
  const bobSeat = await bob.next('seated')
  return [
    { client: ann, ...annSeat, table: await ann.table() },
    { client: bob, ...bobSeat, table: await bob.table() },
  ]
}

export const playBoth = (players: readonly Seated[]): Promise<Table[]> =>
  Promise.all(players.map(({ client, table }) => client.playOut(table)))

/** A seed at which the player in this seat throws first. */
export function seedWithFirst(seat: number): () => number {
  let seed = 0
  while (diceRules.turn(diceRules.start(seed)) !== seat) seed++
  return () => seed
}
