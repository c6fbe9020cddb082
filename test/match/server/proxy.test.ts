import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { range } from 'sheen'
import { expect, onTestFinished, test } from 'vitest'
import { canUseApt, findOnPath, installWithApt } from '../../../scripts/chromium.js'
import { listen } from '../../../src/match/server/serve.js'
import { dots, headlessClient } from '../../together/support.js'
import { dial, expectSoon, pair, playBoth, startServer } from '../support.js'

const findNginx = (): string | undefined => findOnPath('nginx') ?? ['/usr/sbin/nginx'].find(existsSync)

/** Runs the example as it is, but for its three ports, and gives the one to connect to. */
async function startNginx(nginx: string, portA: number, portB: number): Promise<number> {
  const probe = createServer()
  const port = await listen(probe, '127.0.0.1', 0, () => {})
  await once(probe.close(), 'close')
  const ports: Record<string, number> = { ':8080': port, ':8081': portA, ':8082': portB }
  const example = readFileSync(new URL('../../../examples/proxy/nginx.conf', import.meta.url), 'utf8')
  const folder = mkdtempSync(join(tmpdir(), 'sheen-proxy-'))
  writeFileSync(
    join(folder, 'nginx.conf'),
    example.replace(/:808[012]/g, (written) => `:${ports[written]}`),
  )
  const child = spawn(nginx, ['-p', folder, '-c', 'nginx.conf'], { stdio: 'ignore' })
  const exited = once(child, 'exit')
  onTestFinished(async () => {
    child.kill()
    await exited
    rmSync(folder, { recursive: true })
  })
  await expectSoon(async () => (await fetch(`http://127.0.0.1:${port}/health`)).status).toBe(200)
  return port
}

test('two servers behind nginx share the matches, and every link and token finds its own', async ({ skip }) => {
  if (!findNginx() && canUseApt()) installWithApt('nginx-light')
  const nginx = findNginx() ?? skip('nginx is not installed, and only root on Debian can install it here.')
  const a = await startServer({ name: 'a' })
  const b = await startServer({ name: 'b' })
  const port = await startNginx(nginx, a.port, b.port)
  const page = { origin: `http://127.0.0.1:${port}` }

  const hosted = []
  for (const _ of range(4)) {
    const host = (await dial(port, 'dice?want=host', page)).send({ kind: 'host', nick: 'Ann' })
    hosted.push({ host, ...(await host.next('seated')) })
  }
  expect(hosted.map(({ match }) => match[0]).toSorted()).toEqual(['a', 'a', 'b', 'b'])
  for (const { host, match, token } of hosted) {
    const friend = (await dial(port, `dice?id=${match}`, page)).send({ kind: 'join', nick: 'Bob', match })
    await host.table()
    host.socket.terminate()
    const back = (await dial(port, `dice?id=${match}`, page)).send({ kind: 'resume', match, token })
    expect((await Promise.all([back.playOut(), friend.playOut()]))[0].ending?.by).toBe('play')
  }

  // Real-time rooms go by the same rule, and a code that people chose leads all of them to one server.
  const server = `http://127.0.0.1:${port}/`
  for (const [room, holder] of [
    ['b-abcde', b],
    ['Our room', a],
  ] as const) {
    const players = range(3).map(() => headlessClient(dots(3), { server, room }))
    await expect.poll(() => players.every((player) => player.isPlaying()), { timeout: 15_000 }).toBe(true)
    expect(holder.log.filter((line) => line.includes('entered'))).toHaveLength(3)
    for (const player of players) player.stop()
  }

  const queued = await pair(port, 'dice?want=queue')
  expect(queued[0].match).toMatch(/^a-/)
  await a.close()
  const afterLoss = await pair(port, 'dice?want=queue')
  expect(afterLoss[0].match).toMatch(/^b-/)
  expect((await playBoth(afterLoss))[0]!.ending?.by).toBe('play')
})
