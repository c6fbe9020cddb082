import { writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { loadProgram } from '../../src/node/load/load-game.js'
import { createNodeReplHost } from '../../src/node/repl-host.js'
import { printValue } from '../../src/repl/print.js'
import { createRepl } from '../../src/repl/repl.js'
import { makeGrid, range } from 'sheen'
import { start } from 'sheen/timeline'
import { folderWith } from '../cli/harness.js'

const files = {
  'rules.ts': 'export const bonus: number = 10',
  'game.ts': `
    import { inWindow, white, circle, type Game } from 'sheen'
    import { bonus } from './rules.js'
    export const double = (n: number): number => 2 * n
    export default {
      name: 'Count', display: inWindow('', [90, 60]), background: white, fps: 10, init: (seed) => ({ count: seed }),
      render: ({ count }) => circle(count),
      handle: (event, { count }) => ({ count: event.key === 'x' ? count.a.b : count + bonus.valueOf() }),
      update: (_, { count }) => ({ count: count + 1 }),
    } satisfies Game<{ count: number }>`,
}

async function open() {
  const at = folderWith(files)
  const program = await loadProgram(at('game.ts'))
  const repl = createRepl(createNodeReplHost(program, start(program.game!, 0)))
  /** What the last of some inputs prints. */
  async function type(...inputs: string[]): Promise<string> {
    const outputs = (await Promise.all(inputs.map(repl.submit))).at(-1)!
    return outputs.map((output) => (output.kind === 'picture' ? output.description : output.text)).join('\n')
  }
  return { at, repl, type }
}

test.each([
  [['const a: number = 2', 'const a = a + 1', 'double(a)'], '6'],
  [['let n = 0', 'function up(): void { n++ }', 'up(); up()', 'n'], '2'],
  [['const f = () => g()', 'const g = () => 1', 'const g = () => 2', 'f()'], '2'],
  [['const { a, b: [c = 4, ...d] } = { a: 1, b: [] }', '[a, c, d]'], '[1, 4, []]'],
  [['class Box<A> { constructor(readonly value: A) {} }', 'new Box(1).value'], '1'],
  [['await Promise.resolve(5)', 'it + 1'], '6'],
  [
    ["import { some } from 'fp-ts/Option'", '{ a: some(1), b: O.none, c: E.left("no") }'],
    '{ a: some(1), b: none, c: left("no") }',
  ],
  [["(await import('fp-ts/Option')).some(1)"], 'some(1)'],
  [['new Map([[1, new Set([2n])]])'], 'Map(1) { 1 => Set(1) { 2n } }'],
  [["console.log('a', [1]); 2"], 'a [1]\n2'],
  [["pictures([circle(9), label(9, 'Hi')])"], 'A picture of 2 shapes, saying "Hi".'],
  [['click -1 2', 'press Space', 'tick 3 // a while', 'world'], '{ count: 43 }'],
  [['for (const n of range(3)) tick(n)', 'back 2; forward'], 'Step 2 of 3\n{ count: 2 }'],
  [['tick 5', 'seek 1', 'click(0, 0)'], 'Step 3 of 3\n{ count: 21 }'],
  [['tick 2', 'seek 9'], 'The run ends at step 2.\nStep 2 of 2\n{ count: 2 }'],
  [['new Map().get(1)'], 'undefined'],
  [['press Down'], 'There is no key called "Down". Did you mean ArrowDown?'],
  [['message best 5'], "To send a value too, write it as: message('best', 5)"],
  [['click 0 0', 'changes'], 'Steps 1 to 2 changed:\n  world.count: 0 → 20'],
  [['tick(5, run)', '[it.position, send(click(0, 0), run).position, run.position]'], '[5, 2, 0]'],
  [['const tick = 7', ':tick', '[tick, world.count]'], '[7, 1]'],
  [['run = start(game, 4)', 'world'], '{ count: 4 }'],
  [["play(fullScreen, white, 1, 'new', () => blank, (_, w) => w, (_, w) => w)"], 'Step 1 of 1\n"new"'],
])('%j', async (inputs, printed) => {
  expect(await (await open()).type(...inputs)).toBe(printed)
})

test('an error leaves the run and the names as they were', async () => {
  const { at, type } = await open()
  expect(await type('const a = 1', 'tick 2', "const a = 2; tick(5); press('x')")).toContain(`${at('game.ts')}:8:`)
  expect(await type('[a, run.length]')).toBe('[1, 2]')
  expect(await type('tick 1.5')).toContain('whole number')
  expect(await type('1 + )')).toContain('SyntaxError')
})

test('save and load go round, and reload replays over new code or keeps the old', async () => {
  const { at, type } = await open()
  await type('click 0 0', 'tick 4', 'back', `save ${at('my run.json')}`, 'restart')
  expect(await type(`load ${at('my run.json')}`)).toBe('Step 5 of 6\n{ count: 23 }')
  writeFileSync(at('rules.ts'), 'export const bonus = 100')
  expect(await type('reload')).toBe('Reloaded.\nStep 5 of 6\n{ count: 203 }')
  writeFileSync(at('rules.ts'), 'export const bonus = null')
  expect(await type('reload')).toContain('The old code is kept. The game failed at step 1')
  writeFileSync(at('rules.ts'), 'export const = 1')
  expect(await type('reload')).toContain('rules.ts:1:')
  expect(await type('forward')).toBe('Step 6 of 6\n{ count: 204 }')
})

test('it knows an unfinished input, and completes names and properties', async () => {
  const { repl } = await open()
  for (const begun of [
    'f(',
    '`a',
    'const f = (n: number) =>',
    'const f = (n: number) => g(\n1,',
    'const f = (n: number) => n +',
    '`${a}',
    'if (a) {\n1',
  ])
    expect(repl.isUnfinished(begun)).toBe(true)
  for (const whole of ['', '1 + )', 'tick 3', 'press (', '"a']) expect(repl.isUnfinished(whole)).toBe(false)
  expect(repl.complete('1 + doub')).toEqual({ stem: 'doub', names: ['double'] })
  expect(repl.complete('run.world.c').names).toEqual(['count'])
})

test('huge, deep and circular values are abridged', () => {
  const circular: { self?: object } = {}
  circular.self = circular
  expect(printValue(circular)).toBe('{ self: (circular) }')
  const huge = printValue({ cells: makeGrid(1000, 1000, () => 0), score: 7 })
  expect(huge.length).toBeLessThan(8000)
  expect(huge).toContain('score: 7')
  expect(printValue(range(100_000).reduce<object>((inner) => ({ inner }), {})).length).toBeLessThan(400)
})
