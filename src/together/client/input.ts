// Each event is the host's news, or is for a dialog, or is a player's own.

import * as t from 'io-ts'
import type { Json } from '../../core/decode/json.js'
import { startTyping, stopAllSounds, stopTyping } from '../../core/effect.js'
import { hostMessages, type GameEvent, type MessageEvent } from '../../core/event.js'
import { trackGamepads } from '../../core/world/gamepads.js'
import { defaultPreferences, trackPreferences } from '../../core/world/preferences.js'
import { connection, ticketKey } from '../names.js'
import { act, flush } from '../rollback/session.js'
import { roomCodec } from '../wire/messages.js'
import { develop, handleDevelop } from './develop.js'
import { layOutDialog } from './dialog-layout.js'
import { isInBox, leaveBox, menuBox, onStage, stageOf } from './layout.js'
import { handleLocal, playComputer, playSideBySide } from './local.js'
import { startsWith } from './machine.js'
import { goOnline, hearSocket, leaveRoom, stop, ticketCodec, withSession } from './online.js'
import { tidyCode, type Setup } from './options.js'
import { actions, dialogOf, hasFaded, noticeOf, type Dialog } from './words.js'
import { asking, showing, type Online, type TogetherWorld } from './world.js'

const failure = t.type({ effect: t.string, name: t.keyof({ [connection]: null, [ticketKey]: null }), reason: t.string })
const typed = t.type({ text: t.string })

export function handle<W>(setup: Setup<W>, event: GameEvent, before: TogetherWorld<W>): TogetherWorld<W> {
  const client = event.kind === 'resize' ? { ...before, size: event.size } : before
  if (event.kind === 'message') return hear(setup, event, client)
  const dialog = dialogOf(setup, client.screen)
  if (dialog && event.kind !== 'resize') return useDialog(setup, dialog, event, client)
  return isOnWayOut(setup, event, client) ? choose(setup, actions.menu, client) : play(setup, event, client)
}

function hear<W>(setup: Setup<W>, event: MessageEvent, client: TogetherWorld<W>): TogetherWorld<W> {
  const { screen } = client
  const { name, value } = event
  if (Object.values<string>(actions).includes(name)) return choose(setup, name, client)
  if (name === ticketKey) return begin(setup, value, client)
  if (name === connection) return screen.kind === 'online' ? hearSocket(setup, value, screen, client) : client
  if (name === hostMessages.failed && failure.is(value)) {
    if (value.effect === 'load') return begin(setup, null, client)
    return value.effect === 'connect' && screen.kind === 'online'
      ? stop('No server', value.reason, screen, client)
      : client
  }
  // Nobody's pause stops the room. The ups that came just before it must go now, as no tick will send them.
  if (name === hostMessages.pause || name === hostMessages.resume)
    return screen.kind === 'online' ? withSession(flush(screen.session), screen, client) : client
  if (name === hostMessages.text && screen.kind === 'code' && typed.is(value))
    return showing({ kind: 'code', text: value.text }, client)
  if (name === hostMessages.preferences) {
    const themed = { ...client, dark: trackPreferences(event, defaultPreferences).dark }
    return startsWith(setup, 'watchPreferences', client) ? play(setup, event, themed) : themed
  }
  if (name === hostMessages.touchScreen) return play(setup, event, { ...client, isTouchScreen: true })
  const dialog = name === hostMessages.gamepad && dialogOf(setup, screen)
  return dialog ? useDialog(setup, dialog, event, client) : play(setup, event, client)
}

/** The tab's ticket comes when a run begins, and again when new code has been swapped in, which needs another room. */
function begin<W>(setup: Setup<W>, stored: Json, client: TogetherWorld<W>): TogetherWorld<W> {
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
function choose<W>(setup: Setup<W>, action: string, before: TogetherWorld<W>): TogetherWorld<W> {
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

const isClick = (event: GameEvent): boolean => event.kind === 'button' && event.state === 'up' && !event.cancelled

function useDialog<W>(setup: Setup<W>, dialog: Dialog, event: GameEvent, client: TogetherWorld<W>): TogetherWorld<W> {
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
  // Those who wait try their keys, and must not leave the room by that.
  if (client.screen.kind === 'online') return key === 'Escape' ? choose(setup, actions.menu, client) : client
  if (key === 'Escape') return choose(setup, actions.menu, client)
  if (key === 'Enter' || key === ' ' || pad.includes('a'))
    return choose(setup, buttons[client.focus % buttons.length]!.name, client)
  const move = key === 'ArrowDown' || pad.includes('down') ? 1 : key === 'ArrowUp' || pad.includes('up') ? -1 : 0
  return { ...client, focus: (client.focus + move + buttons.length) % buttons.length }
}

/** Whether an event presses the button that leaves a game. */
function isOnWayOut<W>(setup: Setup<W>, event: GameEvent, client: TogetherWorld<W>): boolean {
  if (event.kind !== 'button' || event.state !== 'down') return false
  const { screen } = client
  const stage = stageOf(setup, client)
  const hasFoot = 'sharing' in screen && screen.sharing !== null
  const box = hasFoot ? menuBox(stage) : noticeOf(screen)?.offersLeaving ? leaveBox(stage, hasFaded(client)) : undefined
  return box !== undefined && isInBox(box, onStage(stage, event.at))
}

function play<W>(setup: Setup<W>, event: GameEvent, client: TogetherWorld<W>): TogetherWorld<W> {
  const { screen } = client
  if (event.kind === 'resize' && setup.rules.display.kind !== 'fullScreen') return client
  if (screen.kind === 'local') return handleLocal(setup, event, screen, client)
  if (screen.kind === 'develop') return handleDevelop(setup, event, screen, client)
  return screen.kind === 'online' && screen.link === 'open' ? playOnline(setup, event, screen, client) : client
}

function playOnline<W>(
  setup: Setup<W>,
  event: GameEvent,
  online: Online<W>,
  client: TogetherWorld<W>,
): TogetherWorld<W> {
  const { session, watched } = online
  if (session.player === null)
    return isClick(event) ? showing({ ...online, watched: (watched + 1) % setup.rules.players }, client) : client
  return withSession(act(setup.games, event, session), online, client)
}
