import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { folderWith, inTerminal } from './harness.js'

/** It says when it begins to loop. All but the first two places wait for the key x. */
const loopingIn = (place: string) => `
import { writeSync } from 'node:fs'
import { launch, inWindow, white, label } from 'sheen'
function at(place, world = 'x') {
  if (place !== '${place}' || world !== 'x') return world
  writeSync(1, 'loop' + 'ing')
  for (;;);
}
at('load')
launch({
  name: 'Loop', display: inWindow('Loop', [200, 100]), background: white, fps: 30,
  init: () => (at('init'), 'ready'),
  handle: (event, world) => at('handle', event.state === 'down' ? event.key : world),
  update: (_, world) => at('update', world),
  render: (world) => label(9, at('render', world)),
})`

const stops = {
  'Ctrl-C': (terminal) => terminal.type('\x03'),
  "kitty's Ctrl-C, behind more keys": (terminal) => terminal.type(`${'x'.repeat(30)}\x1b[99;5u`),
  SIGTERM: (terminal) => terminal.order('signal 15'),
  SIGHUP: (terminal) => terminal.order('signal 1'),
}

test.each([
  ['load', 'Ctrl-C', 130],
  ['init', 'SIGTERM', 143],
])('play obeys a loop in %s being stopped by %s', async (place, stop, code) => {
  const terminal = inTerminal(['play', folderWith({ 'game.ts': loopingIn(place) })('game.ts')], {})
  await expect.poll(terminal.output).toContain('looping')
  stops[stop](terminal)
  expect(await terminal.ended).toEqual({ code, verdict: 'restored' })
  expect(terminal.output()).not.toContain('?1049h')
})

test.each([
  ['handle', "kitty's Ctrl-C, behind more keys", 0],
  ['update', 'SIGHUP', 129],
  ['render', 'SIGTERM', 143],
])('play obeys a loop in %s being stopped by %s, and saves the run', async (place, stop, code) => {
  const at = folderWith({ 'game.ts': loopingIn(place) })
  const terminal = inTerminal(['play', at('game.ts'), '--record', at('run.json')], {})
  await expect.poll(terminal.screen).toContain('ready')
  terminal.type('ax')
  await expect.poll(terminal.output).toContain('looping')
  stops[stop](terminal)
  expect(await terminal.ended).toEqual({ code, verdict: 'restored' })
  expect(terminal.output().split('looping').at(-1)).toMatch(/\?1003l.*\?25h.*\?1049l[^]*Saved the run/)
  expect(JSON.parse(readFileSync(at('run.json'), 'utf8')).inputs).toContainEqual(expect.objectContaining({ key: 'a' }))
})

test('play gives the terminal back even from a call that cannot be interrupted', async () => {
  const blocked = loopingIn('handle').replace('for (;;);', "execSync('sleep 15')")
  const at = folderWith({ 'game.ts': `import { execSync } from 'node:child_process'\n${blocked}` })
  const terminal = inTerminal(['play', at('game.ts')], {})
  await expect.poll(terminal.screen).toContain('ready')
  terminal.type('x')
  await expect.poll(terminal.output).toContain('looping')
  terminal.order('signal 15')
  // Python gives a death by signal 15 as -15.
  expect(await terminal.ended).toEqual({ code: 256 - 15, verdict: 'restored' })
  expect(terminal.output().split('looping')[1]).toContain('?1049l')
})

test('the REPL obeys Ctrl-C in every kind of wait, and keeps its names', async () => {
  const terminal = inTerminal(['repl'], { XDG_CONFIG_HOME: folderWith()() })
  async function expectAfter(keys: string, text: string): Promise<void> {
    const from = terminal.output().length
    terminal.type(keys)
    await expect.poll(() => terminal.output().slice(from)).toContain(text)
  }
  await expect.poll(terminal.output).toContain('> ')
  await expectAfter('let kept = 4100, turns = 0, go = () => process.stdout.write("go" + "ing")\r', '> ')
  await expectAfter('const nap = () => new Promise((wake) => setTimeout(wake, 1))\r', '> ')
  for (const [source, answer = 'interrupted'] of [
    ['await 1; go(); while (true) {}'],
    ['await nap(); go(); while (true) {}'],
    ['go(); while (true) await null'],
    ['go(); await new Promise(() => {})'],
    ['await nap().then(() => { go(); for (;;); })'],
    ['await new Promise(() => setTimeout(() => { go(); for (;;); }))'],
    ['go(); for (;;) { await nap(); turns++ }'],
    ['void setInterval(() => { go(); for (;;); }, 300)', 'Ctrl-D'],
  ]) {
    await expectAfter(`${source}\r`, 'going')
    await expectAfter('\x03', answer)
    await expectAfter('const before = turns; await nap(); await nap(); kept + 37 + turns - before\r', '4137')
  }
  await expectAfter('go(); for (;;);\r', 'going')
  terminal.order('signal 15')
  expect(await terminal.ended).toEqual({ code: 143, verdict: 'restored' })
})
