import { pictures, type Effect, type Picture } from 'sheen'
import { currentPreferences, watchPreferences } from '../../browser/effects/preferences.js'
import type { GameCanvas } from '../../browser/page/game-canvas.js'
import { showOnPage, type PageOptions } from '../../browser/page/page.js'
import { maxCatchUpSeconds } from '../../runtime/pace.js'
import { Player } from '../../runtime/player.js'
import type { Forecast } from '../../timeline/future/forecast.js'
import { pictureFor } from '../../timeline/inspect/appearance.js'
import type { Run } from '../../timeline/run.js'
import { passTime, type TimeTravel } from '../../timeline/time-travel.js'
import { fitRecordedSize } from './recorded-size.js'
import { isMuted } from './settings.js'

const reachesOutside = ({ kind }: Effect): boolean =>
  ['store', 'load', 'connect', 'transmit', 'disconnect'].includes(kind)

/** A `Player` on the page. The past is drawn in the viewer's preferences. A branch is cut off from storage and the network. */
export class PagePlayer<W = unknown> extends Player<W> {
  readonly canvas: GameCanvas
  #isAskingForFrames = false
  #overlay: ((run: Run<unknown>) => Forecast) | undefined

  constructor(
    time: TimeTravel<W>,
    options: Pick<PageOptions, 'parent' | 'worker' | 'hasOwnSpeech' | 'onProgress' | 'onPicture' | 'onFault'>,
  ) {
    super(time)
    const refusal = (effect: Effect): string | undefined =>
      this.time.branch && reachesOutside(effect)
        ? 'A branch from the past is cut off from storage and the network; start a new game.'
        : undefined
    const otherPicture = (): Picture | undefined => (this.time.kind === 'playing' ? undefined : this.#pastPicture())
    this.canvas = showOnPage(this.live, { ...options, isMuted, refusal, otherPicture })
    this.live.watch((news) => {
      if (news.kind !== 'jump') return
      fitRecordedSize(this.canvas, this.time)
      if (this.time.kind === 'playingBack' && !this.#isAskingForFrames) void this.#runPlayback()
    })
    this.#followViewer()
  }

  /** Gives the game the keys. */
  focus(): void {
    this.canvas.element.focus({ preventScroll: true })
  }

  /** Has something drawn over each step at which time is stopped, or nothing again. */
  setOverlay(overlay: ((run: Run<unknown>) => Forecast) | undefined): void {
    this.#overlay = overlay
    this.#redrawIfStopped()
  }

  #redrawIfStopped(): void {
    if (this.time.kind === 'stopped') this.live.jump(this.run)
  }

  #pastPicture(): Picture {
    const picture = pictureFor(currentPreferences(), this.run)
    const overlay = this.time.kind === 'stopped' && this.#overlay?.(this.run)
    if (overlay && !overlay.isComplete) setTimeout(() => this.#redrawIfStopped())
    return overlay ? pictures([picture, overlay.picture]) : picture
  }

  /** A game hears nothing while time is stopped, so a change of room or of preferences is answered here. */
  #followViewer(): void {
    const ending = new AbortController()
    const resizes = new ResizeObserver(() => {
      if (this.time.kind !== 'playing') fitRecordedSize(this.canvas, this.time)
    })
    const room = this.canvas.element.parentElement
    if (room) resizes.observe(room)
    watchPreferences(() => {
      if (this.time.kind !== 'playing') this.live.jump(this.run)
    }, ending.signal)
    this.live.watch(() => {
      if (!this.live.halts.has('ended')) return
      resizes.disconnect()
      ending.abort()
    })
  }

  async #runPlayback(): Promise<void> {
    this.#isAskingForFrames = true
    let previous = await nextFrame()
    while (this.time.kind === 'playingBack' && !this.live.halts.has('ended')) {
      const now = await nextFrame()
      if (this.time.kind === 'playingBack') this.travel(passTime(Math.min((now - previous) / 1000, maxCatchUpSeconds)))
      previous = now
    }
    this.#isAskingForFrames = false
  }
}

const nextFrame = (): Promise<number> => new Promise((resolve) => requestAnimationFrame(resolve))
