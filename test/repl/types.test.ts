import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { start } from 'sheen/timeline'
import { afterAll, expect, test } from 'vitest'
import { loadProgram } from '../../src/node/load/load-game.js'
import { createNodeReplHost } from '../../src/node/repl-host.js'
import { writeFiles } from '../../src/node/scaffold.js'
import { createDisk } from '../../src/node/types/disk.js'
import { createRepl } from '../../src/repl/repl.js'
import { reveal } from '../../src/repl/reveal.js'
import { createAnswerer } from '../../src/repl/types/answers.js'
import { createWorkspace } from '../../src/repl/types/workspace.js'
import { withTypes } from '../../src/repl/with-types.js'

const files = {
  'tsconfig.json': '{ "compilerOptions": { "lib": ["es2023"], "types": [] } }',
  'plain.js': '/** @param {number} n */\nexport const half = (n) => n / 2\nconst press = 1\nconst secret = "x"',
  'LOUD.TS': "const greeting = 'hello'",
  'game.ts': `import { blank, inWindow, play, stub as later, todo, white, type Picture } from 'sheen'
import { half } from './plain.js'
type World = { x: number; mood: 'calm' | 'cross' }
const first: World = { x: half(2), mood: 'calm' }
/** Shifts a world. */
export const move = (dx: number, dy: number): number => dx + dy
const show = 'mine'
const bounce: (wall: number, world: World) => World = later('bounce')
function draw(world: World): Picture {
  return world.x > 0 ? blank : todo('the loser')
}
const far = ([x]: number[], { mood }: World): boolean => todo('far')
play(inWindow('', [9, 9]), white, 1, first, draw, (_, w) => bounce(3, w), (_, w) => ({ ...w, x: w.x + 1 }))
`,
}

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'sheen types ')))
writeFiles(folder, new Map(Object.entries(files)))
afterAll(() => rmSync(folder, { recursive: true, force: true }))
const answer = createAnswerer(createWorkspace(createDisk()))
const program = await loadProgram(join(folder, 'game.ts'), { rewrite: reveal })

function open(opened = program) {
  const host = createNodeReplHost(opened, opened.game && start(opened.game, 0))
  const repl = withTypes(createRepl(host), async (question, typed) => answer(host.project(), question, typed))
  /** What the last of some inputs prints. */
  async function type(...inputs: string[]): Promise<string> {
    const outputs = (await Promise.all(inputs.map((input) => repl.submit(input)))).at(-1)!
    return outputs.map((output) => ('text' in output ? output.text.replaceAll(`${folder}/`, '') : '')).join('\n')
  }
  return { repl, type }
}

test.each([
  [[':t bounce(1, world)'], 'bounce(1, world): World'],
  [['let n = 0', ':type n++', 'n'], '0'],
  [[':t move("a", 1)'], "Argument of type 'string' is not assignable to parameter of type 'number'."],
  [['const a = [1]', 'const a = a.map(String)', '({ a })', ':t it'], 'it: { a: string[]; }'],
  [["import { some } from 'fp-ts/Option'", 'type N = 1 | 2', ':t some(1 as N)'], 'some(1 as N): Option<N>'],
  [[':i move'], 'function move(dx: number, dy: number): number\n  Shifts a world.\nDefined in game.ts:6:14.'],
  [[':info World'], "type World = { x: number; mood: 'calm' | 'cross' }\nDefined in game.ts:3:6."],
  [[':browse toString'], `There is no module "toString"; try sheen, sheen/kit or one of the program's files.`],
  [[':browse plain.js'], 'function half(n: number): number\npress: number\nsecret: string'],
  [['half'], 'function half(n: number): number'],
  [[':tpye 1'], 'There is no command :tpye. Did you mean :type?'],
  [['[first.x, secret]'], '[1, "x"]'],
  [['move(1, 2)'], '3'],
  [['show'], '"mine"'],
  [[':tick(2)', 'world.x'], '3'],
  [['move 1 2'], 'Next, write bounce. (game.ts:13:61) It was given args = [3, { x: 1, mood: "calm" }].'],
  [['press a', 'args[1].mood'], '"calm"'],
  [['far([4], first)', 'args'], '[[4], { mood: "calm" }]'],
  [['draw({ ...first, x: 0 })', ':t args[0]'], 'args[0]: World'],
])('%j', async (inputs, printed) => {
  expect(await open().type(...inputs)).toBe(printed)
})

test(':todos lists what is left in order, and what would fit one', async () => {
  const { type } = open()
  expect((await type(':todos')).split('\n').slice(0, -1)).toEqual([
    '1. bounce: (wall: number, world: World) => World',
    '   at game.ts:8:55',
    '   called by play',
    '2. the loser: Picture',
    '   at game.ts:10:32, in draw: (world: World) => Picture',
    '   called by play',
    '3. far: boolean',
    '   at game.ts:12:58, in far: ([x]: number[], { mood }: World) => boolean',
    '   nothing calls it yet',
  ])
  expect(await type(':todos the loser')).toMatch(/These fit:\n +blank: Picture$/)
})

test('completion follows types', async () => {
  const { repl } = open()
  const names = async (text: string) => (await repl.complete(text)).names
  expect(await names('bounce(1, first).')).toEqual(['mood', 'x'])
  expect(await names("world.mood === 'cr")).toEqual(['cross'])
  expect(await names('draw(')).toEqual(['bounce', 'first', 'world'])
  await repl.submit("const face = (way: 'north' | 'south') => way")
  expect(await names('face(')).toEqual(["'north'", "'south'", 'face'])
  expect(await names(':i Wor')).toEqual(['World'])
  expect(await names(':tod')).toEqual(['todos'])
})

test('reloading warns of type errors, and runs the new code', async () => {
  const { repl, type } = open()
  expect(await type(':r')).toMatch(/^Reloaded.\nStep/)
  writeFileSync(join(folder, 'game.ts'), files['game.ts'].replace('show =', 'show: number ='))
  expect((await repl.submit(':r')).map(({ kind }) => kind)).toEqual(['text', 'warning', 'text'])
  expect(await type('reload')).toContain("game.ts:7:7: Type 'string' is not assignable to type 'number'.")
  expect(await type('show')).toBe('"mine"')
})

test('the arguments of a stub keep their types once it has been written', async () => {
  const { type } = open()
  await type('far([4], first)')
  writeFileSync(join(folder, 'game.ts'), files['game.ts'].replace("todo('far')", 'true'))
  expect(await type(':r', ':t far(...args)')).toBe('far(...args): boolean')
})

test('a file whose name is in capitals has types', async () => {
  const { type } = open(await loadProgram(join(folder, 'LOUD.TS'), { rewrite: reveal }))
  expect(await type(':t greeting')).toBe('greeting: string')
})
