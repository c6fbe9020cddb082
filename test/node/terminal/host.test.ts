import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { blank, fullScreen, play, white } from 'sheen'
import type { Live } from '../../../src/runtime/live.js'
import { createKeyboard } from '../../../src/node/terminal/keyboard.js'
import { readInput, type KeyReport } from '../../../src/node/terminal/read-input.js'
import { storedValues } from '../../../src/node/terminal/stored-values.js'
import { folderWith } from '../../cli/harness.js'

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
