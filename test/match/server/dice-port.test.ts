import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import fc from 'fast-check'
import { range } from 'sheen'
import { describe, expect, onTestFinished, test } from 'vitest'
import { findOnPath } from '../../../scripts/chromium.js'
import { splitLines } from '../../../src/match/server/dice-lines.js'
import { dial, expectSoon, expectEmpty, LineClient, seedWithFirst, startServer, type TestServer } from '../support.js'

const plenty = '\n'.repeat(200)

async function arrive(server: TestServer, first: string | Buffer): Promise<LineClient> {
  const seated = (): number => server.log.filter((line) => line.startsWith('now seated')).length
  const before = seated()
  const client = new LineClient(server.dicePort, first)
  await expectSoon(seated).toBe(before + 1)
  return client
}

/** Keeps the score from the dice alone, and checks every other line of a whole match against it. */
function expectFairMatch(text: string, me: string, other: string): void {
  const [greeting, ...lines] = text.split('\n')
  let mine = 0
  let theirs = 0
  while (mine < 5 && theirs < 5) {
    const [place, firstDie, secondDie, score] = lines.splice(0, 4)
    expect(`${place} ${firstDie} ${secondDie}`).toMatch(/^[12] [1-6] [1-6]$/)
    const lead = (Number(firstDie) - Number(secondDie)) * (place === '1' ? 1 : -1)
    if (lead > 0) mine++
    if (lead < 0) theirs++
    expect(score).toBe(place === '1' ? `${me} vs. ${other} ${mine}-${theirs}` : `${other} vs. ${me} ${theirs}-${mine}`)
  }
  expect([greeting, ...lines]).toEqual(['1', mine === 5 ? '-1' : '-2', ''])
}

test('many matches run at once, paired in order of arrival, on throws sent early', async () => {
  const server = await startServer()
  const clients: LineClient[] = []
  for (const index of range(30)) clients.push(await arrive(server, `P${index}\n${index % 2 ? plenty : ''}`))
  for (const client of clients) client.socket.write(plenty)
  for (const [index, client] of clients.entries()) expectFairMatch(await client.ended, `P${index}`, `P${index ^ 1}`)
  await expectEmpty(server)
})

test('lines may be split anywhere, end in CRLF or start with a byte order mark, and a nickname may be empty', async () => {
  const server = await startServer()
  const slow = new LineClient(server.dicePort)
  for (const byte of Buffer.from('\ufeffJiří V\r\n')) {
    slow.socket.write(Buffer.of(byte))
    await sleep(2)
  }
  slow.socket.write('anything\r\n'.repeat(200))
  const nameless = new LineClient(server.dicePort, `\n${plenty}`)
  expectFairMatch(await slow.ended, 'Jiří V', '')
  expectFairMatch(await nameless.ended, '', 'Jiří V')
})

test('a silent client blocks nobody, and is sent away in the end', async () => {
  const server = await startServer({ limits: { greetingSeconds: 1 } })
  const silent = new LineClient(server.dicePort, 'no line end')
  const [ann] = ['Ann', 'Bob'].map((nick) => new LineClient(server.dicePort, `${nick}\n${plenty}`))
  expectFairMatch(await ann!.ended, 'Ann', 'Bob')
  expect(await silent.ended).toBe('1\n-2\n')
})

test('a client that leaves the queue is not paired', async () => {
  const server = await startServer()
  ;(await arrive(server, 'Gone\n')).socket.end()
  await expectEmpty(server)
  const [ann] = ['Ann', 'Bob'].map((nick) => new LineClient(server.dicePort, `${nick}\n${plenty}`))
  expectFairMatch(await ann!.ended, 'Ann', 'Bob')
})

test.each([
  { first: 0, thrown: false, expected: /^1\n1\n0\n0\nBob left\.\n-1\n$/ },
  { first: 1, thrown: false, expected: /^1\n2\n0\n0\nBob left\.\n-1\n$/ },
  { first: 0, thrown: true, expected: /^1\n1\n[1-6]\n0\nBob left\.\n-1\n$/ },
  { first: 1, thrown: true, expected: /^1\n2\n[1-6]\n0\nBob left\.\n-1\n$/ },
])('a disconnect gives the survivor the lines still owed, then the win: %o', async ({ first, thrown, expected }) => {
  const server = await startServer({ newSeed: seedWithFirst(first) })
  const players = [await arrive(server, 'Ann\n'), await arrive(server, 'Bob\n')] as const
  if (thrown) players[first]!.socket.write('\n')
  await expectSoon(() => players[0].lines.length).toBe(thrown ? 3 : 2)
  players[1].socket.destroy()
  expect(await players[0].ended).toMatch(expected)
  await expectEmpty(server)
})

test('a player who never throws loses on time', async () => {
  const server = await startServer({ newSeed: seedWithFirst(1), limits: { turnSeconds: 0.1 } })
  const ann = await arrive(server, 'Ann\n')
  const bob = await arrive(server, 'Bob\n')
  expect(await ann.ended).toBe('1\n2\n0\n0\nBob ran out of time.\n-1\n')
  expect(await bob.ended).toBe('1\n1\n0\n0\nBob ran out of time.\n-2\n')
})

