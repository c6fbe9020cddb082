// How controls follow events and ticks, and what they need of the host.

import { hostMessages, startTyping, stopTyping, trackGamepads, trackHeld, watchGamepads } from 'sheen'
import type { Effect, GameEvent, PadButton } from 'sheen'
import { isDown, type Controls } from './controls.js'
import { trackDialog } from './dialog-input.js'
import type { Dialog } from './dialog.js'
import { landed } from './sticks.js'

/** The controls with some changes, or the very same controls if nothing is different. */
function changed<Action extends string>(
  changes: Partial<Controls<Action>>,
  controls: Controls<Action>,
): Controls<Action> {
  const isSame = Object.entries(changes).every(([name, value]) => Reflect.get(controls, name) === value)
  return isSame ? controls : { ...controls, ...changes }
}

function fingersAfter<Action extends string>(event: GameEvent, controls: Controls<Action>): Controls['fingers'] {
  const { fingers, dialog } = controls
  if (event.kind !== 'motion' && !(event.kind === 'button' && event.touch)) return fingers
  const others = fingers.filter(({ pointer }) => pointer !== event.pointer)
  const known = fingers.find(({ pointer }) => pointer === event.pointer)
  if (event.kind === 'motion') return known ? [...others, { ...known, at: event.at }] : fingers
  if (event.state === 'down' && !dialog) return [...others, landed(event.pointer, event.at, controls)]
  return known ? others : fingers
}

function mouseAfter(
  event: GameEvent,
  padPress: PadButton | undefined,
  { mouse, device, fingers }: Pick<Controls, 'mouse' | 'device' | 'fingers'>,
): Controls['mouse'] {
  if (padPress) return null
  if (event.kind === 'button') return event.touch ? null : event.at
  if (event.kind !== 'motion') return mouse
  // A motion does not say what made it.
  return device === 'touch' || fingers.some(({ pointer }) => pointer === event.pointer) ? mouse : event.at
}

function deviceAfter(
  event: GameEvent,
  padPress: PadButton | undefined,
  { device, dialog }: Pick<Controls, 'device' | 'dialog'>,
): Controls['device'] {
  if (padPress) return 'pad'
  if (event.kind === 'message') return event.name === hostMessages.touchScreen ? 'touch' : device
  if ((event.kind !== 'key' && event.kind !== 'button') || event.state === 'up') return device
  if (event.kind === 'button' && event.touch) return 'touch'
  // A phone's own keyboard sends Enter.
  return event.kind === 'key' && device === 'touch' && dialog?.kind === 'textField' ? device : 'keys'
}

/** A text field's buttons differ with and without a pad, so its highlight starts again. */
const refocused = (dialog: Dialog | null): Dialog | null =>
  dialog?.kind === 'textField' ? { ...dialog, focus: 0, armed: null } : dialog

/** Follows keys, pads, fingers and the open dialog. Call it in `handle`, or let `withControls` do so. */
export function trackControls<Action extends string>(event: GameEvent, before: Controls<Action>): Controls<Action> {
  const { onlyPad, dialog } = before
  const [pad] = trackGamepads(event, [])
  const isOthersPad = pad !== undefined && onlyPad !== null && pad.index !== onlyPad
  const padPress = isOthersPad ? undefined : pad?.pressed[0]
  const after = changed<Action>(
    {
      size: event.kind === 'resize' ? event.size : before.size,
      device: deviceAfter(event, padPress, before),
      held: event.kind === 'button' && event.touch ? before.held : trackHeld(event, before.held),
      pads: isOthersPad ? before.pads : trackGamepads(event, before.pads),
      fingers: fingersAfter(event, before),
      mouse: before.followsMouse ? mouseAfter(event, padPress, before) : null,
      chosen: null,
      typed: null,
    },
    before,
  )
  if (dialog) {
    const result = trackDialog(event, padPress, dialog, before)
    const hasNewButtons = (after.device === 'pad') !== (before.device === 'pad')
    return changed<Action>(hasNewButtons ? { ...result, dialog: refocused(result.dialog) } : result, after)
  }
  // A pad's button that was already down when play went on after a pause is held, but is no new press.
  if (after === before || (pad && !padPress)) return after
  const actions = Object.keys(before.bindings) as Action[]
  const begun = actions.filter((name) => isDown(name, after) && !isDown(name, before) && !before.pressed.includes(name))
  return begun.length > 0 ? { ...after, pressed: [...before.pressed, ...begun] } : after
}

/** Forgets what was just pressed. Call it at the end of `update`, or let `withControls` do so. */
export const tickControls = <Action extends string>(controls: Controls<Action>): Controls<Action> =>
  controls.pressed.length > 0 || controls.chosen !== null || controls.typed !== null
    ? { ...controls, pressed: [], chosen: null, typed: null }
    : controls

/**
 * What controls need of the host: gamepads, and typing while a text field is open. Call it in `effects`, and in
 * `startEffects` with `null` for `before`, or let `withControls` do so.
 */
export function controlEffects<Action extends string>(
  before: Controls<Action> | null,
  after: Controls<Action>,
): readonly Effect[] {
  const atStart = before ? [] : [watchGamepads()]
  const [was, now] = [before?.dialog, after.dialog].map((dialog) => (dialog?.kind === 'textField' ? dialog : undefined))
  if (was?.ownEdit === now?.ownEdit) return atStart
  return [...atStart, now ? startTyping(now.typing.text, { label: now.title, maxLength: now.maxLength }) : stopTyping()]
}
