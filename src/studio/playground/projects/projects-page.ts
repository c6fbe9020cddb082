import { Task } from '@lit/task'
import * as E from 'fp-ts/lib/Either.js'
import { html, LitElement, nothing, type TemplateResult } from 'lit'
import { repeat } from 'lit/directives/repeat.js'
import { cannotKeep } from '../../../browser/store/contents.js'
import { askToPersist, pageStore } from '../../../browser/store/page-store.js'
import { keyOf } from '../../../browser/store/store.js'
import { chooseFile } from '../../ui/files.js'
import { icon } from '../../ui/icons.js'
import { countText } from '../../../core/errors/list-text.js'
import { whenText } from '../../ui/other-version.js'
import { pageStyles } from '../../ui/page-styles.js'
import { controls } from '../../ui/theme.js'
import { guardUnstoredWork, isWorkAtRisk } from '../drafts.js'
import '../keep-offline.js'
import { lastExportDate } from '../stored-work.js'
import { exportWork, lastExportText } from '../work-file.js'
import { sizeText, totalSize } from './contents.js'
import { dropStyles, FileDrop } from './file-drop.js'
import { importable, importFile } from './import-file.js'
import { projectsStyles } from './projects-styles.js'
import { starter } from './starter.js'
import {
  addressOfProject,
  createProject,
  deletedDays,
  deleteForGood,
  deleteProject,
  duplicateProject,
  isLive,
  listProjects,
  restoreProject,
  thumbnailSlot,
  tidyProjects,
  type Listed,
} from './stored-projects.js'

/** Another tab may be writing at every key, so the list is read again only this often. */
const refreshMilliseconds = 300

async function readPage(): Promise<
  Awaited<ReturnType<typeof listProjects>> & { thumbnails: Map<string, string | undefined>; exported?: number }
> {
  const list = await listProjects(pageStore())
  const thumbnail = async ({ id }: Listed): Promise<[string, string | undefined]> => [
    id,
    (await thumbnailSlot(pageStore(), id).open()).kept?.value.image,
  ]
  return { ...list, thumbnails: new Map(await Promise.all(list.all.map(thumbnail))), exported: await lastExportDate() }
}

