import type { Player } from '../../runtime/player.js'
import { returnToPresent, stopTime, wouldBranch } from '../../timeline/time-travel.js'

/** Keeps time from passing while a program cannot be shown, and lets it run again once an edit has mended that. */
export class ClockStop {
  #state: 'off' | 'on' | 'awaitingFrame' = 'off'

  /** Whether time was stopped by this, and not by the player. */
  get isOn(): boolean {
    return this.#state !== 'off'
  }

  onFailure(player: Player<null> | undefined): void {
    if (player?.time.kind !== 'playing' && this.#state === 'off') return
    this.#state = 'on'
    if (player?.time.kind === 'playing') player.travel(stopTime)
  }

  onNewCode(): void {
    if (this.#state === 'on') this.#state = 'awaitingFrame'
  }

  /** Someone who has gone back in time to look for the cause stays there. */
  onFrame(player: Player<null>): void {
    const isMended = this.#state === 'awaitingFrame'
    if (isMended || player.time.kind === 'playing') this.#state = 'off'
    if (isMended && !wouldBranch(player.time)) player.travel(returnToPresent)
  }
}
