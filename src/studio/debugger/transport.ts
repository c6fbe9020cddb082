import { html, nothing, type TemplateResult } from 'lit'
import { live } from 'lit/directives/live.js'
import { landmarksOf } from '../../timeline/run.js'
import {
  goTo,
  playBack,
  playOn,
  returnToPresent,
  stepForward,
  stopTime,
  wouldBranch,
} from '../../timeline/time-travel.js'
import type { PagePlayer } from '../player/page-player.js'
import { icon, type IconName } from '../ui/icons.js'

export const usualFutureSeconds = 3

/** The choice of how far ahead the trails go. */
export const futureControl = (seconds: number, choose: (seconds: number) => void): TemplateResult =>
  html`<select
    aria-label="Trails"
    title="While time is stopped, trails show what is coming"
    @change=${(event: Event & { target: HTMLSelectElement }) => choose(Number(event.target.value))}
  >
    ${[0, 1, usualFutureSeconds, 10].map((one) => html`<option value=${one} ?selected=${one === seconds}>${one === 0 ? 'No trails' : `${one} s ahead`}</option>`)}
  </select>`

/** The controls of time: stop, step, scrub and play on. A game with no clock has no use for `future`. */
export function transport<W>(player: PagePlayer<W>, future: TemplateResult): TemplateResult {
  const { position, length, game } = player.run
  const isStopped = player.time.kind === 'stopped'
  const afterEvents = (): readonly number[] => landmarksOf(player.run).map((landmark) => landmark.position + 1)
  const previousInput = (): number => afterEvents().findLast((after) => after < player.run.position) ?? 0
  const nextInput = (): number => afterEvents().find((after) => after > player.run.position) ?? player.run.length
  const button = (name: string, picture: IconName, isPossible: boolean, act: () => void): TemplateResult =>
    html`<button aria-label=${name} title=${name} ?disabled=${!isPossible} @click=${act}>${icon(picture)}</button>`

  function toggleTime(): void {
    player.travel(isStopped ? playOn : stopTime)
    if (isStopped) player.focus()
  }

  return html`
    <div class="transport">
      <input
        type="range"
        aria-label="Step"
        min="0"
        max=${length}
        .value=${live(String(position))}
        @pointerdown=${() => player.travel(stopTime)}
        @input=${(event: Event & { target: HTMLInputElement }) => player.travel(goTo(event.target.valueAsNumber))}
      />${game.fps > 0 ? future : nothing}
    </div>
    <div class="transport">
      ${button('Previous input', 'previous', position > 0, () => player.travel(goTo(previousInput())))}
      ${button('Step back', 'back', position > 0, () => player.travel(goTo(player.run.position - 1)))}
      <button class="primary" @click=${toggleTime}>
        ${icon(isStopped ? 'play' : 'pause')} ${isStopped ? 'Play on' : 'Stop time'}
      </button>
      ${button('Step forward', 'forward', position < length || game.fps > 0, () => player.travel(stepForward))}
      ${button('Next input', 'next', position < length, () => player.travel(goTo(nextInput())))}
    </div>
    <div class="transport wide">
      <button ?disabled=${position === length || !isStopped} @click=${() => player.travel(playBack)}>
        Watch from here
      </button>
      <button ?disabled=${!wouldBranch(player.time)} @click=${() => player.travel(returnToPresent)}>
        Back to the present
      </button>
    </div>
  `
}
