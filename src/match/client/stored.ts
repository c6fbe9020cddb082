// The answers to `load`. They may come at any time, and never undo what the player has done meanwhile.

import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import type { Json } from 'sheen'
import { checkNickname } from '../wire.js'
import { nicknameKey, rename } from './nickname.js'
import { resumeStored, ticketCodec, type OnlineSetup } from './online.js'
import { withGuards, type AnyWorld, type ClientWorld } from './world.js'

export type StoredState = {
  /** It is `outdated` if the player chose another before it came, and `held` while they play under another. */
  readonly nickname:
    { readonly kind: 'awaited' | 'outdated' | 'settled' } | { readonly kind: 'held'; readonly nick: string }
  /** Asking for a seat replaces the stored ticket. */
  readonly isTicketOutdated: boolean
}

export const nothingLoaded: StoredState = { nickname: { kind: 'awaited' }, isTicketOutdated: false }

const failedNickname = t.type({ effect: t.literal('load'), name: t.literal(nicknameKey) })

const changeStored = <W extends AnyWorld>(change: Partial<StoredState>, world: W): W =>
  world.guards ? withGuards({ stored: { ...world.guards.stored, ...change } }, world) : world

const settle = <W extends AnyWorld>(world: W): W => changeStored({ nickname: { kind: 'settled' } }, world)

/** The first message of this name is the stored nickname. Any later one is a program's way to change it. */
export function receiveNickname<State, View>(value: Json, world: ClientWorld<State, View>): ClientWorld<State, View> {
  const state = world.guards?.stored.nickname.kind
  if (state !== 'awaited' && state !== 'outdated') return typeof value === 'string' ? rename(value, world) : world
  const checked = checkNickname(typeof value === 'string' ? value.trim() : '')
  if (state === 'outdated' || E.isLeft(checked) || checked.right === '') return settle(world)
  // It is not stored again, since another tab may have stored a newer one by now.
  return changeStored({ nickname: { kind: 'held', nick: checked.right } }, world)
}

export const settleFailedLoad = <W extends AnyWorld>(failure: Json, world: W): W =>
  failedNickname.is(failure) ? settle(world) : world

export function receiveTicket<State, View>(
  setup: OnlineSetup,
  value: Json,
  world: ClientWorld<State, View>,
): ClientWorld<State, View> {
  if (world.guards?.stored.isTicketOutdated) return world
  if (world.guards && world.play !== null && ticketCodec.is(value))
    return { ...world, notice: 'You also have a seat in a match online; New game takes you back to it.' }
  return resumeStored(setup, value, world)
}

/** Keeps up with where the player is. A nickname that was held is taken once they are at the menu. */
export function followPlay<W extends AnyWorld>(world: W): W {
  const stored = world.guards?.stored
  if (stored?.nickname.kind === 'held' && world.play === null) return settle({ ...world, nick: stored.nickname.nick })
  const isNewlyOnline = world.play?.kind === 'online' && stored?.isTicketOutdated === false
  return isNewlyOnline ? changeStored({ isTicketOutdated: true }, world) : world
}
