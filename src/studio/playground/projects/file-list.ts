import * as E from 'fp-ts/lib/Either.js'
import { html, LitElement, nothing, type TemplateResult } from 'lit'
import { ref } from 'lit/directives/ref.js'
import { repeat } from 'lit/directives/repeat.js'
import { chooseFiles } from '../../ui/files.js'
import { icon } from '../../ui/icons.js'
import { controls } from '../../ui/theme.js'
import { Watching } from '../../ui/watching.js'
import { without, withNewFile, withRenamed, type Contents } from './contents.js'
import { asUploads } from './file-drop.js'
import { fileListStyles } from './file-list-styles.js'
import './history-dialog.js'
import type { OpenProject } from './open-project.js'
import { endingOf, entry, kindOf, readPath } from './paths.js'
import { maxNameLength, projectsAddress } from './stored-projects.js'
import { upload } from './upload.js'

/** What the page is to do after a change: open a file, say something, and offer to go back to the files `before`. */
export type Outcome = {
  readonly path?: string
  readonly message?: string
  readonly before?: Contents
  readonly isNew?: boolean
}

/** A name is being typed: for a new file, or for the one at `path`. */
type Naming = { readonly path?: string; readonly problem?: string }

/** Puts the cursor in a field as it appears, with the name selected up to its ending. */
function beginNaming(field: Element | undefined): void {
  if (!(field instanceof HTMLInputElement)) return
  queueMicrotask(() => {
    field.focus()
    field.setSelectionRange(field.value.lastIndexOf('/') + 1, field.value.lastIndexOf('.'))
  })
}

/** `<sheen-file-list>`: a project's name and files, and the ways to change them. It fires `outcome`. */
class FileList extends LitElement {
  static override properties = {
    work: { attribute: false },
    path: { attribute: false },
    naming: { state: true },
    showsHistory: { state: true },
  }
  static override styles = [controls, fileListStyles]
  declare work: OpenProject
  /** The file in view. */
  declare path: string
  declare naming: Naming | undefined
  declare showsHistory: boolean

  constructor() {
    super()
    new Watching(this, () => this.work)
  }

  override render(): TemplateResult {
    const { work, naming } = this
    const choose = async (): Promise<void> => this.#tell(await upload(work, asUploads(await chooseFiles())))
    return html`<header>
        <a href=${projectsAddress}>${icon('back')} All projects</a>
        <input
          class="name"
          aria-label="Project name"
          title="Rename the project"
          maxlength=${maxNameLength}
          .value=${this.#nameField?.matches(':focus') ? this.#nameField.value : work.project.name}
          @input=${({ target }: Event & { target: HTMLInputElement }) => work.save(target.value)}
          @keydown=${({ key, target }: KeyboardEvent & { target: HTMLElement }) => key === 'Enter' && target.blur()}
          @blur=${() => this.requestUpdate()}
        />
        <div class="adding">
          <button @click=${() => (this.naming = {})}>${icon('plus')} New file</button>
          <button title="Images, sounds, fonts, maps and code" @click=${choose}>${icon('upload')} Upload</button>
        </div>
      </header>
      <div class="files">
        <ul aria-label="Files">
          ${naming && naming.path === undefined ? this.#nameForm(naming) : nothing}
          ${repeat(work.paths, String, (path) => (naming?.path === path ? this.#nameForm(naming) : this.#row(path)))}
        </ul>
        ${work.paths.length === 1 ? html`<p class="hint">Upload images, sounds, fonts and Tiled maps<span>, or drop them on this page</span>.</p>` : nothing}
      </div>
      <footer>
        <button @click=${() => (this.showsHistory = true)}>${icon('clock')} Earlier versions</button>
      </footer>
      ${
        this.showsHistory
          ? html`<sheen-history
              .work=${work}
              @outcome=${({ detail }: CustomEvent<Outcome>) => this.#tell(detail)}
              @close=${() => (this.showsHistory = false)}
            ></sheen-history>`
          : nothing
      }`
  }

  get #nameField(): HTMLInputElement | null {
    return this.renderRoot.querySelector('.name')
  }

  #row(path: string): TemplateResult {
    const kind = kindOf(path)!
    const cut = path.lastIndexOf('/') + 1
    const tool = (verb: string, picture: 'pencil' | 'bin', act: () => unknown): TemplateResult =>
      html`<button class="tool" aria-label="${verb} ${path}" title=${verb} @click=${act}>${icon(picture)}</button>`
    return html`<li class=${path === this.path ? 'current' : ''}>
      <button
        class="file"
        title=${path}
        aria-label=${path}
        aria-current=${path === this.path}
        @click=${() => this.#tell({ path })}
      >
        ${icon(kind === 'tileset' ? 'map' : kind)}<span class="folder">${path.slice(0, cut)}</span
        ><span>${path.slice(cut)}</span>
      </button>
      ${path === entry ? nothing : [tool('Rename', 'pencil', () => (this.naming = { path })), tool('Delete', 'bin', () => this.#delete(path))]}
    </li>`
  }

  #nameForm({ path, problem }: Naming): TemplateResult {
    const submit = (event: SubmitEvent & { target: HTMLFormElement }): void => {
      event.preventDefault()
      this.#name(path, event.target.querySelector('input')!.value)
    }
    const cancel = (): unknown => (this.naming = undefined)
    return html`<li>
      <form @submit=${submit} @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && cancel()}>
        <input
          ${ref(beginNaming)}
          aria-label="File name"
          placeholder="player.ts"
          value=${path ?? ''}
          autocapitalize="off"
          autocomplete="off"
          spellcheck="false"
        />
        <button class="primary">${path ? 'Rename' : 'Add'}</button>
        <button type="button" @click=${cancel}>Cancel</button>
        <p role="alert" ?hidden=${!problem}>${problem}</p>
      </form>
    </li>`
  }

  #name(old: string | undefined, typed: string): void {
    const before = this.work.project.files
    const path = readPath(typed, old ? endingOf(old) : 'ts')
    const files = E.flatMap(path, (to) => (old ? withRenamed(old, to, before) : withNewFile(to, before)))
    const note = old ? `Before renaming ${old}` : 'Before a new file'
    const problem = E.isLeft(files) ? files.left : this.work.change(note, files.right)
    this.naming = problem ? { path: old, problem } : undefined
    if (!problem && E.isRight(path)) this.#tell({ path: path.right, isNew: !old })
  }

  #delete(path: string): void {
    const before = this.work.project.files
    const problem = this.work.change(`Before deleting ${path}`, without(path, before))
    this.#tell(problem ? { message: problem } : { message: `Deleted ${path}.`, before })
  }

  #tell(detail: Outcome): void {
    this.dispatchEvent(new CustomEvent('outcome', { detail }))
  }
}

customElements.define('sheen-file-list', FileList)
