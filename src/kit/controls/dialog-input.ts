// First an event becomes a move, whatever device it came from. Then the move is made.

import { trackTyping, type GameEvent, type KeyEvent, type PadButton } from 'sheen'
import { arrowBindings } from './bindings.js'
import type { Controls } from './controls.js'
import { buttonAt, buttonBeside, layOutDialog, type DialogLayout } from './dialog-layout.js'
import type { Dialog, TextField } from './dialog.js'

type Move =
  | { readonly kind: 'focus' | 'arm'; readonly button: number | null }
  | { readonly kind: 'press'; readonly value: string }
  | { readonly kind: 'cancel' }

/** What becomes of a dialog: it is still open, or it has closed with its answer. */
type Result = Partial<Pick<Controls, 'chosen' | 'typed'>> & Pick<Controls, 'dialog'>

/** Columns to the right and rows down. */
const steps = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const

/** The move for a key or a pad's button, if it is one of the usual ways to move. */
function stepFor(name: string, dialog: Dialog, layout: DialogLayout): Move | undefined {
  const way = (['up', 'down', 'left', 'right'] as const).find((one) => {
    const { keys = [], pad = [] } = arrowBindings[one]
    return [...keys, ...pad].includes(name)
  })
  return way && { kind: 'focus', button: buttonBeside(dialog.focus, steps[way], layout) }
}

const press = (value: string): Move => ({ kind: 'press', value })
const pressFocused = ({ focus }: Dialog, { buttons }: DialogLayout): Move => press(buttons[focus]!.value)

function keyMove({ key, code, modifiers }: KeyEvent, dialog: Dialog, layout: DialogLayout): Move | undefined {
  if (modifiers.ctrl || modifiers.meta) return undefined
  if (key === 'Escape') return { kind: 'cancel' }
  if (dialog.kind === 'menu')
    return key === 'Enter' || key === ' '
      ? pressFocused(dialog, layout)
      : (stepFor(key, dialog, layout) ?? stepFor(code, dialog, layout))
  if (key === 'Enter') return press('Done')
  // A host that is taking text sends no such keys, but the REPL and tests do.
  if (key === 'Backspace') return press('Delete')
  return [...key].length === 1 ? press(key) : undefined
}

function padMove(button: PadButton, dialog: Dialog, layout: DialogLayout): Move | undefined {
  if (button === 'a') return pressFocused(dialog, layout)
  if (button === 'start') return dialog.kind === 'menu' ? pressFocused(dialog, layout) : press('Done')
  if (button === 'b') return dialog.kind === 'textField' && dialog.typing.text ? press('Delete') : { kind: 'cancel' }
  return stepFor(button, dialog, layout)
}

function moveFor(
  event: GameEvent,
  padPress: PadButton | undefined,
  dialog: Dialog,
  layout: DialogLayout,
): Move | undefined {
  if (padPress) return padMove(padPress, dialog, layout)
  if (event.kind === 'key') return event.state === 'down' ? keyMove(event, dialog, layout) : undefined
  if (event.kind === 'motion') return { kind: 'focus', button: buttonAt(event.at, layout) }
  if (event.kind !== 'button' || event.button !== 'left') return undefined
  const button = buttonAt(event.at, layout)
  if (event.state === 'down') return { kind: 'arm', button }
  const isClick = button !== null && button === dialog.armed && !event.cancelled
  return isClick ? press(layout.buttons[button]!.value) : { kind: 'arm', button: null }
}

const startsWord = (text: string): boolean => text === '' || text.endsWith(' ')

function withText(text: string, field: TextField): Result {
  if (text.length > Math.max(field.maxLength, field.typing.text.length)) return { dialog: field }
  const typing = { text, from: text.length, to: text.length }
  return { dialog: { ...field, typing, ownEdit: { text }, isCapital: startsWord(text) } }
}

const cancelled = (dialog: Dialog): Result =>
  dialog.cancel === null ? { dialog } : { dialog: null, chosen: dialog.cancel }

function pressInField(value: string, field: TextField): Result {
  const { text } = field.typing
  switch (value) {
    case 'Done': {
      const typed = text.trim().normalize() || field.placeholder
      return typed ? { dialog: null, typed } : { dialog: field }
    }
    case 'Cancel':
      return cancelled(field)
    case 'Shift':
      return { dialog: { ...field, isCapital: !field.isCapital } }
    case 'Delete':
      return withText(text.replace(/\P{M}?\p{M}*$/u, ''), field)
    default:
      return withText(text + (value === 'Space' ? ' ' : value), field)
  }
}

function makeMove(move: Move, dialog: Dialog): Result {
  switch (move.kind) {
    case 'focus':
      return {
        dialog:
          move.button === null || move.button === dialog.focus
            ? dialog
            : { ...dialog, focus: move.button, hasMoved: true },
      }
    case 'arm':
      return { dialog: { ...dialog, armed: move.button, focus: move.button ?? dialog.focus } }
    case 'cancel':
      return cancelled(dialog)
    case 'press':
      return dialog.kind === 'menu'
        ? { dialog: null, chosen: move.value }
        : pressInField(move.value, { ...dialog, armed: null })
  }
}

/** A dialog after an event. `padPress` is the pad's button that went down with it, if one did. */
export function trackDialog(
  event: GameEvent,
  padPress: PadButton | undefined,
  dialog: Dialog,
  shown: Pick<Controls, 'size' | 'device'>,
): Result {
  if (dialog.kind === 'textField') {
    const typing = trackTyping(event, dialog.typing)
    if (typing !== dialog.typing) return { dialog: { ...dialog, typing, isCapital: startsWord(typing.text) } }
    // The first touch of a pad only brings up its letters.
    if (padPress && shown.device !== 'pad') return { dialog }
  }
  const move = moveFor(event, padPress, dialog, layOutDialog(dialog, shown))
  return move ? makeMove(move, dialog) : { dialog }
}
