import { expect, it } from 'vitest'
import { explain } from '../../src/course/explain.js'
import { runProgram } from '../../src/course/modules.js'

const run = (code: string) => runProgram({ entry: 'a/main.ts', files: { 'a/main.ts': code } }).main

function problemOf(code: string): string | undefined {
  try {
    run(code)
    return undefined
  } catch (thrown) {
    return explain(thrown)
  }
}

it.each([
  ['type A = 1\n\nnull.x', /\(main\.ts:3\)$/],
  ['\nconst = 1', /does not compile.*\(main\.ts:2\)$/],
  ['const a = 1\nconst a = 2', /does not compile.*\(main\.ts:2\)$/],
  ["import { todo } from 'sheen'\ntodo('dig')", /^Next, write dig\. \(main\.ts:2\)$/],
  ['\n\nfor (let x = 0; x < 9; ) {}', /A loop went round.*\(main\.ts:3\)$/],
  ['const f = (): number => 1 + f()\nf()', /calling itself.*\(main\.ts:1\)$/],
  ["import fs from 'node:fs'\nfs.x", /"node:fs" cannot be imported/],
])('points at the line in %j', (code, sentence) => expect(problemOf(code)).toMatch(sentence))

it.each(['{ a } = { a: 2 }', '[a] = [2]'])('exports %s after a line with no semicolon', (declaration) =>
  expect(run(`const f = (n: number) => n + n\nexport const ${declaration}`).a).toBe(2),
)

it('leaves the meaning of loops alone', () => {
  const loops = `let n = 0
    outer: for (const a of [1, 2]) for (const b in [1, 2]) { n++; continue outer }while (n < 5) n++
    if (n) do n++; while (n < 8)
    else n = 0
    for (let i = 0; i < 3; i++);
    export const result = n`
  expect(run(loops).result).toBe(8)
})

it.each([
  ['namespace A { export const two = 2 }\nexport const result = A.two', 2],
  [
    'export namespace A.B {\n  export function f(n: number) { return n + one }\n  const one = 1\n}\nexport const result = A.B.f(1)',
    2,
  ],
  ['namespace A { export let n = 1; export const up = () => n++ }\nA.up()\nexport const result = A.n', 2],
  ['namespace A { export const a = 1 }\nnamespace A { export const b = a + 1 }\nexport const result = A.b', 2],
  [
    'namespace A {\n  export namespace B { export enum E { x, y, z } }\n  export const z = B.E.z\n}\nimport B = A.B\nexport const result = A.z * B.E.y',
    2,
  ],
  ['class A { static a = 1 }\nnamespace A { export const b = 1 }\nexport const result = A.a + A.b', 2],
  ['namespace T { export type N = number }\nconst T = 2\nexport const result: T.N = T', 2],
  ['declare namespace X { const y: number }\nexport const result = "a namespace B { c }".length', 19],
  [
    'const enum E { a = 2 }\nabstract class A { constructor(readonly n: E) {} }\nexport const result = new (class extends A {})(E.a).n satisfies number',
    2,
  ],
  [
    "import * as E from 'fp-ts/Either'\nimport * as F from 'fp-ts/lib/Either'\nexport const result = E.right === F.right",
    true,
  ],
  [
    "import { pipe } from 'fp-ts/function'\nimport { nonEmptyArray } from 'fp-ts'\nimport * as A from 'fp-ts/es6/Array'\nexport const result = pipe(nonEmptyArray.range(1, 2), A.size)",
    2,
  ],
  ['#!/usr/bin/env node\nexport const a = 1, result = a + 1', 2],
  ["import * as all from './plain.js'\nexport const result = Object.keys(all).join()", 'm'],
  ["export const result = m + 1\nimport {\n  m, // one\n} from './plain.js'", 2],
  ["import { twice } from './back.js'\nexport function one() { return 1 }\nexport const result = twice", 2],
  ['export const result = await Promise.resolve(2)', 2],
  ["import { n } from './waits'\nconst { m } = await import('./plain.js')\nexport const result = n + m", 2],
  ["import data from './data.json' with { type: 'json' }\nimport './style.css'\nexport const result = data.n", 2],
])('runs what Vite does: %j', async (code, result) => {
  const others = {
    'a/waits.mts': 'export const n = await 1',
    'a/plain.js': 'export const m = 1',
    'a/data.json': '{ "n": 2 }',
    'a/style.css': '',
    'a/back.ts': "import { one } from './main.js'\nexport const twice = one() * 2",
  }
  expect((await runProgram({ entry: 'a/main.ts', files: { 'a/main.ts': code, ...others } })).main.result).toBe(result)
})

it('keeps the lines of a namespace', () => {
  expect(problemOf('namespace A {\n  export type B = 1\n  export const c = 1\n  null.x\n}')).toMatch(/\(main\.ts:4\)$/)
})
