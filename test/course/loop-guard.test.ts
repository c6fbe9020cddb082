import { expect, it } from 'vitest'
import { guardLoops } from '../../src/course/loop-guard.js'
import { explain, runProgram } from '../../src/course/modules.js'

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
  'for (const x of { [Symbol.iterator]: () => ({ next: () => ({}) }) });',
  'class A { static { while (true); } }',
  '(function (a = (() => { for (;;); })()) {})()',
])('stops %s', (code) => expect(() => logOf(guardLoops(code))).toThrow('A loop went round 5000000 times'))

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
