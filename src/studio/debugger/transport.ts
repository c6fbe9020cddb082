import { html, type TemplateResult } from 'lit'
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
import { icon } from '../ui/icons.js'

/** The controls of time: stop, step, scrub and play on. */
export function transport<W>(player: PagePlayer<W>): TemplateResult {
  const { position, length, game } = player.run
  const isStopped = player.time.kind === 'stopped'
  const afterEvents = (): readonly number[] => landmarksOf(player.run).map((landmark) => landmark.position + 1)
  const previousInput = (): number => afterEvents().findLast((after) => after < player.run.position) ?? 0
  const nextInput = (): number => afterEvents().find((after) => after > player.run.position) ?? player.run.length
  const button = (
    name: string,
    picture: Parameters<typeof icon>[0],
    isPossible: boolean,
    act: () => void,
  ): TemplateResult =>
    html`<button aria-label=${name} title=${name} ?disabled=${!isPossible} @click=${act}>${icon(picture)}</button>`

  function toggleTime(): void {
    player.travel(isStopped ? playOn : stopTime)
    if (isStopped) player.focus()
  }

  return html`
    <input
      type="range"
      aria-label="Step"
      min="0"
      max=${length}
      .value=${live(String(position))}
      @pointerdown=${() => player.travel(stopTime)}
      @input=${(event: Event & { target: HTMLInputElement }) => player.travel(goTo(event.target.valueAsNumber))}
    />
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
