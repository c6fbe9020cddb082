// Each event is the host's news, or is for a dialog, or is a player's own.

import * as t from 'io-ts'
import { hostMessages, type GameEvent, type MessageEvent } from '../../core/event.js'
import { defaultPreferences, trackPreferences } from '../../core/world/preferences.js'
import { connection, ticketKey } from '../names.js'
import { act, flush } from '../rollback/session.js'
import { handleDevelop } from './develop.js'
import { isInBox, leaveBox, menuBox, onStage, stageOf } from './layout.js'
import { handleLocal } from './local.js'
import { startsWith } from './machine.js'
import { begin, choose, isClick, useDialog } from './menus.js'
import { hearSocket, stop, withSession } from './online.js'
import type { Setup } from './options.js'
import { actions, dialogOf, hasFaded, noticeOf } from './words.js'
import { showing, type Online, type TogetherWorld } from './world.js'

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
