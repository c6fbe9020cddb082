import { hostMessages } from '../../core/event.js'
import { padAtRest, type Pad } from '../../core/world/gamepads.js'
import type { Answer } from '../../runtime/effects.js'
import type { Live } from '../../runtime/live.js'
import { readPad } from './read-pad.js'

/** How often to look for a pad while there is none. */
const idleMilliseconds = 250

const postureOf = (pad: Pad): string => JSON.stringify({ ...pad, pressed: [] })

/** Tells a game of each change to a pad, until the signal aborts. While the game is halted, every pad is at rest. */
export function listenToGamepads<W>(live: Live<W>, answer: Answer, signal: AbortSignal): void {
  /** Each pad as it really is, and as the game last heard of it. */
  const pads = new Map<number, { readonly real: Pad; readonly told: string }>()
  /** A window that has lost the focus may go on showing a pad's last state, so that counts only once it changes. */
  const frozen = new Set<number>()

  function poll(): void {
    const found = (navigator.getGamepads?.() ?? []).filter((raw): raw is Gamepad => !!raw && raw.connected !== false)
    for (const index of pads.keys()) {
      if (found.some((raw) => raw.index === index)) continue
      pads.delete(index)
      answer(hostMessages.gamepad, { ...padAtRest(index), unplugged: true })
    }
    for (const raw of found) {
      const before = pads.get(raw.index)
      const real = readPad(raw, before?.real ?? padAtRest(raw.index))
      if (!before || postureOf(real) !== postureOf(before.real)) frozen.delete(raw.index)
      const shown = live.halts.size > 0 || frozen.has(raw.index) ? padAtRest(raw.index) : real
      const told = postureOf(shown)
      pads.set(raw.index, { real, told })
      if (told !== before?.told) answer(hostMessages.gamepad, shown)
    }
  }

  function keepPolling(): void {
    if (signal.aborted) return
    poll()
    if (pads.size > 0) requestAnimationFrame(keepPolling)
    else setTimeout(keepPolling, idleMilliseconds)
  }

  function onBlur(): void {
    for (const index of pads.keys()) frozen.add(index)
    poll()
  }

  if (signal.aborted) return
  if (matchMedia('(pointer: coarse)').matches) answer(hostMessages.touchScreen, null)
  // This throws where a frame's policy forbids gamepads, and the game is then told once.
  keepPolling()
  addEventListener('gamepadconnected', poll, { signal })
  addEventListener('blur', onBlur, { signal })
  addEventListener('focus', () => frozen.clear(), { signal })
  // A hidden page gets no frames.
  document.addEventListener('visibilitychange', poll, { signal })
}
