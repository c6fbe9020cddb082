import { hostMessages } from '../../core/event.js'
import { cssColor } from '../../render/css.js'
import type { Answer, Performers } from '../../runtime/effects.js'
import type { Live } from '../../runtime/live.js'

/** The performer of `setFullScreen`. The canvas's parent fills the screen, so that panels and typing still work. */
export function fullScreenPerformer<W>(
  live: Live<W>,
  canvas: HTMLElement,
  answer: Answer,
  signal: AbortSignal,
): Performers['setFullScreen'] {
  const room = canvas.parentElement ?? canvas
  const isFull = (): boolean => room.matches(':fullscreen')
  const tell = (): void => answer(hostMessages.fullScreen, isFull())
  let latestWish = 0

  return async ({ isOn }) => {
    const wish = ++latestWish
    room.addEventListener('fullscreenchange', tell, { signal })
    if (isOn === isFull()) return tell()
    if (!isOn) return document.exitFullscreen()
    if (!document.fullscreenEnabled)
      throw new Error('This browser or frame allows no full screen; open the game in a tab of its own.')
    while (navigator.userActivation?.isActive === false) await nextGesture(canvas, signal)
    if (wish !== latestWish) return
    await room.requestFullscreen()
    fillScreen(live, canvas, room)
  }
}

/** Browsers grant full screen only just after a click, a tap or a key. */
function nextGesture(canvas: HTMLElement, signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    canvas.addEventListener('pointerup', resolve, { signal, once: true })
    addEventListener('keydown', resolve, { signal, once: true })
  })
}

/** Makes the canvas as big as fits, until full screen ends. That may be in a later run. */
function fillScreen<W>(live: Live<W>, canvas: HTMLElement, room: HTMLElement): void {
  const { display, background } = live.game
  const shape = display.kind === 'fullScreen' ? undefined : display.size[0] / display.size[1]
  const size = shape ? { width: `min(100vw, 100vh * ${shape})`, height: `min(100vh, 100vw / ${shape})` } : {}
  const surround = `0 0 0 100vmax ${cssColor(background)}`
  const place = { position: 'fixed', inset: '0', margin: 'auto', maxWidth: 'none', outline: '0', boxShadow: surround }
  const ownStyle = canvas.style.cssText
  Object.assign(canvas.style, place, size)
  const unwatch = live.watch(() => live.halts.has('ended') && room.matches(':fullscreen') && document.exitFullscreen())
  room.addEventListener('fullscreenchange', function restore() {
    if (room.matches(':fullscreen')) return
    canvas.style.cssText = `${ownStyle};cursor:${canvas.style.cursor || 'auto'}`
    room.removeEventListener('fullscreenchange', restore)
    unwatch()
  })
}
