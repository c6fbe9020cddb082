import type { Answer, DeviceEffectKind, Performers } from '../../runtime/effects.js'
import type { Live } from '../../runtime/live.js'
import { listenToGamepads } from './gamepads.js'
import { typingPerformers } from './typing.js'

/** Performers for the inputs that a game must ask for, and for the cursor. All are undone when the signal aborts. */
export function devicePerformers<W>(
  live: Live<W>,
  canvas: HTMLElement,
  answer: Answer,
  signal: AbortSignal,
): Pick<Performers, DeviceEffectKind> {
  const ownCursor = canvas.style.cursor
  let isWatchingGamepads = false
  signal.addEventListener('abort', () => (canvas.style.cursor = ownCursor))
  return {
    ...typingPerformers(live, canvas, answer, signal),
    watchGamepads() {
      if (!isWatchingGamepads) listenToGamepads(live, answer, signal)
      isWatchingGamepads = true
    },
    setCursor({ cursor }) {
      if (!CSS.supports('cursor', cursor))
        throw new Error(`There is no cursor called "${cursor}"; try pointer, crosshair or none.`)
      if (!signal.aborted) canvas.style.cursor = cursor
    },
  }
}
