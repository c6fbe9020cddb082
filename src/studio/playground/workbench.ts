import type { EditorView } from 'codemirror'
import { strToU8, zipSync } from 'fflate'
import * as E from 'fp-ts/lib/Either.js'
import { html, LitElement, nothing, type TemplateResult } from 'lit'
import { createRef, ref } from 'lit/directives/ref.js'
import { askToPersist, pageStore } from '../../browser/store/page-store.js'
import { keyOf } from '../../browser/store/store.js'
import { sourceFor, type Lesson, type Source } from '../../course/lesson.js'
import { download } from '../ui/files.js'
import { highlight } from '../ui/highlight.js'
import { maxLinkLength } from '../player/packing.js'
import { icon } from '../ui/icons.js'
import { otherVersion } from '../ui/other-version.js'
import { Watching } from '../ui/watching.js'
import { controls } from '../ui/theme.js'
import { draftSlot, guardUnstoredDrafts, type Draft } from './drafts.js'
import { createEditor, showCode } from './editor/editor.js'
import './game-pane.js'
import type { GamePane } from './game-pane.js'
import './keep-offline.js'
import { readLink, writeLink, type Shared } from './link.js'
import { projectFiles } from './project.js'
import './todo-list.js'
import { workbenchStyles } from './workbench-styles.js'

/** How long typing must pause before the code is run. */
const settleMilliseconds = 500
/** How long the news that a link was copied stays up. */
const copiedMilliseconds = 15_000

/** `<sheen-workbench>`: an editor beside its running game. A lesson puts its text and its checks in the slots. It fires `edit`. */
export class Workbench extends LitElement {
  static override properties = {
    task: { attribute: false },
    draft: { attribute: false },
    link: { attribute: false },
    source: { state: true },
    shared: { state: true },
    message: { state: true },
    shownFile: { state: true },
  }
  static override styles = [controls, workbenchStyles]
  declare task: Pick<Lesson, 'folder' | 'start' | 'given'>
  /** The task's draft, already opened. */
  declare draft: Draft
  /** The `share` setting of the address. */
  declare link: string | undefined
  declare source: Source
  /** What a link brought. While it is in view, nothing is saved. */
  declare shared: Shared | undefined
  declare message: TemplateResult | string | undefined
  declare shownFile: string | undefined
  readonly #editorBox = createRef()
  readonly #gamePane = createRef<GamePane>()
  #editor: EditorView | undefined
  #settling: number | undefined
  /** The editor takes on another tab's code at once, before a key can be typed into the old. */
  readonly #following = {
    watch: (onChange: () => void) =>
      this.draft.watch((news) => {
        if (news === 'replaced') showCode(this.#editor!, this.draft.kept!.value.code)
        onChange()
      }),
  }

