// From the bytes that a terminal sends to keys and mouse reports.

import { noModifiers, range, type ButtonEvent, type Modifiers } from 'sheen'
import { keyNames } from '../../core/world/shortcut.js'
import { press } from '../../timeline/gestures.js'

/** A key. Only terminals with the kitty keyboard protocol say `repeat` and `up`. */
export type KeyReport = {
  readonly kind: 'key'
  readonly action: 'down' | 'repeat' | 'up'
  readonly key: string
  readonly code: string
  readonly latin?: string
  readonly modifiers: Modifiers
}

/** The mouse, at a cell counted from 0 at the top left. */
export type MouseReport = {
  readonly kind: 'mouse'
  readonly action: 'down' | 'up' | 'move' | 'wheelUp' | 'wheelDown'
  readonly button: ButtonEvent['button']
  readonly column: number
  readonly row: number
  readonly modifiers: Modifiers
}

export type Report = KeyReport | MouseReport | { readonly kind: 'blur' | 'hasKeyUps' }

type Names = { readonly [code: string]: string }

// prettier-ignore
const byFinalLetter: Names = {
  A: 'ArrowUp', B: 'ArrowDown', C: 'ArrowRight', D: 'ArrowLeft', H: 'Home', F: 'End', P: 'F1', Q: 'F2', R: 'F3', S: 'F4',
}
// prettier-ignore
const byTildeNumber: Names = {
  1: 'Home', 2: 'Insert', 3: 'Delete', 4: 'End', 5: 'PageUp', 6: 'PageDown', 7: 'Home', 8: 'End', 11: 'F1', 12: 'F2',
  13: 'F3', 14: 'F4', 15: 'F5', 17: 'F6', 18: 'F7', 19: 'F8', 20: 'F9', 21: 'F10', 23: 'F11', 24: 'F12',
}
const byCodePoint: Names = { 8: 'Backspace', 9: 'Tab', 10: 'Enter', 13: 'Enter', 27: 'Escape', 127: 'Backspace' }

/** The kitty protocol's numbers for the keypad and the modifiers, each with its `key` and its `code`. */
// prettier-ignore
const kittyKeys: { readonly [point: number]: readonly [key: string, code: string] } = {
  ...Object.fromEntries(range(10).map((digit) => [57399 + digit, [`${digit}`, `Numpad${digit}`]])),
  57409: ['.', 'NumpadDecimal'], 57410: ['/', 'NumpadDivide'], 57411: ['*', 'NumpadMultiply'],
  57412: ['-', 'NumpadSubtract'], 57413: ['+', 'NumpadAdd'], 57414: ['Enter', 'NumpadEnter'],
  57415: ['=', 'NumpadEqual'], 57416: [',', 'NumpadComma'], 57417: ['ArrowLeft', 'Numpad4'],
  57418: ['ArrowRight', 'Numpad6'], 57419: ['ArrowUp', 'Numpad8'], 57420: ['ArrowDown', 'Numpad2'],
  57421: ['PageUp', 'Numpad9'], 57422: ['PageDown', 'Numpad3'], 57423: ['Home', 'Numpad7'], 57424: ['End', 'Numpad1'],
  57425: ['Insert', 'Numpad0'], 57426: ['Delete', 'NumpadDecimal'], 57427: ['Clear', 'Numpad5'],
  57441: ['Shift', 'ShiftLeft'], 57442: ['Control', 'ControlLeft'], 57443: ['Alt', 'AltLeft'],
  57444: ['Meta', 'MetaLeft'], 57447: ['Shift', 'ShiftRight'], 57448: ['Control', 'ControlRight'],
  57449: ['Alt', 'AltRight'], 57450: ['Meta', 'MetaRight'],
}

