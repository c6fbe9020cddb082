import { expect, it } from 'vitest'
import { explain, runProgram } from '../../src/course/modules.js'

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
