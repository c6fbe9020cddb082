import { once } from 'node:events'
import { message, range } from 'sheen'
import { press } from 'sheen/timeline'
import { describe, expect, it } from 'vitest'
import { WebSocket } from 'ws'
import { inputsIn } from '../../src/together/wire/messages.js'
import { expectEmpty, expectSoon, JsonClient, startServer } from '../match/support.js'
import { dots, headlessClient } from './support.js'

const hello = { kind: 'hello', protocol: 1, program: 'p', players: 2, room: 'attic', token: null, had: null }
const expectLater = (look) => expect.poll(look, { interval: 10, timeout: 15_000 })

async function enter(server, changes = {}, options = {}) {
  const client = new JsonClient(new WebSocket(`ws://127.0.0.1:${server.port}/together?id=attic`, options))
  await once(client.socket, 'open')
  return client.send({ ...hello, ...changes })
}

async function fullRoom(limits = {}) {
  const server = await startServer({ limits })
  const first = await enter(server)
  await first.next('welcome')
  const second = await enter(server)
  await second.next('welcome')
  return { server, first, second }
}

const relayedTo = (client) => client.all.filter(Array.isArray).flatMap(inputsIn)
const clockOf = (client) => client.all.findLast(Array.isArray)?.[0] ?? 0

describe('the relay', () => {
  it('names each input by its connection, and moves a late or an early one to a frame that is open', async () => {
    const { first, second } = await fullRoom()
    await expectLater(() => clockOf(first)).toBeGreaterThan(36)
    second.send([0, 'late']).send([500, 'early']).send([40, 'after'])
    await expectLater(() => relayedTo(first).length).toBe(3)
    const [late, early, after] = relayedTo(first)
    expect([late, early, after]).toMatchObject(['late', 'early', 'after'].map((text) => ({ player: 1, text })))
    const beatWith = (text) => first.all.find((beat) => Array.isArray(beat) && beat.join().includes(text))[0]
    expect([late.frame, early.frame, after.frame]).toEqual([beatWith('late') - 30, beatWith('early') + 30, early.frame])
  })

  it.each([
    ['a forged departure', [[0, '-']], 'a frame, then events'],
    ['nonsense', [{ kind: 'move' }], 'The message'],
    ['a long event', [[0, 'x'.repeat(1001)]], 'up to 1000 characters'],
    ['a far claim', [[9000, 'x']], '10 seconds from'],
    ['a second hello', [hello], 'in a room already'],
    ['too many messages', range(1001).map((sent) => ({ kind: 'ping', sent })), 'more than 1000 messages'],
    ['too many bytes', range(110).map(() => [0, 'x'.repeat(1000)]), '100000 bytes in ten seconds'],
    ['too much history', range(3).map(() => [0, 'x'.repeat(900)]), 'filled their 2000 bytes', { historyBytes: 2000 }],
  ])('refuses only the sender of %s', async (_what, messages, reason, limits = {}) => {
    const { first, second } = await fullRoom(limits)
    for (const one of messages) second.send(one)
    expect((await second.next('goodbye')).reason).toContain(reason)
    first.send([clockOf(first), 'on'])
    await expectLater(() => relayedTo(first).slice(-2)).toMatchObject([
      { player: 1, text: '-' },
      { player: 0, text: 'on' },
    ])
  })

  it('closes on a message that is too large', async () => {
    const { first, second } = await fullRoom()
    second.send([0, ...range(9).map(() => 'x'.repeat(500))])
    expect(await second.closed).toBe(1009)
    await expectLater(() => relayedTo(first)).toMatchObject([{ player: 1, text: '-' }])
  })

  it('lets spectators watch up to a limit, takes no input from them, and seats one after the grace', async () => {
    const { server, first, second } = await fullRoom({ spectators: 2, graceSeconds: 0.2 })
    const [meddler, watcher] = [await enter(server, { token: 'guessed' }), await enter(server)]
    expect((await watcher.next('seats')).player).toBe(null)
    expect((await (await enter(server)).next('goodbye')).reason).toContain('room is full')
    expect((await meddler.send([0, 'x']).next('goodbye')).reason).toContain('Only a player')
    second.socket.terminate()
    expect((await watcher.next('seats', ({ player }) => player !== null)).player).toBe(1)
    for (const { socket } of [first, watcher]) socket.terminate()
    await expectLater(server.health).toEqual({ status: 'ok', connections: 0, matches: 0 })
  })

  it('gives a taken seat to a player who lost the connection, but not to a copy of their tab', async () => {
    const { server, second } = await fullRoom()
    const [{ token }, { seed }] = second.all
    const copy = await enter(server, { token })
    expect((await copy.next('seats')).player).toBe(null)
    await once(copy.socket.terminate() ?? copy.socket, 'close')
    expect((await (await enter(server, { token, had: { seed, beats: 0 } })).next('seats')).player).toBe(1)
    expect((await second.next('goodbye')).reason).toContain('from elsewhere')
  })

  it('keeps an empty room for its players, until someone new wants the code or the server is full', async () => {
    const { server, first, second } = await fullRoom({ connections: 2 })
    const [{ token }, { seed }] = second.all
    async function abandon(...clients) {
      for (const { socket } of clients) socket.terminate()
      await expectLater(server.health).toMatchObject({ connections: 0 })
    }
    await abandon(first, second)
    const back = await enter(server, { token })
    expect((await back.next('welcome')).seed).toBe(seed)
    await abandon(back)
    const stranger = await enter(server)
    expect(await stranger.next('welcome')).toMatchObject({ now: null })
    await abandon(stranger)
    for (const room of ['a', 'b', 'c']) {
      const pair = [await enter(server, { room }), await enter(server, { room })]
      await Promise.all(pair.map((client) => client.next('welcome')))
      await abandon(...pair)
    }
    expect(await server.health()).toMatchObject({ matches: 2 })
  })

  it("takes pages from a visitor's own machine, and no other site that is not listed", async () => {
    const server = await startServer()
    const client = await enter(server, {}, { origin: 'http://localhost:5173' })
    await client.next('welcome')
    await expect(enter(server, {}, { origin: 'http://localhost.example' })).rejects.toThrow('403')
    client.socket.terminate()
    await expectEmpty(server)
  })

  it('says why to a client of another protocol, and to everyone as it stops', async () => {
    const { server, first } = await fullRoom()
    expect((await (await enter(server, { protocol: 2 })).next('goodbye')).reason).toContain('same version of Sheen')
    await server.close()
    expect((await first.next('goodbye')).reason).toContain('shutting down')
  })
})

