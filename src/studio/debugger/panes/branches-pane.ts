import * as O from 'fp-ts/lib/Option.js'
import { html, nothing, type TemplateResult } from 'lit'
import { blank } from 'sheen'
import type { Player } from '../../../runtime/player.js'
import { changesBetween } from '../../../timeline/inspect/changes.js'
import { seek, type Run } from '../../../timeline/run.js'
import { show } from '../../../timeline/time-travel.js'
import '../../ui/picture-view.js'
import { screenSizeOf } from '../../../timeline/screen-size.js'
import { changeLines } from './world-pane.js'

function figure<W>(caption: string, run: Run<W>): TemplateResult {
  const picture = O.getOrElse(() => blank)(O.tryCatch(() => run.game.render(run.world)))
  return html`<figure>
    <sheen-picture
      .picture=${picture}
      .size=${screenSizeOf(run)}
      .background=${run.game.background}
      label=${caption}
    ></sheen-picture>
    <figcaption>${caption}<br /><span class="muted">step ${run.position} of ${run.length}</span></figcaption>
  </figure>`
}

/** The run in view beside the one it branched from: both at their ends, or, while scrubbing, at the same step. */
export function branchesPane<W>(player: Player<W>): TemplateResult {
  const { run } = player
  const otherBranch = player.time.branch?.other
  if (!otherBranch) {
    return html`<p class="muted">
      Go back in time and play on differently. The future that you left will appear here, beside the new one.
    </p>`
  }
  const other = seek(run.position === run.length ? otherBranch.length : run.position, otherBranch)
  const { changes } = changesBetween(other.world, run.world, 12)
  return html`<div class="stack">
    <div class="pair">${figure('The other branch', other)} ${figure('This branch', run)}</div>
    <p class="muted">
      ${changes.length > 0 ? 'From that world to this:' : 'The two worlds are the same at this step.'}
    </p>
    ${changes.length > 0 ? changeLines(changes) : nothing}
    <button @click=${() => player.travel(show(otherBranch))}>Look at the other branch</button>
  </div>`
}
