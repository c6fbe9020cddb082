import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import fc from 'fast-check'
import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import * as t from 'io-ts'
import { range } from 'sheen'
import { diceRules } from 'sheen/dice'
import { replayMatch, type MatchRecording, type Rules } from 'sheen/match'
import { createMatchServer } from 'sheen/server'
import { describe, expect, onTestFinished, test } from 'vitest'
import { WebSocket, WebSocketServer } from 'ws'
import { logLine } from '../../../src/match/server/log.js'
import { parseMessage } from '../../../src/match/server/websocket.js'
import { dial, expectSoon, expectEmpty, LineClient, pair, playBoth, seedWithFirst, startServer } from '../support.js'

const aThrow = { kind: 'move', move: 'throw' }

describe('a match', () => {
  test('keeps its seed secret until it ends, replays from its recording, and is followed by a rematch', async () => {
    const finished: MatchRecording[] = []
    const server = await startServer({ onFinish: (recording) => finished.push(recording) })
    const players = await pair(server.port)
    const [last] = await playBoth(players)
    const [{ client: ann }, { client: bob }] = players

    const end = ann.all.findIndex(({ kind }) => kind === 'recording')
    expect(ann.all[end]).toEqual({ kind: 'recording', recording: finished[0] })
    expect(JSON.stringify(ann.all.slice(0, end))).not.toMatch(new RegExp(`rng|seed|${players[1].token}`))
    const replayed = replayMatch(diceRules, finished[0])
    expect(E.isRight(replayed) && replayed.right.states.at(-1)?.view).toEqual(last!.view)

    ann.send({ kind: 'rematch' })
    expect((await bob.table()).presence).toEqual(['ready', 'here'])
    bob.send({ kind: 'rematch' })
    const [again] = await Promise.all(
      [ann, bob].map(async (one) => one.playOut(await one.table(({ moves }) => moves === 0))),
    )
    expect(again!.wins[0] + again!.wins[1]).toBe(2)
    expect(finished[1]!.seed).not.toBe(finished[0]!.seed)
    expect(Math.max(finished[0]!.seed, finished[1]!.seed)).toBeGreaterThan(2 ** 32)
  })

  test('refuses moves that are out of turn, malformed or illegal, and goes on', async () => {
    const server = await startServer()
    const players = await pair(server.port, 'noughts')
    const [first, second] = (players[0].table.turn === 0 ? players : players.toReversed()).map(({ client }) => client)
    const refusal = async (client: typeof first, message: unknown): Promise<string> =>
      (await client!.send(message).next('refused')).reason
    expect(await refusal(second, { kind: 'move', move: 4 })).toBe('It is not your turn.')
    expect(await refusal(first, { kind: 'move', move: 9 })).toBe(
      'The move is 9, but it should be a whole number from 0 to 8.',
    )
    expect(await refusal(first, { kind: 'rematch' })).toBe('Finish this match first.')
    expect(await refusal(first, { kind: 'queue', nick: 'Twice' })).toContain('already have a seat')
    await first!.send({ kind: 'move', move: 4 }).table()
    expect(await refusal(second, { kind: 'move', move: 4 })).toBe('That square is taken.')
    expect((await second!.send({ kind: 'move', move: 0 }).table()).moves).toBe(2)
  })

  test('can be private: the queue passes it by, and it waits for a host who is away', async () => {
    const { port, health } = await startServer()
    const host = (await dial(port)).send({ kind: 'host', nick: 'Ann' })
    const { match, token } = await host.next('seated')
    expect((await (await dial(port)).send({ kind: 'queue', nick: 'Cy' }).next('seated')).match).not.toBe(match)
    host.socket.terminate()
    await expectSoon(health).toMatchObject({ connections: 1 })
    const friend = (await dial(port)).send({ kind: 'join', nick: 'Bob', match })
    expect(await friend.table()).toMatchObject({ players: ['Ann', 'Bob'], presence: ['away', 'here'] })
    expect((await (await dial(port)).send({ kind: 'resume', match, token }).table()).presence).toEqual(['here', 'here'])
    const late = (await dial(port)).send({ kind: 'join', nick: 'Di', match })
    expect((await late.next('goodbye')).reason).toBe('That match already has two players.')
  })

  test('ends alone when its rules throw', async () => {
    const broken: Rules = { ...diceRules, name: 'broken', apply: () => JSON.parse('\n{') }
    const server = await startServer({ games: [diceRules, broken], newSeed: seedWithFirst(0) })
    const bystanders = await pair(server.port)
    const [ann, bob] = await pair(server.port, 'broken')
    ann.client.send(aThrow)
    for (const { client } of [ann, bob])
      expect((await client.next('goodbye')).reason).toContain('rules of this game went wrong')
    expect(server.log.filter((line) => line.startsWith('now fault'))).toHaveLength(1)
    expect((await playBoth(bystanders))[0]!.ending?.by).toBe('play')
  })

  test.each(['start', 'turn', 'view', 'result'])('leaves nothing behind when %s throws', async (part) => {
    const server = await startServer({
      games: [diceRules, { ...diceRules, name: 'broken', [part]: () => JSON.parse('') }],
    })
    const clients = await Promise.all(
      ['Ann', 'Bob'].map(async (nick) => (await dial(server.port, 'broken')).send({ kind: 'queue', nick })),
    )
    for (const client of clients) await client.next('goodbye')
    await expectEmpty(server)
  })
})

