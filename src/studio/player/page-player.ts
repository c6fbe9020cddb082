import type { Effect, LaunchOptions } from 'sheen'
import type { GameCanvas } from '../../browser/page/game-canvas.js'
import { showOnPage } from '../../browser/page/page.js'
import { maxCatchUpSeconds } from '../../runtime/pace.js'
import { Player } from '../../runtime/player.js'
import { passTime, type TimeTravel } from '../../timeline/time-travel.js'
import { fitRecordedSize } from './recorded-size.js'
import { isMuted } from './settings.js'

const reachesOutside = ({ kind }: Effect): boolean =>
  ['store', 'load', 'connect', 'transmit', 'disconnect'].includes(kind)

/** A `Player` on the page. A branch is cut off from storage and the network. */
export class PagePlayer<W = unknown> extends Player<W> {
  readonly canvas: GameCanvas
  #isAskingForFrames = false

  constructor(time: TimeTravel<W>, options: Omit<LaunchOptions, 'seed'>) {
    super(time)
    const refusal = (effect: Effect): string | undefined =>
      this.time.branch && reachesOutside(effect)
        ? 'A branch from the past is cut off from storage and the network; start a new game.'
        : undefined
    this.canvas = showOnPage(this.live, { ...options, isMuted, refusal })
    this.live.watch((news) => {
      if (news.kind !== 'jump') return
      fitRecordedSize(this.canvas.element, this.time.kind === 'playing' ? undefined : this.run)
      if (this.time.kind === 'playingBack' && !this.#isAskingForFrames) void this.#runPlayback()
    })
  }

  /** Gives the game the keys. */
  focus(): void {
    this.canvas.element.focus({ preventScroll: true })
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
