// What a frame says about its game: over it while it waits, and under it while something lasts.

import { css, html, nothing, type CSSResult, type TemplateResult } from 'lit'
import { leaveBranch, returnToPresent, type Transition } from '../../../timeline/time-travel.js'
import type { PagePlayer } from '../../player/page-player.js'
import { isRealTime } from '../../player/traits.js'
import { icon } from '../../ui/icons.js'

function backButton(player: PagePlayer, back: Transition<unknown>): TemplateResult {
  function goBack(): void {
    player.travel(back)
    if (isRealTime(player.run.game)) player.live.pause()
    player.focus()
  }
  return html`<button class="primary" @click=${goBack}>Back to my game</button>`
}

/** Covers a paused game. A tap anywhere on it resumes. */
export function pauseCover(player: PagePlayer): TemplateResult | undefined {
  if (!player.live.halts.has('paused') || player.time.kind !== 'playing') return undefined
  function resume(): void {
    player.live.resume()
    player.focus()
  }
  return html`<div class="veil" @click=${resume}><button class="primary">${icon('play')} Resume</button></div>`
}

/** Says why time is not running, if it is not. */
export function timeBanner(player: PagePlayer): TemplateResult | undefined {
  const { time } = player
  if (time.kind === 'playing') return undefined
  const stopped = time.kind === 'stopped' && time.hasPlayedOut ? 'The recording has ended' : 'Time is stopped'
  return html`<div class="banner panel">
    ${time.kind === 'playingBack' ? 'Watching a recording' : stopped} ${backButton(player, returnToPresent)}
  </div>`
}

/** A sentence that stays until it is dismissed. */
export const alertBanner = (content: unknown, dismiss: () => void): TemplateResult =>
  html`<div class="banner panel" role="alert">
    <div class="row">${content}</div>
    <button aria-label="Dismiss" @click=${dismiss}>${icon('close')}</button>
  </div>`

/** Says for as long as it holds why the game being played will not count. */
export function unrankedStrip(player: PagePlayer, isSaved: boolean, hasSeenBoard: boolean): TemplateResult | undefined {
  const { branch, kind } = player.time
  if (branch)
    return html`<div class="strip" aria-live="polite">
      <span>This game went on from the debugger, so it is not saved, ranked or online.</span>
      ${isSaved && branch.original ? backButton(player, leaveBranch) : nothing}
    </div>`
  if (!hasSeenBoard || kind !== 'playing') return undefined
  return html`<div class="strip" aria-live="polite">You have seen this board before, so this game is not ranked.</div>`
}

export const noticeStyles: CSSResult = css`
  .veil {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    background: color-mix(in srgb, var(--paper) 20%, transparent);
    cursor: pointer;
  }
  .veil button {
    min-height: 48px;
    padding: 0 22px;
    font-size: 17px;
  }
  .banners {
    position: absolute;
    inset: auto 10px 10px;
    display: grid;
    justify-items: center;
    gap: 6px;
    pointer-events: none;
  }
  .banner {
    display: flex;
    align-items: center;
    gap: 10px;
    max-width: 40em;
    padding: 6px 6px 6px 14px;
    box-shadow: 0 4px 18px #0003;
    overflow-wrap: anywhere;
    pointer-events: auto;
  }
  .banner button {
    flex: none;
  }
  .banner > .row {
    gap: 6px 10px;
  }
  .strip {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    padding: 5px 6px 5px 12px;
    grid-row: 2;
    background: var(--mark);
    font-size: 13.5px;
    line-height: 1.3;
  }
  .strip button {
    min-height: 30px;
  }
  /* The strip takes its room from the game, so that it hides nothing. */
  .screen:has(.strip) {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .screen:has(.strip) > :is(.stage, .veil, .banners) {
    grid-area: 1 / 1 / 2 / 2;
  }
`
