// Rooms of four on a server in another process. Each input carries the time at which it was due to be sent.

import { fork } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { range } from 'sheen'
import { LightSocket } from '../match/light-socket.js'
import type { Usage } from '../match/server.js'
import { bundled } from './bundle.js'

const players = 4

export async function loadRelay(rooms: number, inputsPerSecond: number, seconds: number) {
  const server = fork(bundled(new URL('../match/server.ts', import.meta.url)), ['Sheen'], {
    execArgv: [],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  })
  const [port] = await once(server, 'message')
  const usage = async (): Promise<Usage> => (server.send('usage'), (await once(server, 'message'))[0])
  const delays: number[] = []

  async function enter(room: number) {
    const client = { socket: new LightSocket(port, `/together?id=${room}`), frame: 0, checked: 0 }
    client.socket.onText = (text) => {
      if (text[0] !== '[') return
      const [frame, ...inputs] = JSON.parse(text)
      const now = performance.now()
      client.frame = frame
      for (const input of inputs) delays.push(now - parseInt(input.slice(3), 36) / 100)
    }
    await client.socket.opened
    client.socket.send(
      JSON.stringify({ kind: 'hello', protocol: 1, program: 'p', players, room: `${room}`, token: null, had: null }),
    )
    return client
  }

  const clients = []
  for (const room of range(rooms)) clients.push(...(await Promise.all(range(players).map(() => enter(room)))))
  await sleep(1000)
  // Neighbours in this order are in different rooms, as people do not act in unison.
  const order = clients
    .map((client, index) => ({ client, place: (index * 0.618034) % 1 }))
    .sort((a, b) => a.place - b.place)
  const [before, ownBefore, began] = [await usage(), process.cpuUsage(), performance.now()]
  const total = clients.length * inputsPerSecond * seconds
  const dueAt = (index: number): number => began + (index * 1000 * seconds) / total
  for (let sent = 0; sent < total; await sleep(1)) {
    for (const now = performance.now(); sent < total && dueAt(sent) <= now; sent++) {
      const { client } = order[sent % order.length]!
      client.socket.send(`[${client.frame},"m${Math.round(dueAt(sent) * 100).toString(36)}"]`)
      if (client.frame < 60 * (client.checked + 1)) continue
      client.socket.send(`{"kind":"ping","sent":${client.frame}}`)
      client.socket.send(
        JSON.stringify({
          kind: 'check',
          second: client.checked++,
          step: 0,
          marks: 'AB'.repeat(60 + players * inputsPerSecond),
        }),
      )
    }
  }
  const after = await usage()
  const { user, system } = process.cpuUsage(ownBefore)
  const took = (performance.now() - began) / 1000
  const cpuShares = [after.cpuSeconds - before.cpuSeconds, (user + system) / 1e6].map((used) => used / took)
  await sleep(2000)
  const measured = [...delays]
  server.disconnect()
  await once(server, 'exit')
  return { delays: measured, expected: total * players, cpuShares, peakRss: after.peakRss }
}
