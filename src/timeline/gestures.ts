import { noModifiers, tidyCoordinate, type ButtonEvent, type KeyEvent } from '../core/event.js'

/** The down and the up of one press. */
export type Press<Event> = readonly [down: Event, up: Event]

/** A mouse button going down and coming up at one place. */
export function clickWith(button: ButtonEvent['button'], x: number, y: number): Press<ButtonEvent> {
  if (!Number.isFinite(x) || !Number.isFinite(y))
    throw new Error(`There is no point (${x}, ${y}); give two numbers, such as click(0, 0).`)
  const at = [tidyCoordinate(x), tidyCoordinate(y)] as const
  const down: ButtonEvent = {
    kind: 'button',
    state: 'down',
    button,
    modifiers: noModifiers,
    at,
    pointer: 0,
    touch: false,
    cancelled: false,
  }
  return [down, { ...down, state: 'up' }]
}

/**
 * The events of a left click.
 * @example click(10, 20).map((event) => event.state) // => ['down', 'up']
 */
export const click = (x: number, y: number): Press<ButtonEvent> => clickWith('left', x, y)

/**
 * The events of a right click.
 * @example rightClick(10, 20)[0].button // => 'right'
 */
export const rightClick = (x: number, y: number): Press<ButtonEvent> => clickWith('right', x, y)

// prettier-ignore
const punctuationCodes: Readonly<Record<string, string>> = {
  ' ': 'Space', '-': 'Minus', '=': 'Equal', '+': 'Equal', ',': 'Comma', '.': 'Period', '/': 'Slash', '?': 'Slash',
  ';': 'Semicolon', "'": 'Quote', '[': 'BracketLeft', ']': 'BracketRight', '\\': 'Backslash', '`': 'Backquote',
}

/** Where a key is on a US keyboard. */
function codeOf(key: string): string {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`
  if (/^\d$/.test(key)) return `Digit${key}`
  if (/^(Shift|Control|Alt|Meta)$/.test(key)) return `${key}Left`
  return Object.hasOwn(punctuationCodes, key) ? punctuationCodes[key]! : key
}

/**
 * The events of pressing a key, named as browsers name it: `a`, `' '` (or `Space`), `Enter`, `ArrowLeft`.
 * @example press('a')[0].code // => 'KeyA'
 */
export function press(name: string): Press<KeyEvent> {
  if (typeof name !== 'string' || name === '')
    throw new Error("press takes the name of a key, such as press('ArrowLeft').")
  const key = name === 'Space' ? ' ' : name
  const modifiers = /^[A-Z]$/.test(key) ? { ...noModifiers, shift: true } : noModifiers
  const down: KeyEvent = { kind: 'key', state: 'down', key, code: codeOf(key), modifiers, at: [0, 0] }
  return [down, { ...down, state: 'up' }]
}
