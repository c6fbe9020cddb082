import { execFile } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { promisify } from 'node:util'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { blank, fullScreen, play, range, white } from 'sheen'
import type { Live } from '../../../src/runtime/live.js'
import { fitGrid } from '../../../src/render/terminal/cells.js'
import { createControls } from '../../../src/node/terminal/controls.js'
import { statusOf } from '../../../src/node/terminal/status.js'
import { createKeyboard } from '../../../src/node/terminal/keyboard.js'
import { readInput, type KeyReport } from '../../../src/node/terminal/read-input.js'
import { storedValues } from '../../../src/node/terminal/stored-values.js'
import { folderWith, root } from '../../cli/harness.js'

test.each([
  ['A', { key: 'A', code: 'KeyA', modifiers: { shift: true } }],
  ['\x03', { key: 'c', modifiers: { ctrl: true } }],
  ['\x1bx', { key: 'x', modifiers: { alt: true } }],
  ['\x1bOA', { key: 'ArrowUp' }],
  ['\x1b[1;5C', { key: 'ArrowRight', modifiers: { ctrl: true } }],
  ['\x1b[1;1:3D', { key: 'ArrowLeft', action: 'up' }],
  ['\x1b[49:33;2;33u', { key: '!', code: 'Digit1' }],
  ['\x1b[3~', { key: 'Delete' }],
  ['\x1b[<64;2;3M', { action: 'wheelUp', column: 1, row: 2 }],
])('reads %j', (input, report) => {
  expect(readInput(input)).toMatchObject({ reports: [report], rest: '' })
})

test('input reads the same wherever it is cut', () => {
  const piece = fc.constantFrom('a', 'é', '\r', '\x1b[A', '\x1b[<0;10;20M', '\x1b[97;1:3u', '\x1b[99999999u', '\x1bOP')
  const holds = fc.property(fc.array(piece), fc.nat(40), (pieces, cut) => {
    const input = pieces.join('')
    const first = readInput(input.slice(0, cut))
    expect([...first.reports, ...readInput(first.rest + input.slice(cut)).reports]).toEqual(readInput(input).reports)
  })
  fc.assert(holds, { seed: 1 })
})

test.each([
  ['1089::99;5u', { key: 'с', code: 'KeyC', latin: 'c', action: 'down' }],
  ['1072:1040:102;2:3u', { key: 'А', code: 'KeyF', latin: 'f', action: 'up' }],
  ['122::119;1;122u', { key: 'z', code: 'KeyW', action: 'down' }],
  ['57400;129;49u', { key: '1', code: 'Numpad1', action: 'down' }],
  ['57400;129:3u', { key: '1', code: 'Numpad1', action: 'up' }],
  ['57413;1:3u', { key: '+', code: 'NumpadAdd', action: 'up' }],
  ['57447;2u', { key: 'Shift', code: 'ShiftRight', action: 'down' }],
])("kitty's %s says where its key is", (sequence, report) => {
  expect(readInput(`\x1b[${sequence}`).reports).toEqual([{ kind: 'key', modifiers: expect.anything(), ...report }])
})

test.each([
  ['a tap', [0], 'down 0, up 160'],
  ['two quick taps', [0, 120], 'down 0, up 120, down 120, up 280'],
  ['a paste', [0, 0], 'down 0, up 0, down 0, up 160'],
  ['a held key', [0, 300, 330, 360, 360, 390, 420], 'down 0, up 160, down 300, up 510'],
])('ups are made for %s', (_, times, events) => {
  let now = 0
  const note = (event: object, log: string[]): string[] => [...log, `${Reflect.get(event, 'state')} ${now}`]
  const live = play<string[]>(
    fullScreen,
    white,
    0,
    [],
    () => blank,
    note,
    (_, log) => log,
  ) as Live<string[]>
  const keyboard = createKeyboard(live, () => [0, 0])
  for (; now < 1000; now += 10) {
    for (const time of times) if (time === now) keyboard.report(readInput('a').reports[0] as KeyReport, now)
    keyboard.check(now)
  }
  expect(live.world().join(', ')).toBe(events)
})