describe('a player who drops', () => {
  test('resumes by token, and by nothing else', async () => {
    const { port } = await startServer({ newSeed: seedWithFirst(0) })
    const [ann, bob] = await pair(port)
    const before = await ann.client.send(aThrow).table()
    ann.client.socket.terminate()
    await bob.client.table(({ presence }) => presence[0] === 'away')
    for (const token of ['', 'é'.repeat(24), 'x'.repeat(24)]) {
      await (await dial(port)).send({ kind: 'resume', match: ann.match, token }).next('goodbye')
    }
    const back = (await dial(port)).send({ kind: 'resume', match: ann.match, token: ann.token })
    expect(await back.table()).toEqual(before)
    const elsewhere = (await dial(port)).send({ kind: 'resume', match: ann.match, token: ann.token })
    expect((await back.next('goodbye')).reason).toContain('another window')
    expect((await Promise.all([elsewhere.playOut(), bob.client.playOut()]))[0].ending?.by).toBe('play')
  })

  test('forfeits after the grace period, also when only its pings go unanswered', async () => {
    const server = await startServer({ limits: { graceSeconds: 0.05, pingSeconds: 0.7 } })
    const [ann, bob] = await pair(server.port, 'dice', { autoPong: false })
    expect((await bob.client.table(({ ending }) => ending !== null)).ending).toEqual({ winner: 1, by: 'leaving' })
    await (await dial(server.port)).send({ kind: 'resume', match: ann.match, token: ann.token }).next('goodbye')
    bob.client.socket.terminate()
    await expectEmpty(server)
  })
})

describe('limits', () => {
  test.each<[string, (socket: WebSocket) => void]>([
    ['a large message', (socket) => socket.send('x'.repeat(5000))],
    ['binary data', (socket) => socket.send(Buffer.of(1))],
    ['text that is not JSON', (socket) => socket.send('{')],
    ['a flood of messages', (socket) => range(1100).forEach(() => socket.send('{"kind":"rematch"}'))],
    ['a flood of pings', (socket) => range(1100).forEach(() => socket.ping())],
  ])('%s loses that client its match and touches no other', async (_what, misbehave) => {
    const server = await startServer({ limits: { graceSeconds: 0.05 } })
    const bystanders = await pair(server.port)
    const [ann, bob] = await pair(server.port)
    misbehave(ann.client.socket)
    expect((await bob.client.table(({ ending }) => ending !== null)).ending).toEqual({ winner: 1, by: 'leaving' })
    expect((await playBoth(bystanders))[0]!.ending?.by).toBe('play')
  })

  test('a client that does not read is cut off', async () => {
    const wordy: Rules<number, null, string> = {
      name: 'wordy',
      version: 1,
      moveCodec: t.null,
      viewCodec: t.string,
      start: () => 0,
      turn: () => 1,
      apply: (_move, count) => E.right(count + 1),
      view: (seat) => (seat === 0 ? 'x'.repeat(200_000) : ''),
      result: () => O.none,
    }
    const server = await startServer({ games: [diceRules, wordy] })
    const [ann, bob] = await pair(server.port, 'wordy')
    ann.client.socket.pause()
    for (const _ of range(200)) bob.client.send({ kind: 'move', move: null })
    await bob.client.table(({ presence }) => presence[0] === 'away')
    expect(server.log.join()).toContain('left unread')
  })

  test('a full server turns newcomers away until someone leaves', async () => {
    const server = await startServer({ limits: { connections: 2 } })
    const [ann] = await pair(server.port)
    expect((await (await dial(server.port)).next('goodbye')).reason).toContain('The server is full')
    expect(await new LineClient(server.dicePort, 'Cy\n').ended).toBe('1\n-2\n')
    await ann.client.send({ kind: 'leave' }).closed
    await (await dial(server.port)).send({ kind: 'queue', nick: 'Cy' }).next('seated')
  })

  test.runIf(process.platform === 'linux')('one address cannot take every seat, even by dropping them', async () => {
    const server = await startServer({ limits: { connectionsPerAddress: 2 } })
    for (const _ of range(2)) {
      const host = (await dial(server.port, 'dice', { localAddress: '127.0.0.2' })).send({ kind: 'host', nick: '' })
      await host.next('seated')
      host.socket.terminate()
    }
    await expectSoon(server.health).toMatchObject({ connections: 0 })
    const third = await dial(server.port, 'dice', { localAddress: '127.0.0.2' })
    expect((await third.next('goodbye')).reason).toContain('Your address already has 2')
    await (
      await dial(server.port, 'dice', { localAddress: '127.0.0.3' })
    )
      .send({ kind: 'host', nick: '' })
      .next('seated')
  })

  test('only pages from this server or a listed origin may play', async () => {
    const { port } = await startServer({ origins: ['https://Games.example/arcade/'] })
    for (const origin of [`http://127.0.0.1:${port}`, 'https://games.example']) await dial(port, 'dice', { origin })
    for (const origin of ['https://other.example', 'null', 'http://127.0.0.1:1', 'https://games.example.test']) {
      await expect(dial(port, 'dice', { origin })).rejects.toThrow('403')
    }
    const rebound = { origin: `http://other.example:${port}`, headers: { host: `other.example:${port}` } }
    await expect(dial(port, 'dice', rebound)).rejects.toThrow('403')
    await expect(dial(port, 'chess')).rejects.toThrow('404')
  })
})

