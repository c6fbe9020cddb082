import { Task } from '@lit/task'
import { css, html, LitElement, nothing, type TemplateResult } from 'lit'
import { cannotKeep } from '../../../browser/store/contents.js'
import { highlight } from '../../ui/highlight.js'
import { icon } from '../../ui/icons.js'
import { listText } from '../../../core/errors/list-text.js'
import { whenText } from '../../ui/other-version.js'
import { controls } from '../../ui/theme.js'
import { differences } from './contents.js'
import type { Outcome } from './file-list.js'
import { historyOf, removeSnapshot, type Earlier } from './history.js'
import type { OpenProject } from './open-project.js'
import { inOrder } from './paths.js'
import { maxNameLength } from './stored-projects.js'

const styles = css`
  dialog {
    width: min(680px, 100vw - 20px);
    max-width: none;
    max-height: min(640px, 100dvh - 20px);
    padding: 16px 18px;
    font-size: 15px;
  }
  dialog::backdrop {
    background: #0007;
  }
  header,
  form,
  .version {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  h2,
  form input,
  .version > div {
    flex: 1;
    min-width: 0;
  }
  h2 {
    font-size: 20px;
  }
  p {
    margin: 4px 0 12px;
    font-size: 14px;
  }
  ol {
    margin: 14px 0 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: 9px 0;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  summary,
  small {
    color: var(--muted);
    font-size: 13px;
  }
  h3 {
    margin: 10px 0 4px;
    font: 600 13px var(--mono);
  }
  pre {
    max-height: 260px;
    margin: 0;
    padding: 8px 10px;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 9px;
  }
`

/** `<sheen-history>`: a dialog of a project's earlier versions. It fires `outcome` and `close`. */
class HistoryDialog extends LitElement {
  static override properties = { work: { attribute: false }, unfolded: { state: true }, problem: { state: true } }
  static override styles = [controls, styles]
  declare work: OpenProject
  /** The id of the version whose code is on show. */
  declare unfolded: string | undefined
  declare problem: string | undefined
  readonly #versions = new Task(this, { args: () => [], task: () => historyOf(this.work.store, this.work.id) })

  get #dialog(): HTMLDialogElement {
    return this.renderRoot.querySelector('dialog')!
  }

  override firstUpdated(): void {
    this.#dialog.showModal()
  }

  override render(): TemplateResult {
    const versions = this.#versions.value
    return html`<dialog
      class="panel"
      aria-label="Earlier versions"
      @close=${() => this.dispatchEvent(new Event('close'))}
    >
      <header>
        <h2>Earlier versions</h2>
        <button aria-label="Close" @click=${() => this.#dialog.close()}>${icon('close')}</button>
      </header>
      <p class="muted">
        One is kept every few minutes as you work, and before a file is deleted or replaced. Those that you name stay.
      </p>
      <form @submit=${this.#keep}>
        <input aria-label="Name for this version" placeholder="Name this version" maxlength=${maxNameLength} />
        <button>Keep it</button>
      </form>
      <p role="alert" ?hidden=${!this.problem}>${this.problem}</p>
      <ol>
        ${versions?.length === 0 ? html`<li class="muted">There are none yet.</li>` : versions?.map((version) => this.#item(version))}
      </ol>
    </dialog>`
  }

  #item(version: Earlier): TemplateResult {
    const { id, date, note, isNamed, files } = version
    const changed = inOrder(differences(files, this.work.project.files))
    const toggle = ({ target }: Event & { target: HTMLDetailsElement }): void => {
      if (target.open || this.unfolded === id) this.unfolded = target.open ? id : undefined
    }
    const code = (path: string): TemplateResult | typeof nothing => {
      const file = files[path]
      return typeof file === 'string'
        ? html`<h3>${path}</h3>
            <pre tabindex="0">${highlight(file)}</pre>`
        : nothing
    }
    return html`<li>
      <div class="version">
        <div>
          <strong>${isNamed ? note : whenText(date)}</strong>
          <span class="muted">${isNamed ? whenText(date) : note}</span>
        </div>
        ${isNamed ? html`<button aria-label="Delete the version ${note}" @click=${() => this.#remove(version)}>${icon('bin')}</button>` : nothing}
        <button ?disabled=${changed.length === 0} @click=${() => this.#goBack(version)}>Go back to it</button>
      </div>
      ${
        changed.length === 0
          ? html`<small>The same as now</small>`
          : html`<details .open=${this.unfolded === id} @toggle=${toggle}>
              <summary>Differs in ${listText(changed)}</summary>
              ${this.unfolded === id ? changed.map(code) : nothing}
            </details>`
      }
    </li>`
  }

  async #keep(event: SubmitEvent & { target: HTMLFormElement }): Promise<void> {
    event.preventDefault()
    const name = event.target.querySelector('input')!.value
    event.target.reset()
    this.problem = (await this.work.keepVersion(name)) ? undefined : cannotKeep('This version')
    await this.#versions.run()
  }

  async #remove(version: Earlier): Promise<void> {
    if (!confirm(`Delete the version "${version.note}" for good?`)) return
    await removeSnapshot(this.work.store, this.work.id, version)
    await this.#versions.run()
  }

  #goBack({ files, date }: Earlier): void {
    const before = this.work.project.files
    this.problem = this.work.change('Before going back', files)
    if (this.problem) return
    const detail: Outcome = { message: `This is the version from ${whenText(date)}.`, before }
    this.dispatchEvent(new CustomEvent('outcome', { detail }))
    this.#dialog.close()
  }
}

customElements.define('sheen-history', HistoryDialog)
