import { expect, test } from 'vitest'
import { folderWith, sheen } from './harness.js'

const program = (handle: string, top = '') => `import { play, inWindow, white, circleSolid } from 'sheen'
${top}
function handle(event, world) {
  ${handle}
}
play(inWindow('Dot', [60, 40]), white, 10, { size: 1 }, ({ size }) => circleSolid(size), handle, (_, world) => world)`

const grow = "return event.key === 'ArrowUp' && event.state === 'down' ? { size: world.size + 1 } : world"

test('says what it covered, and what it never reached', async () => {
  const at = folderWith({
    'game.ts': program(`if (world.size < 0) return cheat(world)\n${grow}`, 'const cheat = (world) => world'),
  })
  const { code, out } = await sheen('fuzz', at('game.ts'), '--runs', '6')
  expect(code).toBe(0)
  expect(out).toMatch(/Covered \d+ \w+ of game time, .* distinct worlds\.\nKeys that did something: ArrowUp\n/)
  expect(out).toMatch(/Reached 3 of 4 functions.*\n.*game\.ts:2:15 {2}cheat\n.*game\.ts:4:23 {2}a branch in handle\n$/)
})

test('reaches a goal, and goes on from its recording to another', async () => {
  const at = folderWith({ 'game.ts': program(grow) })
  const fuzz = (...flags: string[]) => sheen('fuzz', at('game.ts'), ...flags)
  expect(await fuzz('--goal', 'world.size === 3', '-o', at('a.json'))).toMatchObject({
    code: 0,
    out: expect.stringContaining('at step 3'),
  })
  expect((await fuzz('--goal', 'world.size === 5', '--from', at('a.json'), '-o', at('b.json'))).code).toBe(0)
  expect((await sheen('replay', at('b.json'), '--game', at('game.ts'))).out).toContain('size: 5')
  expect(await fuzz('--goal', 'world.no.such', '--runs', '1')).toMatchObject({
    code: 1,
    out: expect.stringContaining('threw for every world'),
  })
  expect(await fuzz('--goal', 'win')).toMatchObject({ code: 2, err: expect.stringContaining('no outcome') })
  expect(await fuzz('--goal', 'victory')).toMatchObject({
    code: 2,
    err: expect.stringContaining('win, lose, or a test'),
  })
  expect(await sheen('fuzz', 'fifteen', '--from', at('a.json'))).toMatchObject({
    code: 1,
    err: expect.stringContaining('another game'),
  })
})

test.each([
  ["while (event.kind === 'wheel') {}\nreturn world", '', /handle never ends.*game\.ts:4:/],
  ['return { size: Math.random() }', '', /handle is impure: it calls Math\.random\(\).*game\.ts:4:/],
  ['return { size: ++presses }', 'let presses = 0', /Changed outside the world: presses\./],
])('places the bug in: %s', { timeout: 60_000 }, async (handle, top, sentence) => {
  const at = folderWith({ 'game.ts': program(handle, top) })
  expect(await sheen('fuzz', at('game.ts'))).toMatchObject({ code: 1, out: expect.stringMatching(sentence) })
})

test('warns of a random number that is drawn as the file loads', async () => {
  const at = folderWith({ 'game.ts': program(grow, 'const luck = Math.random()') })
  const { code, err } = await sheen('fuzz', at('game.ts'), '--runs', '1')
  expect([code, err]).toEqual([
    0,
    expect.stringMatching(/^Math\.random\(\) is called as the file loads \(.*game\.ts:2:/),
  ])
})