describe('fuzzing', () => {
  const kind = fc.constantFrom('queue', 'host', 'join', 'resume', 'move', 'move', 'rematch', 'leave', '__proto__')
  const words = fc.string({ unit: 'binary' })
  const plausible = fc.record({
    kind,
    nick: words,
    match: words,
    token: words,
    move: fc.oneof(fc.constant('throw'), fc.jsonValue()),
  })
  const text = fc.oneof({ arbitrary: plausible.map((one) => JSON.stringify(one)), weight: 12 }, fc.json(), words)

  test('any text is a message or one short sentence', () => {
    const property = fc.property(text, (input) => {
      const parsed = parseMessage(input)
      if (E.isLeft(parsed)) expect(parsed.left).toMatch(/^The message.{1,300}\.$/s)
      else expect(parsed.right.kind).toBe(JSON.parse(input).kind)
    })
    fc.assert(property, { seed: 7, numRuns: 2000, examples: [['['.repeat(2000) + ']'.repeat(2000)]] })
  })

  test('any conversation leaves the server empty and well', async () => {
    const server = await startServer({ limits: { graceSeconds: 0.01, waitingSeconds: 0.5 } })
    const conversations = fc.sample(fc.array(text, { maxLength: 12 }), { seed: 7, numRuns: 200 })
    await Promise.all(
      conversations.map(async (texts, index) => {
        const { socket } = await dial(server.port)
        if (index % 2 === 0) socket.send('{"kind":"queue","nick":""}')
        for (const one of texts) socket.send(one)
        setTimeout(() => socket.close(), index)
      }),
    )
    await expectEmpty(server)
    expect(server.log.filter((line) => /^now fault|\p{Cc}/u.test(line))).toEqual([])
    expect(server.log.some((line) => line.startsWith('now began'))).toBe(true)
  })
})

test('the log escapes whatever could break a line or steer a terminal', () => {
  expect(logLine('now', 'seated', { client: 1, nick: 'a\n\x1b\u009b\u2028' })).toBe(
    'now seated client=1 nick="a\\n\\u001b\\u009b\\u2028"',
  )
})

test('an attached match server leaves other WebSockets to their own listener', async () => {
  const http = createServer()
  const matches = createMatchServer({ games: [diceRules], log: () => {} })
  matches.attach(http)
  http.on('upgrade', (request, socket, head) => {
    if (request.url === '/other')
      new WebSocketServer({ noServer: true }).handleUpgrade(request, socket, head, (other) => other.close(4000))
  })
  await once(http.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => matches.close().then(() => void http.close()))
  const { port } = http.address() as AddressInfo
  expect((await once(new WebSocket(`ws://127.0.0.1:${port}/other`), 'close'))[0]).toBe(4000)
  expect((await playBoth(await pair(port)))[0]!.ending?.by).toBe('play')
})
