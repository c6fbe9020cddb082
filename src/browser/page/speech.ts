import type { Live } from '../../runtime/live.js'

/** Gives a game's `announce` to screen readers, in an unseen element beside its canvas. */
export function speakAnnouncements<W>(live: Live<W>, canvas: Element, signal: AbortSignal): void {
  if (signal.aborted) return
  const region = Object.assign(document.createElement('div'), { role: 'status' })
  region.style.cssText = 'position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)'
  canvas.after(region)
  let frame = 0

  function speak(): void {
    frame = 0
    try {
      const sentence = live.game.announce?.(live.world()) ?? ''
      if (region.textContent !== sentence) region.textContent = sentence
    } catch (thrown) {
      live.fail('announce', thrown)
    }
  }

  const speakSoon = (): number => (frame ||= requestAnimationFrame(speak))
  live.watch(({ kind }) => (kind === 'step' || kind === 'ready') && speakSoon())
  speakSoon()
  signal.addEventListener('abort', () => {
    cancelAnimationFrame(frame)
    region.remove()
  })
}