test.each([
  ['a long line', 'x'.repeat(5000), {}, 'at most 1024 bytes'],
  ['a long nickname', `${'x'.repeat(41)}\n`, {}, 'at most 40 characters'],
  ['a flood', '\n'.repeat(5000), {}, 'more than 1000 messages'],
  ['too many early throws', '\n'.repeat(500), { earlyThrows: 300 }, 'At most 300 throws'],
])('%s gets only that client refused', async (_what, input, limits, reason) => {
  const server = await startServer({ limits })
  const ann = await arrive(server, 'Ann\n')
  const bob = await arrive(server, 'Bob\n')
  expect(await new LineClient(server.dicePort, input).ended).toBe('1\n-2\n')
  expect(server.log.join('\n')).toContain(reason)
  for (const client of [ann, bob]) client.socket.write(plenty)
  expectFairMatch(await ann.ended, 'Ann', 'Bob')
})

test('a nickname cannot steer the opponent’s terminal, add a line or forge the log', async () => {
  const server = await startServer()
  const ann = await arrive(server, `Ann\n${plenty}`)
  ;(await dial(server.port)).send({ kind: 'queue', nick: '\x1b[2J\n-1\r\u009b\u202e"x' }).playOut()
  expectFairMatch(await ann.ended, 'Ann', '[2J-1"x')
  expect(server.log.join(' ')).toContain('nick="[2J-1\\"x"')
})

test('splitting into lines does not depend on where packets end', () => {
  const bytes = fc.array(fc.oneof(fc.constantFrom(10, 13, 65, 0xc5, 0x99), fc.nat(255)), { maxLength: 12 })
  const property = fc.property(fc.array(bytes), (packets) => {
    const whole = Buffer.from(packets.flat())
    const lines: string[] = []
    let rest: Buffer = Buffer.alloc(0)
    for (const packet of packets) {
      const split = splitLines(Buffer.concat([rest, Buffer.from(packet)]), 1000)
      lines.push(...split.lines)
      rest = split.rest
    }
    expect(lines).toEqual(whole.toString().split(/\r?\n/).slice(0, -1))
  })
  fc.assert(property, { seed: 7, numRuns: 1000 })
})

test('random bytes only ever earn lines in the shape that the original client reads', async () => {
  const server = await startServer({ limits: { turnSeconds: 0.2, waitingSeconds: 0.3, greetingSeconds: 1 } })
  const byte = fc.oneof({ arbitrary: fc.nat(255), weight: 6 }, { arbitrary: fc.constantFrom(10, 13), weight: 1 })
  const inputs = fc.sample(fc.array(byte, { maxLength: 600, size: 'max' }), { seed: 7, numRuns: 150 })
  const outputs = await Promise.all(inputs.map((input) => new LineClient(server.dicePort, Buffer.from(input)).ended))
  for (const output of outputs) expect(output).toMatch(/^1\n([12]\n[0-6]\n[0-6]\n\P{Cc}+\n)*-[12]\n$/u)
  expect(outputs.filter((output) => output.endsWith('-1\n')).length).toBeGreaterThan(30)
  await expectEmpty(server)
})

describe.skipIf(!findOnPath('perl'))('a Perl client that reads by position (needs perl)', () => {
  function runPerl(port: number): {
    child: ChildProcessWithoutNullStreams
    output(): string
    exit: Promise<unknown[]>
  } {
    const child = spawn('perl', [
      fileURLToPath(new URL('../../fixtures/dice-client.pl', import.meta.url)),
      `${port}`,
      'Perl',
    ])
    onTestFinished(() => void child.kill())
    let output = ''
    child.stdout.on('data', (text) => (output += text))
    return { child, output: () => output, exit: once(child, 'close') }
  }

  test('plays a WebSocket client to the same result', async () => {
    const server = await startServer()
    const perl = runPerl(server.dicePort)
    perl.child.stdin.write(plenty)
    const { ending, seat } = await (await dial(server.port)).send({ kind: 'queue', nick: 'Web' }).playOut()
    expect(await perl.exit).toEqual([0, null])
    expect(ending?.by).toBe('play')
    expect(perl.output().split('\n').at(-2)).toBe(ending?.winner === seat ? 'lost' : 'won')
  })

  test('learns of a forfeit that happened while it waited for Enter', async () => {
    const server = await startServer({ newSeed: seedWithFirst(1) })
    const quitter = await arrive(server, 'Ann\n')
    const perl = runPerl(server.dicePort)
    await expectSoon(perl.output).toBe('round\n')
    quitter.socket.destroy()
    await expectEmpty(server)
    perl.child.stdin.write('\n')
    expect(await perl.exit).toEqual([0, null])
    expect(perl.output()).toBe('round\n0\n0\nAnn left.\nwon\n')
  })
})