const escape = '\x1b'
const wholeSequence = /^(?:\[([<?>]?)([\d:;]*)[ -/]*([@-~])|O([A-Z]))/
const begunSequence = /^(\[[<?>]?[\d:;]{0,60}|O|)$/

/**
 * The reports in some input, and the start of an escape sequence whose end has yet to come. When no more is coming,
 * `isAll` makes such a start count as keys: that is the only way to tell the Escape key.
 */
export function readInput(
  input: string,
  isAll = false,
): { readonly reports: readonly Report[]; readonly rest: string } {
  const reports: (Report | undefined)[] = []
  let at = 0
  while (at < input.length) {
    const character = String.fromCodePoint(input.codePointAt(at)!)
    const after = input.slice(at + 1, at + 80)
    const sequence = character === escape && wholeSequence.exec(after)
    if (sequence) {
      reports.push(readSequence(sequence[1] ?? '', sequence[2] ?? '', sequence[3] ?? sequence[4]!))
      at += 1 + sequence[0].length
    } else if (character === escape && !isAll && begunSequence.test(after)) {
      break
    } else {
      const withAlt = character === escape && /^[ -~]/.test(after)
      reports.push(readCharacter(withAlt ? after[0]! : character, withAlt))
      at += withAlt ? 2 : character.length
    }
  }
  return { reports: reports.filter((report) => report !== undefined), rest: input.slice(at) }
}

/** Where a key is on a US keyboard. */
const codeOf = (key: string): string => press(key)[0].code

function keyReport(
  key: string,
  modifiers: Modifiers,
  action: KeyReport['action'] = 'down',
  code = codeOf(key),
): KeyReport {
  return { kind: 'key', action, ...keyNames({ key, code }), modifiers }
}

function readCharacter(character: string, alt: boolean): KeyReport {
  const point = character.codePointAt(0)!
  const name = point < 128 ? byCodePoint[point] : undefined
  const ctrl = !name && point < 32
  const key = name ?? (ctrl ? String.fromCharCode(point === 0 ? 32 : point + 64).toLowerCase() : character)
  return keyReport(key, { ...noModifiers, ctrl, alt, shift: /^[A-Z~!@#$%^&*()_+{}|:"<>?]$/.test(key) })
}

function readSequence(prefix: string, parameters: string, final: string): Report | undefined {
  const [[first = 0, shifted = 0, base = 0] = [], [second = 1, phase = 1] = [], [third = 0] = []] = parameters
    .split(';')
    .map((part) => (part === '' ? [] : part.split(':').map(Number)))
  if (prefix === '<') return readMouse(first, second - 1, third - 1, final)
  if (prefix === '?' && final === 'u' && first & 2) return { kind: 'hasKeyUps' }
  if (prefix !== '') return undefined
  if (final === 'O') return { kind: 'blur' }
  if (final === 'Z') return keyReport('Tab', { ...noModifiers, shift: true })

  const bits = Math.max(0, second - 1)
  const modifiers = { shift: (bits & 1) > 0, alt: (bits & 2) > 0, ctrl: (bits & 4) > 0, meta: (bits & 8) > 0 }
  const action = phase === 3 ? 'up' : phase === 2 ? 'repeat' : 'down'
  const name = final === '~' ? byTildeNumber[first] : final === 'u' ? byCodePoint[first] : byFinalLetter[final]
  if (name) return keyReport(name, modifiers, action)
  const special = kittyKeys[final === 'E' ? 57427 : first]
  if (special) return keyReport(characterAt(third) ?? special[0], modifiers, action, special[1])
  const typed = characterAt(third) ?? (modifiers.shift ? characterAt(shifted) : undefined) ?? characterAt(first)
  if (final !== 'u' || !typed) return undefined
  // `base` is what the key would be on a US layout, and is left out where that is the same.
  return keyReport(typed, modifiers, action, codeOf(characterAt(base) ?? characterAt(first) ?? typed))
}

/** The kitty protocol numbers its special keys in Unicode's private area. */
function characterAt(point: number): string | undefined {
  const character = point <= 0x10ffff ? String.fromCodePoint(point) : undefined
  return character && !/\p{C}/u.test(character) ? character : undefined
}

function readMouse(bits: number, column: number, row: number, final: string): MouseReport | undefined {
  const modifiers = { ...noModifiers, shift: (bits & 4) > 0, alt: (bits & 8) > 0, ctrl: (bits & 16) > 0 }
  const button = (['left', 'middle', 'right', 'left'] as const)[bits & 3]!
  const place = { kind: 'mouse', button, column, row, modifiers } as const
  // These are sideways wheels and extra buttons.
  if (bits >= 128 || (bits & 66) === 66) return undefined
  if (bits & 64) return { ...place, action: bits & 1 ? 'wheelDown' : 'wheelUp' }
  return { ...place, action: bits & 32 ? 'move' : final === 'M' ? 'down' : 'up' }
}