describe('whole clients', () => {
  it('wait, play, survive a cut connection and a reload, and are watched', async () => {
    const { url: server } = await startServer({ name: 'b' })
    const host = headlessClient(dots(2), { server })
    await expectSoon(host.says).toContain('Open a room')
    for (const event of press('Enter')) host.send(event)
    await expectLater(host.says).toMatch(/^Waiting for 1 more player\nb-\w{5}\n/)
    expect(host.says()).not.toContain('check the code')
    const room = host.live.world().room.toUpperCase()
    await expectLater(headlessClient(dots(2), { server, room: `${room}x` }).says).toContain('check the code')
    const friend = headlessClient(dots(2), { server, room })
    await expectLater(() => host.isPlaying() && friend.isPlaying()).toBe(true)

    friend.send(message('one'))
    expect(friend.world().news.at(-1)).toBe('1 one')
    await expectLater(() => host.world().news).toContain('1 one')
    friend.sockets[0].terminate()
    await expectLater(() => friend.world().news.slice(3)).toEqual(['1 sheen:left', '1 sheen:joined'])
    friend.stop()
    await expectLater(host.says).toMatch(/^Player 2 has left room b-/)
    const drawn = () => JSON.stringify(host.live.game.render(host.live.world()))
    await expectLater(drawn).toContain('has left')
    await expectLater(drawn).not.toContain('has left')
    expect(drawn()).toContain('Leave')

    const watcher = headlessClient(dots(2), { server, room })
    await expectLater(watcher.says).toContain('Watching Player 1')
    watcher.send(message('ignored'))
    const reloaded = headlessClient(dots(2), { server }, friend.stored)
    await expectLater(reloaded.isPlaying).toBe(true)
    reloaded.send(message('two'))
    const news = ['1 one', '1 sheen:left', '1 sheen:joined', '1 sheen:left', '1 sheen:joined', '1 two']
    for (const client of [host, reloaded, watcher])
      await expectLater(() => client.confirmed().news.slice(2)).toEqual(news)
    expect([host, reloaded, watcher].map((client) => client.player())).toEqual([0, 1, null])
  })

  it('of different programs never meet, and those of a random one are told where they parted', async () => {
    const options = { server: (await startServer()).url, room: 'test' }
    const plain = headlessClient(dots(2), options)
    await expectLater(plain.says).toContain('Waiting')
    const random = dots(2, { update: (_seconds, world) => ({ ...world, story: Math.random() }) })
    const first = headlessClient(random, options)
    await expectLater(first.says).toContain('A different program is using this code')
    const second = headlessClient(random, options)
    for (const client of [first, second]) await expectLater(client.says).toContain('worlds differ, from step 1.')
    expect(plain.says()).toContain('Waiting')
  })

  it('say when there is no server, and offer to play side by side', async () => {
    const server = await startServer()
    await server.close()
    const client = headlessClient(dots(2), { server: server.url, room: 'a' })
    await expectLater(client.says).toMatch(/No server answers at http.*\nPlay side by side/)
    for (const event of [...press('Enter'), press('d')[0]]) client.send(event)
    await expectLater(() => client.world().dots[0].x).toBeGreaterThan(0)
  })
})
