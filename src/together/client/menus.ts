// From one screen to the next: where a client begins, and where each button of a dialog leads.

import type { Json } from '../../core/decode/json.js'
import { startTyping, stopAllSounds, stopTyping } from '../../core/effect.js'
import type { GameEvent } from '../../core/event.js'
import { trackGamepads } from '../../core/world/gamepads.js'
import { roomCodec } from '../wire/messages.js'
import { develop } from './develop.js'
import { layOutDialog } from './dialog-layout.js'
import { isInBox, onStage } from './layout.js'
import { playComputer, playSideBySide } from './local.js'
import { goOnline, leaveRoom, ticketCodec } from './online.js'
import { tidyCode, type Setup } from './options.js'
import { actions, type Dialog } from './words.js'
import { asking, showing, type TogetherWorld } from './world.js'

/** The tab's ticket comes when a run begins, and again when new code has been swapped in, which needs another room. */
export function begin<W>(setup: Setup<W>, stored: Json, client: TogetherWorld<W>): TogetherWorld<W> {
  const { kind } = client.screen
  if (kind === 'local' || kind === 'develop') return client
  if (setup.mode) return beginMode(setup, client)
  const ticket = ticketCodec.is(stored) ? stored : undefined
  const code = setup.room ?? ticket?.room
  if (code === undefined) return showing({ kind: 'menu' }, client)
  return goOnline(setup, code, ticket?.room === code ? ticket.token : null, client)
}

const beginMode = <W>(setup: Setup<W>, client: TogetherWorld<W>): TogetherWorld<W> =>
  setup.mode === 'develop' ? develop(setup, client) : playSideBySide(setup, client)

/** Leaves the present screen for the one that a button names. */
export function choose<W>(setup: Setup<W>, action: string, before: TogetherWorld<W>): TogetherWorld<W> {
  const { screen } = before
  const code = screen.kind === 'code' ? tidyCode(screen.text) : ''
  if (action === actions.join && screen.kind !== 'stopped' && !roomCodec.is(code)) return before
  const hasEnded = screen.kind === 'online' || (screen.kind === 'stopped' && action !== actions.join)
  const client = asking(
    [screen.kind === 'code' ? stopTyping() : stopAllSounds()],
    hasEnded ? leaveRoom(before) : before,
  )
  if (setup.mode) return beginMode(setup, client)
  switch (action) {
    case actions.newRoom:
      return goOnline(setup, null, null, client)
    case actions.askForCode: {
      const text = setup.room ?? ''
      return asking([startTyping(text, { label: 'Room code', maxLength: 64 })], showing({ kind: 'code', text }, client))
    }
    case actions.join:
      if (screen.kind === 'stopped') return goOnline(setup, screen.code, screen.token, client)
      return goOnline(setup, code, null, client)
    case actions.sideBySide:
      return playSideBySide(setup, client)
    case actions.computer:
      return playComputer(setup, client)
    default:
      return showing({ kind: 'menu' }, client)
  }
}

/** Whether an event ends a click or a tap. */
export const isClick = (event: GameEvent): boolean =>
  event.kind === 'button' && event.state === 'up' && !event.cancelled

/** The client after an event that came while a dialog was up. */
export function useDialog<W>(
  setup: Setup<W>,
  dialog: Dialog,
  event: GameEvent,
  client: TogetherWorld<W>,
): TogetherWorld<W> {
  const { buttons } = dialog
  if (buttons.length === 0) return client
  if (event.kind === 'motion' || event.kind === 'button') {
    const layout = layOutDialog(setup, dialog, client)
    const focus = layout.buttons.findIndex((box) => isInBox(box, onStage(layout.stage, event.at)))
    if (focus < 0) return client
    return isClick(event) ? choose(setup, buttons[focus]!.name, client) : { ...client, focus }
  }
  const key = event.kind === 'key' && event.state === 'down' ? event.key : undefined
  const pad = trackGamepads(event, [])[0]?.pressed ?? []
  if (key === 'Escape') return choose(setup, actions.menu, client)
  // Those who wait try their keys, and must not leave the room by that.
  if (client.screen.kind === 'online') return client
  if (key === 'Enter' || key === ' ' || pad.includes('a'))
    return choose(setup, buttons[client.focus % buttons.length]!.name, client)
  const move = key === 'ArrowDown' || pad.includes('down') ? 1 : key === 'ArrowUp' || pad.includes('up') ? -1 : 0
  return { ...client, focus: (client.focus + move + buttons.length) % buttons.length }
}