test('stored values last, belong to one game, and are set aside if they cannot be read', () => {
  const at = folderWith()
  storedValues('../a', at()).store('__proto__', [1])
  storedValues('../a', at()).store('tab:b', 2)
  const load = (game: string, key: string) => storedValues(game, at()).load(key)
  expect([load('../a', '__proto__'), load('../a', 'tab:b'), load('./a', '__proto__')]).toEqual([[1], null, null])
  const file = at(readdirSync(at())[0])
  writeFileSync(file, '{"format":2}')
  expect(() => load('../a', 'x')).toThrow('a newer Sheen')
  expect(readFileSync(`${file}.unreadable-1`, 'utf8')).toBe('{"format":2}')
})

test('stored values of format 1 open', () => {
  const values = storedValues('My game', `${root}test/fixtures/formats/terminal-values-1`)
  expect(values.load('best')).toEqual({ name: 'Jiří', score: 12 })
})

test('two processes that store different keys lose neither', async () => {
  const at = folderWith()
  const program = `
    const { storedValues } = await import('./src/node/terminal/stored-values.ts')
    const [folder, mine, theirs] = process.argv.slice(1)
    const values = storedValues('game', folder)
    do values.store(mine, true)
    while (!values.load(theirs))
    for (let key = 0; key < 100; key++) values.store(mine + key, key)`
  const storeAs = (...names: string[]) =>
    promisify(execFile)(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', program, at(), ...names], {
      cwd: root,
    })
  await Promise.all([storeAs('a', 'b'), storeAs('b', 'a')])
  for (const name of 'ab')
    expect(range(100).map((key) => storedValues('game', at()).load(name + key))).toEqual(range(100))
})

test('a lock that a dead process left is taken over', () => {
  const at = folderWith()
  const values = storedValues('game', at())
  values.store('a', 1)
  const lock = at(`${readdirSync(at())[0]}.lock`)
  mkdirSync(lock)
  utimesSync(lock, 0, 0)
  values.store('b', 2)
  expect([values.load('a'), values.load('b'), readdirSync(at()).length]).toEqual([1, 2, 1])
})

/** The controls of a game that lists what it hears, with a way to type at them. */
function controlled(extras = {}) {
  const note = (event, log) => [...log, event.name ?? event.kind]
  const live = play<string[]>(
    fullScreen,
    white,
    0,
    [],
    () => blank,
    note,
    (_, log) => log,
    extras,
  ) as Live<string[]>
  const status = () => statusOf('', controls.buttons(), controls.chosen(), 80)
  const controls = createControls(live, { grid: () => fitGrid([80, 40], 80, 22), status, quit() {} })
  const type = (keys: string, now = 0) => readInput(keys).reports.forEach((report) => controls.report(report, now))
  return { live, type }
}

test.each([' ', '\r', 'p', 'P', '\x1b[1079::112u', '\x1b[<0;9;9M\x1b[<0;9;9m'])(
  '%j ends a pause, and is not also played',
  (keys) => {
    const { live, type } = controlled()
    type('\x10x')
    expect(live.halts.has('paused')).toBe(true)
    type(keys)
    expect(live.world().filter((heard) => heard !== 'motion')).toEqual(['sheen:pause', 'sheen:resume'])
  },
)

test('the second half of a double click does not press the button that slides under it', () => {
  const { live, type } = controlled({ commands: (log) => (log.length > 0 ? [] : [{ name: 'go', label: 'Go' }]) })
  const clickFirst = '\x1b[<0;2;24M\x1b[<0;2;24m'
  type(clickFirst, 0)
  type(clickFirst, 200)
  expect(live.world()[0]).toBe('go')
  type(clickFirst, 2000)
  expect(live.world()).not.toContain('go')
})
