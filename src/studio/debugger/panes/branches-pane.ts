import * as O from 'fp-ts/lib/Option.js'
import { html, nothing, type TemplateResult } from 'lit'
import { blank } from 'sheen'
import { currentPreferences } from '../../../browser/effects/preferences.js'
import type { Player } from '../../../runtime/player.js'
import { pictureFor } from '../../../timeline/inspect/appearance.js'
import { compareBranches } from '../../../timeline/inspect/branches.js'
import { changesBetween } from '../../../timeline/inspect/changes.js'
import type { Run } from '../../../timeline/run.js'
import { screenSizeOf } from '../../../timeline/screen-size.js'
import { show } from '../../../timeline/time-travel.js'
import '../../ui/picture-view.js'
import { changeLines } from './world-pane.js'

const changesListed = 12

function figure<W>(caption: string, run: Run<W>, isInView: boolean): TemplateResult {
  const picture = O.getOrElse(() => blank)(O.tryCatch(() => pictureFor(currentPreferences(), run)))
  return html`<figure aria-current=${isInView}>
    <sheen-picture
      .picture=${picture}
      .size=${screenSizeOf(run)}
      .background=${run.game.background}
      label=${caption}
    ></sheen-picture>
    <figcaption>
      ${caption}
      <div class="muted">step ${run.position} of ${run.length}</div>
      ${isInView ? html`<span class="tag">in view</span>` : nothing}
    </figcaption>
  </figure>`
}

function differences<W>(from: Run<W>, to: Run<W>): TemplateResult {
  const { changes, isComplete } = changesBetween(from.world, to.world, changesListed)
  if (changes.length === 0) {
    const sentence = isComplete ? 'These two worlds are the same.' : 'These worlds are too large to compare in full.'
    return html`<p class="muted">${sentence}</p>`
  }
  return html`<p class="muted">From the left world to the right:</p>
    ${changeLines(changes)}`
}

/** The branch being played, beside the one that it left. Each keeps its side, whichever is in view. */
export function branchesPane<W>(player: Player<W>): TemplateResult {
  const comparison = compareBranches(player.time)
  if (!comparison) {
    return html`<p class="muted">
      Go back in time and play on differently. The future that you left will appear here, beside the new one.
    </p>`
  }
  const { inView, own, rival } = comparison
  const isOnOwn = inView === 'own'
  return html`<div class="stack">
    <div class="pair">
      ${figure(inView === 'neither' ? 'Another run' : 'The other branch', rival, !isOnOwn)}
      ${figure('Your branch', own, isOnOwn)}
    </div>
    <button @click=${() => player.travel(show(isOnOwn ? rival : own))}>
      ${isOnOwn ? 'Look at the other branch' : 'Back to your branch'}
    </button>
    ${differences(rival, own)}
  </div>`
}
