import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { noughtsRules } from 'sheen/noughts'
import { serve } from 'sheen/server'
import { folderWith, inTerminal, sheen } from './harness.js'

const probe = `
import { play, fullScreen, black, white, color, label, store, load, request } from 'sheen'
const said = (event) =>
  event.kind === 'key' ? event.key + ':' + event.state
  : event.kind === 'button' ? event.button + ':' + event.state + '@' + event.at
  : event.kind === 'resize' ? 'size:' + event.size
  : event.kind === 'message' ? event.name + '=' + JSON.stringify(event.value) : undefined
function handle(event, world) {
  if (event.key === '!') throw new Error('bang')
  return said(event) ? [...world, said(event)].slice(-3) : world
}
const effectsOf = { 's:down': store('best', 42), 'l:down': load('best'), 'j:down': request('where', process.pid) }
play(fullScreen, black, 30, [], (world) => color(white, label(12, world.join(' '))), handle, (_, world) => world, {
  name: 'Probe',
  commands: () => [{ name: 'undo', label: 'Undo' }],
  effects: (before, after) => (before !== after && effectsOf[after.at(-1)] ? [effectsOf[after.at(-1)]] : []),
  jobs: { where: (pid) => (pid === process.pid ? 'here' : 'elsewhere') },
})`

async function playProbe(at = folderWith({ 'game.ts': probe }), ...args: string[]) {
  const terminal = inTerminal(['play', at('game.ts'), ...args], { XDG_CONFIG_HOME: at('config') })
  await expect.poll(terminal.screen).toContain('size:640,352')
  async function expectAfter(keys: string, text: string): Promise<void> {
    terminal.type(keys)
    await expect.poll(terminal.screen).toContain(text)
  }
  return { ...terminal, expectAfter }
}

function expectGivenBack(output: string): void {
  const end = output.slice(output.lastIndexOf('\x1b[<u'))
  for (const code of ['?1049l', '?25h', '?1003l', '?1006l', '?7h']) expect(end).toContain(`\x1b[${code}`)
}

test('a game that asks for text gets whole lines, and its loading ends', async () => {
  const game = `import { black, color, fullScreen, label, play, preload, startTyping, white } from 'sheen'
    const heard = (event, world) => (event.value?.done ? 'loaded' : event.value?.text ? '<' + event.value.text + '>' : world)
    play(fullScreen, black, 0, '', (world) => color(white, label(12, world)), heard, (_, world) => world, {
      startEffects: () => [preload(['jump.wav']), startTyping()],
    })`
  const at = folderWith({ 'game.ts': game })
  const terminal = inTerminal(['play', at('game.ts')], { XDG_CONFIG_HOME: at('config') })
  await expect.poll(terminal.screen).toContain('loaded')
  terminal.type('Jiří Annaaaa\x7f\x7f\x7f')
  await expect.poll(terminal.screen).toContain('<Jiří Anna>')
})

test('keys, the mouse, buttons, resizing, jobs and storage reach an unchanged game', async () => {
  const at = folderWith({ 'game.ts': probe })
  const terminal = await playProbe(at, '--record', at('run.json'))
  const firstFrame = terminal.output().length
  await terminal.expectAfter('\x1b[D', 'ArrowLeft:down ArrowLeft:up')
  expect(terminal.output().length - firstFrame).toBeLessThan(firstFrame / 4)
  await terminal.expectAfter('\x1b[<2;1;1M\x1b[<2;1;1m', 'right:down@-316,168 right:up@-316,168')
  await terminal.expectAfter('\t\r', 'undo=null')
  await terminal.expectAfter('\x1b', 'Escape:down Escape:up')
  await terminal.expectAfter('\x1b[<0;3;24M\x1b[<0;3;24m', 'Escape:up undo=null')
  await terminal.expectAfter('j', 'where="elsewhere"')
  await terminal.expectAfter('s', 's:up')
  terminal.order('size 100 30')
  await expect.poll(terminal.screen).toContain('size:800,448')
  terminal.type('\x03')
  expect(await terminal.ended).toEqual({ code: 0, verdict: 'restored' })
  expectGivenBack(terminal.output())
  expect((await sheen('replay', at('run.json'), '--game', at('game.ts'))).out).toContain('size:800,448')

  const again = await playProbe(at)
  await again.expectAfter('l', 'best=42')
  again.order('signal 15')
  expect(await again.ended).toEqual({ code: 143, verdict: 'restored' })
  expectGivenBack(again.output())
})

test("a throw gives the terminal back, and names the user's line", async () => {
  const terminal = await playProbe()
  await terminal.expectAfter('\x1b[?31u\x1b[97;1;97u\x1b[98;1;98u\x1b[97;1:3u', 'a:down b:down a:up')
  terminal.type('!')
  expect(await terminal.ended).toEqual({ code: 1, verdict: 'restored' })
  expectGivenBack(terminal.output())
  expect(terminal.output().split('?1049l')[1]).toMatch(/bang \(.*game\.ts:9:\d+\)/)
})

test('a networked game reaches its server, and NO_COLOR is kept to', async () => {
  const server = await serve({ games: [noughtsRules], port: 0 })
  onTestFinished(() => server.close())
  const at = folderWith({
    'game.ts': `
      import { play, inWindow, white, label, connect } from 'sheen'
      play(inWindow('Net', [200, 100]), white, 0, '', (news) => label(9, news), (event, news) => news + ' ' + event.value.kind,
        (_, news) => news, { startEffects: () => [connect('line', 'match/noughts')] })`,
  })
  const terminal = inTerminal(['play', at('game.ts'), '--server', server.url], { NO_COLOR: '1' })
  await expect.poll(terminal.screen).toContain('open')
  expect(terminal.output()).not.toMatch(/[34]8;[25];/)
})

test('the REPL completes, gathers lines, draws, survives an endless loop and keeps its history', async () => {
  const at = folderWith()
  const terminal = inTerminal(['repl'], { XDG_CONFIG_HOME: at() })
  async function expectAfter(keys: string, text: string): Promise<void> {
    const from = terminal.output().length
    terminal.type(keys)
    await expect.poll(() => terminal.output().slice(from)).toContain(text)
  }
  await expect.poll(terminal.output).toContain('> ')
  await expectAfter('const twice = (n: number) =>\r', '… ')
  await expectAfter('2 * n\r', '> ')
  await expectAfter('twi', 'twi')
  await expectAfter('\t', 'ce')
  await expectAfter('(21)\r', '42')
  await expectAfter('circleSolid(30)\r', '▄')
  await expectAfter('process.stdout.write("go" + "ing"); while (true) {}\r', 'going')
  await expectAfter('\x03', 'interrupted')
  await expectAfter('twice(50)\r', '100')
  terminal.type('\x04')
  expect(await terminal.ended).toEqual({ code: 0, verdict: 'restored' })
  expect(readFileSync(at('sheen/repl-history.txt'), 'utf8')).toContain('twice(21)\n')
})