  constructor() {
    super()
    new Watching(this, () => (this.shared ? undefined : this.#following))
  }

  /** The code as it is this instant. */
  get code(): string {
    return this.#editor?.state.doc.toString() ?? this.task.start
  }

  get gamePane(): GamePane {
    return this.#gamePane.value!
  }

  override willUpdate(): void {
    if (this.hasUpdated) return
    const shared = this.link === undefined ? undefined : readLink(this.link)
    this.shared = shared && E.isRight(shared) ? shared.right : undefined
    this.message = shared && E.isLeft(shared) ? shared.left : undefined
    this.source = sourceFor(this.task, this.shared?.code ?? this.draft.kept?.value.code ?? this.task.start)
  }

  override firstUpdated(): void {
    addEventListener('beforeunload', guardUnstoredDrafts)
    this.#editor = createEditor(this.#editorBox.value!, this.source, (code, isOwn) => {
      this.message = undefined
      if (isOwn && !this.shared) this.#save(this.draft)
      this.dispatchEvent(new Event('edit'))
      clearTimeout(this.#settling)
      this.#settling = window.setTimeout(() => (this.source = sourceFor(this.task, code)), settleMilliseconds)
    })
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback()
    clearTimeout(this.#settling)
    this.#editor?.destroy()
  }

  override render(): TemplateResult {
    const { given } = this.task
    const shown = this.shownFile ? given[this.shownFile] : undefined
    return html`
      <slot name="text"></slot>
      <section class="code panel" aria-label="Code">
        <div class="bar row">
          <select
            aria-label="File"
            @change=${(event: Event & { target: HTMLSelectElement }) => (this.shownFile = event.target.value)}
          >
            <option value="">main.ts</option>
            ${Object.keys(given)
              .sort()
              .map((path) => html`<option>${path}</option>`)}
          </select>
          <button @click=${this.#share}>Copy link</button>
          <button @click=${this.#download}>Download</button>
          <button @click=${this.#startOver}>Start over</button>
        </div>
        ${this.shared ? this.#sharedNotice() : nothing} ${this.shared ? nothing : this.#storageNotices()}
        <div class="message dismissible" role="status" ?hidden=${!this.message}>
          <div>${this.message}</div>
          <button aria-label="Dismiss" @click=${() => (this.message = undefined)}>${icon('close')}</button>
        </div>
        <div class="editor" ${ref(this.#editorBox)} ?hidden=${shown !== undefined}></div>
        ${shown === undefined ? nothing : html`<pre class="given" tabindex="0">${highlight(shown)}</pre>`}
        <sheen-todos .source=${this.source} @choose=${this.#goTo}></sheen-todos>
        <slot name="checks"></slot>
      </section>
      <sheen-game-pane
        class="panel"
        ${ref(this.#gamePane)}
        .source=${this.source}
        .inputs=${this.shared?.inputs}
      ></sheen-game-pane>
    `
  }

  #goTo({ detail }: CustomEvent<number>): void {
    const anchor = Math.min(detail, this.code.length)
    this.#editor?.dispatch({ selection: { anchor }, scrollIntoView: true })
  }

  #sharedNotice(): TemplateResult {
    return html`<p class="message row">
      This code came from a link, and is not saved. Your own draft is untouched.
      <button @click=${this.#keepShared}>Make it my draft</button>
      <a class="button" href=${location.hash.replace(/\?.*/, '')}>Back to my draft</a>
    </p>`
  }

  #storageNotices(): TemplateResult {
    const { problem } = this.draft
    const other = otherVersion('draft', this.draft)
    const advice = pageStore().isAtRisk(keyOf(['draft']))
      ? 'This tab holds it until you close it, so export or download it.'
      : ''
    return html`${problem && html`<p class="message" role="alert">${problem} ${advice}</p>`}
    ${other && html`<p class="message row" role="alert">${other}</p>`}`
  }

  #save(draft: Draft): void {
    askToPersist()
    void draft.write({ code: this.code })
  }

  /** The linked code's writer has not seen the student's own draft, which therefore stays, as another version. */
  #keepShared(): void {
    this.#save(draftSlot(this.task.folder))
    location.hash = location.hash.replace(/\?.*/, '')
  }

  #startOver(): void {
    if (!confirm('Replace your code with the starting code?')) return
    this.#editor?.dispatch({ changes: { from: 0, to: this.code.length, insert: this.task.start } })
    this.message = 'This is the starting code. Undo (Ctrl+Z) in the editor brings yours back.'
  }

  async #share(): Promise<void> {
    const link = `${location.href.replace(/(#[^?]*).*/, '$1')}?share=${writeLink({ code: this.code, inputs: this.gamePane.recording })}`
    if (link.length > maxLinkLength) {
      this.message = `A link holds ${maxLinkLength} characters, and this needs more; press Restart to drop the inputs, or use Download.`
      return
    }
    const showLink = (sentence: string): TemplateResult =>
      html`${sentence}<input readonly aria-label="Link" .value=${link} />`
    try {
      await navigator.clipboard.writeText(link)
    } catch {
      this.message = showLink('This link carries your code, seed and inputs:')
      return
    }
    const copied = (this.message = showLink('Copied a link that carries your code, seed and inputs.'))
    setTimeout(() => {
      if (this.message === copied) this.message = undefined
    }, copiedMilliseconds)
  }

  async #download(): Promise<void> {
    const files = projectFiles(sourceFor(this.task, this.code), (await import('virtual:library-files')).default)
    const zipped = zipSync(
      Object.fromEntries(Object.entries(files).map(([path, text]) => [`my-game/${path}`, strToU8(text)])),
    )
    download('my-game.zip', zipped)
    this.message = 'Unzip my-game.zip. In its folder, with Node.js installed, run "npm install" and then "npm start".'
  }
}

customElements.define('sheen-workbench', Workbench)
