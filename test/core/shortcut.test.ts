import { isHeld, noModifiers, shortcutOf } from 'sheen'
import { breakout } from 'sheen/breakout'
import { fifteen } from 'sheen/fifteen'
import { jawbreaker } from 'sheen/jawbreaker'
import { minesweeper } from 'sheen/minesweeper'
import { press, record, replay, send, start } from 'sheen/timeline'
import { describe, expect, it } from 'vitest'
import { keyNames } from '../../src/core/world/shortcut.js'
import { packEvent, unpackEvent } from '../../src/together/wire/packing.js'

const down = (names, modifiers = {}) => ({ ...press('a')[0], ...names, modifiers: { ...noModifiers, ...modifiers } })

it.each([
  ['Russian', 'а', 'KeyF', 'f'],
  ['Russian with Shift', 'Я', 'KeyZ', 'z'],
  ['Greek', 'π', 'KeyP', 'p'],
  ['Arabic', 'لا', 'KeyB', 'b'],
  ['Hindi', 'ि', 'KeyF', 'f'],
  ['Korean, in an input method', 'Process', 'KeyH', 'h'],
  ['AZERTY', 'z', 'KeyW', 'z'],
  ['AZERTY', ',', 'KeyM', ','],
  ['Dvorak', 'U', 'KeyF', 'u'],
  ['BÉPO', 'à', 'KeyZ', 'à'],
  ['Russian', 'ж', 'Semicolon', 'ж'],
  ['any layout', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft'],
])('on %s, %s at %s is the shortcut %s', (_layout, key, code, shortcut) => {
  const event = down(keyNames({ key, code }))
  expect(shortcutOf(event)).toBe(shortcut)
  expect([isHeld(shortcut, [event]), isHeld(key, [event])]).toEqual([true, true])
  expect(unpackEvent(packEvent(event))).toEqual(event)
})

describe.each([
  ['Minesweeper', minesweeper(), ['ArrowUp'], { key: 'а', code: 'KeyF' }, 'f', {}],
  ['the 15 puzzle', fifteen(), ['ArrowUp', 'ArrowLeft', 'ArrowDown'], { key: 'я', code: 'KeyZ' }, 'z', { ctrl: true }],
  ['Jawbreaker', jawbreaker(), [], { key: 'р', code: 'KeyH' }, 'h', {}],
  ['Breakout', breakout(), [' '], { key: 'з', code: 'KeyP' }, 'p', {}],
])('%s', (_name, game, opening, russian, latin, modifiers) => {
  const before = send(opening.flatMap(press), start(game, 1))
  const shown = (run) => game.render(run.world)
  const replayed = (run) => replay(game, JSON.stringify(record(run))).right

  it('takes a shortcut from a Russian keyboard, and replays it', () => {
    const after = send(down(keyNames(russian), modifiers), before)
    expect(shown(after)).not.toEqual(shown(before))
    expect(shown(after)).toEqual(shown(send(down({ ...russian, key: latin }, modifiers), before)))
    expect(replayed(after).world).toEqual(after.world)
  })

  it('replays as nothing a key that was recorded with no Latin letter', () => {
    expect(shown(replayed(send(down(russian, modifiers), before)))).toEqual(shown(before))
  })
})
