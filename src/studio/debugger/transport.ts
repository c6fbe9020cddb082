import { html, type TemplateResult } from 'lit'
import { live } from 'lit/directives/live.js'
import { landmarksOf } from '../../timeline/run.js'
import { icon } from '../ui/icons.js'
import type { Player } from '../player/player.js'

/** The controls of time: pause, step, scrub and play on. */
export function transport<W>(player: Player<W>): TemplateResult {
  const { position, length } = player.run
  const afterEvents = (): readonly number[] => landmarksOf(player.run).map((landmark) => landmark.position + 1)
  const previousInput = (): number => afterEvents().findLast((after) => after < player.run.position) ?? 0
  const nextInput = (): number => afterEvents().find((after) => after > player.run.position) ?? player.run.length
  const move = (
    name: string,
    picture: Parameters<typeof icon>[0],
    isPossible: boolean,
    to: () => number,
  ): TemplateResult =>
    html`<button aria-label=${name} title=${name} ?disabled=${!isPossible} @click=${() => player.seek(to())}>
      ${icon(picture)}
    </button>`
  const playOn = (): void => {
    player.playOn()
    player.stage.canvas.focus({ preventScroll: true })
  }
  const isStill = player.isFrozen && !player.isPlayingBack
  return html`
    <input
      type="range"
      aria-label="Step"
      min="0"
      max=${length}
      .value=${live(String(position))}
      @pointerdown=${() => player.freeze()}
      @input=${(event: Event & { target: HTMLInputElement }) => player.seek(event.target.valueAsNumber)}
    />
    <div class="transport">
      ${move('Previous input', 'previous', position > 0, previousInput)}
      ${move('Step back', 'back', position > 0, () => player.run.position - 1)}
      <button class="primary" @click=${isStill ? playOn : () => player.freeze()}>
        ${icon(isStill ? 'play' : 'pause')} ${isStill ? 'Play on' : 'Stop time'}
      </button>
      <button
        aria-label="Step forward"
        title="Step forward"
        ?disabled=${position === length && player.run.game.fps === 0}
        @click=${() => player.stepForward()}
      >
        ${icon('forward')}
      </button>
      ${move('Next input', 'next', position < length, nextInput)}
    </div>
    <div class="transport wide">
      <button ?disabled=${position === length || !isStill} @click=${() => player.playBack()}>Watch from here</button>
      <button ?disabled=${!player.wouldBranch} @click=${() => player.returnToPresent()}>Back to the present</button>
    </div>
  `
}
