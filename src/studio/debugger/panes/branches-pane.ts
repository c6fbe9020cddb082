import { html, nothing, type TemplateResult } from 'lit'
import { currentPreferences } from '../../../browser/effects/preferences.js'
import type { Scene } from '../../../timeline/inspect/appearance.js'
import { compareBranches, type Comparison } from '../../../timeline/inspect/branches.js'
import type { Run } from '../../../timeline/run.js'
import { show } from '../../../timeline/time-travel.js'
import type { PagePlayer } from '../../player/page-player.js'
import '../../ui/picture-view.js'
import { Inquiry, type PaneHost } from '../inquiry.js'
import type { BranchesView, Inspector } from '../inspector.js'
import { answered, differences } from './answers.js'

const figure = (caption: string, run: Run<unknown>, scene: Scene, isInView: boolean): TemplateResult =>
  html`<figure aria-current=${isInView}>
    <sheen-picture
      .picture=${scene.picture}
      .size=${scene.size}
      .background=${scene.background}
      label=${caption}
    ></sheen-picture>
    <figcaption>
      ${caption}
      <div class="muted">step ${run.position} of ${run.length}</div>
      ${isInView ? html`<span class="tag">in view</span>` : nothing}
    </figcaption>
  </figure>`

function sideBySide(
  player: PagePlayer,
  { inView, own, rival }: Comparison<unknown>,
  view: BranchesView,
): TemplateResult {
  const isOnOwn = inView === 'own'
  return html`<div class="stack">
    <div class="pair">
      ${figure(inView === 'neither' ? 'Another run' : 'The other branch', rival, view.rival, !isOnOwn)}
      ${figure('Your branch', own, view.own, isOnOwn)}
    </div>
    <button @click=${() => player.travel(show(isOnOwn ? rival : own))}>
      ${isOnOwn ? 'Look at the other branch' : 'Back to your branch'}
    </button>
    ${differences(view)}
  </div>`
}

/** The branch being played, beside the one that it left. Each keeps its side, whichever is in view. */
export class BranchesPane {
  readonly #inquiry: Inquiry<BranchesView>

  constructor(host: PaneHost) {
    this.#inquiry = new Inquiry(host)
  }

  view(player: PagePlayer, inspector: Inspector): TemplateResult | undefined {
    const comparison = compareBranches(player.time)
    if (!comparison) {
      return html`<p class="muted">
        Go back in time and play on differently. The future that you left will appear here, beside the new one.
      </p>`
    }
    const about = [player.run, player.time.branch, inspector.edition, JSON.stringify(currentPreferences())]
    const answer = this.#inquiry.answer(about, () => inspector.branches(comparison.rival, comparison.own))
    return answered(answer, (view) => sideBySide(player, comparison, view))
  }
}