/** `<sheen-projects>`: all of a student's projects. */
class ProjectsPage extends LitElement {
  static override properties = { message: { state: true } }
  static override styles = [controls, pageStyles, dropStyles, projectsStyles]
  declare message: TemplateResult | string | undefined
  readonly #store = pageStore()
  readonly #page = new Task(this, {
    args: () => [],
    task: readPage,
    onComplete: ({ problems }) => {
      if (problems.length > 0) this.message = problems.join(' ')
    },
  })
  readonly #drop = new FileDrop(this, (uploads) => this.#import(uploads.map(({ file }) => file)))
  #stopWatching: (() => void) | undefined
  #timer: number | undefined

  override connectedCallback(): void {
    super.connectedCallback()
    addEventListener('beforeunload', guardUnstoredWork)
    this.#stopWatching = this.#store.watch((key) => {
      if (!['project', 'thumbnail', 'exported'].some((kind) => key.startsWith(keyOf([kind])))) return
      this.#timer ??= window.setTimeout(() => {
        this.#timer = undefined
        void this.#page.run()
      }, refreshMilliseconds)
    })
    // The list is read first, so that it is the one to tell of a project that cannot be read.
    void this.updateComplete.then(() => this.#page.taskComplete).then(() => tidyProjects(this.#store))
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback()
    this.#stopWatching?.()
    clearTimeout(this.#timer)
  }

  override render(): TemplateResult | undefined {
    const page = this.#page.value
    if (!page) return undefined
    const [live, deleted] = [page.all.filter(isLive), page.all.filter((listed) => !isLive(listed))]
    const choose = async (): Promise<void> => {
      const file = await chooseFile(importable)
      if (file) await this.#import([file])
    }
    return html`<div class="column">
        <h1>Your projects</h1>
        <p class="lead">They are saved in this browser as you type. Export them to move them, and to be safe.</p>
        <div class="row">
          <button class="primary" @click=${this.#create}>${icon('plus')} New project</button>
          <a class="button" href="#/gallery">Remix an example</a>
          <button @click=${choose}>Import</button>
          <button @click=${async () => (this.message = await exportWork())}>Export my work</button>
          <span class="muted">${live.length > 0 ? lastExportText(page.exported) : ''}</span>
        </div>
        ${storageNotice(page.isComplete)}
        <div role="status">${this.message ? html`<p class="message row">${this.message}</p>` : nothing}</div>
        ${live.length === 0 ? html`<p class="empty muted">There is nothing here yet.</p>` : nothing}
        <ul class="cards">
          ${repeat(
            live,
            ({ id }) => id,
            (listed) => this.#card(listed, page.thumbnails.get(listed.id)),
          )}
        </ul>
        ${deleted.length > 0 ? this.#deleted(deleted) : nothing}
      </div>
      ${this.#drop.view('Drop to import')}`
  }

  #card(listed: Listed, thumbnail: string | undefined): TemplateResult {
    const { id, project, date } = listed
    const tool = (verb: string, picture: 'copy' | 'bin', act: () => unknown): TemplateResult =>
      html`<button aria-label="${verb} ${project.name}" @click=${act}>${icon(picture)} ${verb}</button>`
    const facts = [countText(Object.keys(project.files).length, 'file'), sizeText(totalSize(project.files))]
    return html`<li class="card">
      <a href=${addressOfProject(id)}>
        <div class="thumbnail">${thumbnail ? html`<img alt="" src=${thumbnail} />` : icon('image')}</div>
        <h2>${project.name}</h2>
        <p>${date > 0 ? whenText(date) : 'From an earlier visit'}<br />${facts.join(', ')}</p>
      </a>
      <div class="tools">
        ${tool('Duplicate', 'copy', () => this.#change(duplicateProject(this.#store, listed), `Made a copy of ${project.name}.`))}
        ${tool('Delete', 'bin', () => this.#delete(listed))}
      </div>
    </li>`
  }

  #deleted(deleted: readonly Listed[]): TemplateResult {
    const item = (listed: Listed): TemplateResult =>
      html`<li class="row">
        <strong>${listed.project.name}</strong>
        <button @click=${() => this.#restore(listed)}>Bring it back</button>
        <button @click=${() => this.#deleteForGood(listed)}>Delete for good</button>
      </li>`
    return html`<details>
      <summary>Deleted projects (${deleted.length})</summary>
      <p class="muted">Each is kept for ${deletedDays} days.</p>
      <ul>
        ${deleted.map(item)}
      </ul>
    </details>`
  }

  async #create(): Promise<void> {
    askToPersist()
    const made = await createProject(this.#store, 'My game', starter)
    if (E.isLeft(made)) this.message = made.left
    else location.hash = addressOfProject(made.right)
  }

  async #import(files: readonly File[]): Promise<void> {
    askToPersist()
    this.message = 'Importing…'
    const sentences: string[] = []
    for (const file of files) sentences.push(await importFile(this.#store, file))
    this.message = [...new Set(sentences)].join(' ')
    await this.#page.run()
  }

  async #change(write: Promise<boolean>, done: TemplateResult | string): Promise<void> {
    this.message = (await write) ? done : cannotKeep('That change')
    await this.#page.run()
  }

  #restore(listed: Listed): Promise<void> {
    return this.#change(restoreProject(listed), `${listed.project.name} is back.`)
  }

  async #delete(listed: Listed): Promise<void> {
    const undo = html`<button @click=${() => this.#restore(listed)}>Undo</button>`
    await this.#change(deleteProject(listed), html`Deleted ${listed.project.name}. ${undo}`)
    await this.updateComplete
    this.renderRoot.querySelector<HTMLElement>('[role=status] button')?.focus()
  }

  async #deleteForGood(listed: Listed): Promise<void> {
    if (!confirm(`Delete ${listed.project.name} and its earlier versions for good?`)) return
    this.message = undefined
    await deleteForGood(this.#store, listed)
    await tidyProjects(this.#store)
  }
}

function storageNotice(isComplete: boolean): TemplateResult | typeof nothing {
  const unread = isComplete ? '' : "The browser's storage cannot be read, so some projects may be missing here."
  const held = isWorkAtRisk() ? `${cannotKeep('Some work')} This tab holds it until you close it, so export it.` : ''
  return unread || held ? html`<p class="message" role="alert">${held} ${unread}</p>` : nothing
}

customElements.define('sheen-projects', ProjectsPage)
