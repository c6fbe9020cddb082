import { expect, it } from 'vitest'
import { createNodeReplHost } from '../../src/node/repl-host.js'
import { compile } from '../../src/repl/compile.js'
import { createRepl } from '../../src/repl/repl.js'

const isWord = (name: string, canWait: boolean) => name === 'tick' || (name === 'load' && canWait)
const wordsIn = (source: string) => compile(source, isWord).body.match(/(await )?\$word\('\w+'/g) ?? []

it.each([
  ['tick(1);load(2)', ["$word('tick'", "await $word('load'"]],
  ['a: for (;;) do load(1); while (b)', ["await $word('load'"]],
  ['function f() { tick(1); load(2); return () => { tick(3); load(4) } }', ["$word('tick'", "$word('tick'"]],
  ['class A { static { tick(1); load(2) } b = () => { load(3) }; c() { tick(4) } }', ["$word('tick'", "$word('tick'"]],
  ['tick(() => { tick(1) })', ["$word('tick'", "$word('tick'"]],
  ['export const { a = () => { tick(1) } } = {}', ["$word('tick'"]],
  ['const a = tick(1); f(tick(2)); b.tick(3); (() => tick(4))()', []],
])('finds the words in %s', (source, words) => expect(wordsIn(source)).toEqual(words))

it('declares the names in patterns, and none from inside their values', () => {
  const source = 'const { a, [key]: b = (inner) => { let deep }, ...c } = (d = 1), [, [e], ...f] = function g(h) {}'
  expect(compile(source, isWord).declared.toSorted()).toEqual(['a', 'b', 'c', 'e', 'f'])
})

it.each([`${'['.repeat(9000)}${']'.repeat(9000)}`, `Math${'.a'.repeat(9000)}`])(
  'refuses deep nesting in one line, and goes on (%#)',
  async (source) => {
    const repl = createRepl(createNodeReplHost(undefined, undefined))
    expect(await repl.submit(source)).toEqual([{ kind: 'error', text: expect.stringMatching(/^.*stack.*$/) }])
    expect(await repl.submit('1 + 1')).toMatchObject([{ text: '2' }])
  },
)
