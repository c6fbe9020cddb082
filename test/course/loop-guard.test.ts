import { runInThisContext } from 'node:vm'
import { expect, it } from 'vitest'
import { guardLoops } from '../../src/course/program/loop-guard.js'
import type { LoopLimits } from '../../src/course/program/loop-watch.js'
import { explain } from '../../src/course/explain.js'
import { runProgram } from '../../src/course/modules.js'

const logOf = (code: string) => new Function(`const log = []; let n = 0;\n${code}\nreturn log`)()

it.each([
  ['a label', 'a: for (const x of [1, 2]) { for (;;) { log.push(x); continue a } }', [1, 2]],
  ['two labels', 'a: b: while (n < 3) { log.push(n++); if (n < 2) continue a; continue b }', [0, 1, 2]],
  ['a labelled block', 'a: { for (;;) { log.push(1); break a } log.push(2) }', [1]],
  ['a labelled bare body', 'while (n < 2) a: for (const x of [1, 2]) { log.push(n++); continue a }', [0, 1]],
  ['loops that touch', 'while(n<1){log.push(n++)}while(n<2)log.push(n++);for(;n<3;)log.push(n++)', [0, 1, 2]],
  [
    'a loop as a bare body',
    'for (const x of [1, 2]) for (const y in [0, 0]) log.push(x + y)',
    ['10', '11', '20', '21'],
  ],
  ['do-while', 'do do log.push(n++); while (n < 2); while (n < 3)\nlog.push(9)', [0, 1, 2, 9]],
  ['a loop before else', 'if (n) while (n) n--; else do log.push(1); while (n)', [1]],
  ['a comment after the head', 'while (n < 2) // twice\n  log.push(n++)', [0, 1]],
  ['an empty body', 'while (log.push(n++) < 2);', [0, 1]],
  ['a loop in a test', 'while ((() => { for (;;) return n < 2 })()) log.push(n++)', [0, 1]],
])('keeps the meaning and the lines of %s', (_name, code, log) => {
  expect(logOf(guardLoops(code))).toEqual(log)
  expect(guardLoops(code).split('\n')).toHaveLength(code.split('\n').length)
})

it.each([
  'a: b: for (;;) continue a',
  'do {} while (true)',
  'for (const x of [1]) while (x);',
  'for (;;) for (const x of []);',
  'for (let i = 0; i < 9; i--);',
  'for (let i = 0, j = 0; j < 9; i++);',
  'class A { static { while (true); } }',
  '(function (a = (() => { for (;;); })()) {})()',
])('stops %s', (code) => expect(() => logOf(guardLoops(code))).toThrow('A loop went round 5000000 times'))

it.each(['for (const x of { [Symbol.iterator]: () => ({ next: () => ({}) }) });', 'for (let i = 0; i < 9; i += 0);'])(
  'gives more turns to %s, which looks as if it will end',
  (code) => expect(() => logOf(guardLoops(code, { turns: 50 }))).toThrow('A loop went round 1000 times'),
)

it('keeps strict code strict', () =>
  expect(() => new Function(guardLoops('"use strict";for (const x of [1]) undeclared = x'))()).toThrow(ReferenceError))

/** The line at which some code is stopped, and why. */
function stopOf(code: string, limits: Partial<LoopLimits>) {
  try {
    return runInThisContext(`(() => {${guardLoops(code, limits)}})()`, 'looping')
  } catch (thrown) {
    return `${/looping:(\d+)/.exec(thrown.stack)[1]}: ${thrown.message}`
  }
}

it.each([
  [
    'an inner loop that pushes',
    'const cells = []\nlet x = 0; while (x < 9) {\nfor (let y = 0; y < 9; y++) cells.push([x, y]) }',
  ],
  ['whole rows', 'const rows = []\nwhile (true) rows.push(new Array(5000).fill(0))'],
  ['typed arrays', 'const frames = new Map()\nfor (;;) frames.set(frames.size, new Uint8Array(1e4))'],
  ['doubling', 'let all = [1]\ndo all = [...all, ...all]; while (all.length > 0)'],
  ['a function that adds to a list', 'const all = []; function add() { all.push({ at: [1, 2] }) }\nwhile (true) add()'],
  [
    'a function that adds to its argument',
    'const add = (w) => w.all.push([1]); { const w = { all: [] }\nfor (;;) add(w) }',
  ],
  [
    'a queue that outruns its reader',
    'const queue = [[0, 0]]\nfor (const [x, y] of queue) queue.push([x + 1, y], [x, y + 1])',
  ],
])('stops a loop that fills the memory with %s', (_name, code) =>
  expect(stopOf(code, { megabytes: 10, seconds: Infinity, turns: 1e9 })).toMatch(
    /^2: A loop went round until it needed 10 MB/,
  ),
)

it.each([
  ['spreading', 'let all = []\nwhile (true) all = [...all, 1]'],
  ['a slow call', 'const slow = () => Array.from({ length: 1e4 }, Math.random).sort()\nwhile (true) slow()'],
  ['an inner loop', 'let n = 0\nwhile (n >= 0)\nfor (let i = 0; i < 1000; i++) n++'],
  ['nothing, inside a loop that ends', 'for (const x of [1, 2])\nwhile (true) new Array(1000).fill(x)'],
])('stops a loop that is slowed by %s', (_name, code) =>
  expect(stopOf(code, { seconds: 0.5 })).toMatch(/^2: A loop went round for 0.5 seconds/),
)

it('counts all of each turn, however long one takes', () => {
  const code = `let turns = 0; function slow() { turns++; Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600) }
    try { while (true) slow() } catch { return turns }`
  expect(stopOf(code, { seconds: 1 })).toBeLessThanOrEqual(2)
})

it.each([
  ['counts far', 'let n = 0; for (let i = 0; i < 2e7; i++) n += i % 2; return n', 1e7],
  ['makes much garbage', 'let row; for (let i = 0; i < 3000; i++) row = new Array(1e4).fill(i); return row[0]', 2999],
  [
    'shares big values',
    `const sprites = Array.from({ length: 50 }, () => new Array(1e4).fill(0)), all = []
    for (let i = 0; i < 1e5; i++) all.push({ sprite: sprites[(i * i) % 47] }); return all.length`,
    1e5,
  ],
  [
    'changes what was big already',
    'const big = new Array(3e6).fill(0); for (let i = 0; i < 3e6; i++) big[i] = i; return big[7]',
    7,
  ],
])('lets a loop end that %s', (_name, code, result) =>
  expect(stopOf(code, { megabytes: 10, seconds: Infinity })).toBe(result),
)

it('counts afresh each time that a loop begins', () =>
  expect(logOf(guardLoops('for (const x of [1, 2]) for (let i = 0; i < 3e6; i++) n++\nlog.push(n)'))).toEqual([6e6]))

it.each([`${'for (;;) '.repeat(20_000)};`, `Math${'.a'.repeat(50_000)}`])(
  'refuses deep nesting in a sentence (%#)',
  (code) => {
    const run = () => {
      try {
        return runProgram({ entry: 'main.ts', files: { 'main.ts': code } })
      } catch (thrown) {
        return explain(thrown)
      }
    }
    expect(run()).toMatch(/^(main\.ts does not compile|A function went on calling itself).*$/)
  },
)
