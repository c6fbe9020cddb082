import { expect, test, vi } from 'vitest'
import { expectSoon, LineClient, startServer } from '../support.js'

// The coins and dice of a match captured between the original server and two original clients.
const luck = vi.hoisted(() => ({
  firstThrowers: [0, 1, 0, 1, 1, 1, 0, 0, 0, 0],
  dice: [2, 1, 3, 4, 1, 1, 6, 2, 3, 6, 2, 1, 5, 6, 2, 1, 6, 5],
}))

vi.mock('sheen', async (original) => ({
  ...(await original<object>()),
  pick: (_seats: unknown, rng: unknown) => [luck.firstThrowers.shift(), rng],
  randomInt: (_low: number, _high: number, rng: unknown) => [luck.dice.shift(), rng],
}))

const rounds = [
  ['1', '2\n1\nAnn vs. Bob 1-0'],
  ['2', '3\n4\nBob vs. Ann 0-2'],
  ['1', '1\n1\nAnn vs. Bob 2-0'],
  ['2', '6\n2\nBob vs. Ann 1-2'],
  ['2', '3\n6\nBob vs. Ann 1-3'],
  ['2', '2\n1\nBob vs. Ann 2-3'],
  ['1', '5\n6\nAnn vs. Bob 3-3'],
  ['1', '2\n1\nAnn vs. Bob 4-3'],
  ['1', '6\n5\nAnn vs. Bob 5-3'],
] as const

test('the captured match comes out byte for byte, with points that follow the player', async () => {
  const { dicePort, log } = await startServer()
  const ann = new LineClient(dicePort, 'Ann\n')
  await expectSoon(() => log.join()).toContain('nick=Ann')
  const bob = new LineClient(dicePort, 'Bob\n')

  for (const [index, [annsPlace]] of rounds.entries()) {
    const [first, second] = annsPlace === '1' ? [ann, bob] : [bob, ann]
    // Exact counts show that no die is sent before it is thrown.
    await expectSoon(() => first.lines.length).toBe(2 + 4 * index)
    first.socket.write('1\n')
    await expectSoon(() => second.lines.length).toBe(3 + 4 * index)
    second.socket.write('\n')
  }

  expect(await ann.ended).toBe(`1\n${rounds.map(([place, rest]) => `${place}\n${rest}\n`).join('')}-1\n`)
  expect(await bob.ended).toBe(`1\n${rounds.map(([place, rest]) => `${3 - Number(place)}\n${rest}\n`).join('')}-2\n`)
})
