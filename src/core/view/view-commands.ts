import { noModifiers, type GameEvent, type Modifiers } from '../event.js'

/** Something that can be done to a view. Gloss calls this type `Command`. */
export type ViewCommand =
  | 'CRestore'
  | 'CTranslate'
  | 'CRotate'
  | 'CScale'
  | `CBump${'ZoomIn' | 'ZoomOut' | 'Left' | 'Right' | 'Up' | 'Down' | 'Clockwise' | 'CClockwise'}`

/**
 * Which inputs give each command. An input is a key's `key`, or `LeftButton`, `MiddleButton`, `RightButton`, `WheelUp`
 * or `WheelDown`. If modifiers are given, exactly those must be held.
 */
export type CommandConfig = readonly (readonly [
  ViewCommand,
  readonly (readonly [input: string, modifiers?: Modifiers])[],
])[]

const ctrl: Modifiers = { shift: false, ctrl: true, alt: false, meta: false }
const alt: Modifiers = { shift: false, ctrl: false, alt: true, meta: false }

/** The view controls of `display`, `animate` and `simulate`. */
// prettier-ignore
export const defaultCommandConfig: CommandConfig = [
  ['CRestore', [['r']]],
  ['CTranslate', [['LeftButton', noModifiers]]],
  ['CScale', [['LeftButton', ctrl], ['RightButton', noModifiers]]],
  ['CRotate', [['LeftButton', alt], ['RightButton', ctrl]]],
  ['CBumpZoomIn', [['WheelUp'], ['PageUp']]],
  ['CBumpZoomOut', [['WheelDown'], ['PageDown']]],
  ['CBumpLeft', [['ArrowLeft']]],
  ['CBumpRight', [['ArrowRight']]],
  ['CBumpUp', [['ArrowUp']]],
  ['CBumpDown', [['ArrowDown']]],
  ['CBumpClockwise', [['Home']]],
  ['CBumpCClockwise', [['End']]],
]

const buttonNames = { left: 'LeftButton', middle: 'MiddleButton', right: 'RightButton' } as const

type Press = Extract<GameEvent, { kind: 'key' | 'button' | 'wheel' }>

function nameOf(event: Press): string {
  if (event.kind === 'key') return event.latin ?? event.key
  if (event.kind === 'button') return buttonNames[event.button]
  return event.by > 0 ? 'WheelUp' : 'WheelDown'
}

/** The command that a press or a turn of the wheel gives, if any. */
export function commandFor(event: Press, config: CommandConfig): ViewCommand | undefined {
  const name = nameOf(event)
  const held = event.kind === 'wheel' ? noModifiers : event.modifiers
  const areHeld = (wanted: Modifiers): boolean =>
    (['shift', 'ctrl', 'alt', 'meta'] as const).every((key) => wanted[key] === held[key])
  return config.find(([, inputs]) =>
    inputs.some(([input, wanted]) => input === name && (!wanted || areHeld(wanted))),
  )?.[0]
}
