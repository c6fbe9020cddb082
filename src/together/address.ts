// A page's address may name a room or a mode, which makes it an invitation.

import type { Controller, Live } from '../runtime/live.js'
import { isPlayedTogether } from '../timeline/recording-hooks.js'
import type { TogetherOptions } from './client/options.js'
import type { TogetherWorld } from './client/world.js'

/** The options, with what they leave open taken from `?room=` and `?mode=`. */
export function withAddress(options: TogetherOptions): TogetherOptions {
  const { searchParams, origin, pathname, protocol } = new URL(location.href)
  const asked = searchParams.get('mode')
  const canLink = options.room === undefined && protocol.startsWith('http')
  return {
    ...options,
    room: options.room ?? (searchParams.get('room') || undefined),
    mode: options.mode ?? (asked === 'develop' || asked === 'sideBySide' ? asked : undefined),
    link: options.link ?? (canLink ? `${origin}${pathname}?room=` : undefined),
  }
}

/** Nobody can copy words from a canvas, so the address bar holds the link. */
export function keepRoomInAddress<W>(controller: Controller<TogetherWorld<W>>): void {
  const live = controller as Live<TogetherWorld<W>>
  let shown: string | null = null
  live.watch(() => {
    if (!isPlayedTogether(live.game) || live.world().room === shown) return
    shown = live.world().room
    const address = new URL(location.href)
    if (shown === null) address.searchParams.delete('room')
    else address.searchParams.set('room', shown)
    if (address.protocol.startsWith('http')) history.replaceState(history.state, '', address)
  })
}
