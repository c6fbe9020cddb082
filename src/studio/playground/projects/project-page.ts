import { css, html, LitElement, nothing, type TemplateResult } from 'lit'
import { createRef, ref } from 'lit/directives/ref.js'
import { askToPersist } from '../../../browser/store/page-store.js'
import type { Slot } from '../../../browser/store/slot.js'
import type { Recording } from '../../../timeline/recording.js'
import { showAddress } from '../../ui/address.js'
import { icon } from '../../ui/icons.js'
import { controls } from '../../ui/theme.js'
import { Watching } from '../../ui/watching.js'
import { storageNotices } from '../editable.js'
import { copyLink, downloadOnePage, downloadViteProject } from '../sharing.js'
import '../workbench.js'
import type { Workbench } from '../workbench.js'
import type { Layout } from '../workbench-layout.js'
import './asset-preview.js'
import { FileDrop, dropStyles } from './file-drop.js'
import './file-list.js'
import type { Outcome } from './file-list.js'
import type { OpenProject } from './open-project.js'
import { entry } from './paths.js'
import { addressOfProject, thumbnailSlot } from './stored-projects.js'
import { upload } from './upload.js'

/** How a project came to be open, and what to say about that. */
export type Arrival = { readonly isLinked?: boolean; readonly inputs?: Recording; readonly message?: string }

/** A thumbnail is taken once new code has had time to draw, and now and then as the game is played. */
const firstThumbnailMilliseconds = 2000
const thumbnailMilliseconds = 15_000

const styles = css`
  :host {
    display: block;
  }
`

/** `<sheen-project>`: a project's files, round a workbench. */
class ProjectPage extends LitElement {
  static override properties = {
    work: { attribute: false },
    arrival: { attribute: false },
    layout: { attribute: false },
    path: { state: true },
  }
  static override styles = [controls, dropStyles, styles]
  declare work: OpenProject
  declare arrival: Arrival
  declare layout: Slot<Layout>
  /** The file in view. */
  declare path: string
  readonly #workbench = createRef<Workbench>()
  readonly #drop = new FileDrop(this, async (files) => this.#show(await upload(this.work, files)))
  #thumbnailTimer: number | undefined
  #hasAddress = false

  constructor() {
    super()
    this.path = entry
    new Watching(this, () => this.work)
  }

  override firstUpdated(): void {
    this.#workbench.value!.message = this.arrival.message
    this.#hasAddress = this.work.isStored
    this.#takeThumbnailIn(firstThumbnailMilliseconds)
  }

  override updated(): void {
    if (this.#hasAddress || !this.work.isStored || !this.isConnected) return
    this.#hasAddress = true
    askToPersist()
    if (location.hash.toLowerCase().includes('playground')) showAddress(addressOfProject(this.work.id))
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback()
    clearTimeout(this.#thumbnailTimer)
  }

  override render(): TemplateResult {
    const { work, path } = this
    return html`<h1 class="unseen">Playground</h1>
      <sheen-workbench
        ${ref(this.#workbench)}
        .kind=${'project'}
        .work=${work}
        .layout=${this.layout}
        .inputs=${this.arrival.inputs}
        .actions=${this.#actions()}
        .notices=${this.#notices()}
        @open=${() => (this.path = this.#workbench.value!.path)}
        @edit=${() => this.#takeThumbnailIn(firstThumbnailMilliseconds)}
      >
        <sheen-file-list
          slot="side"
          .work=${work}
          .path=${path}
          @outcome=${({ detail }: CustomEvent<Outcome>) => this.#show(detail)}
        ></sheen-file-list>
        ${work.accessTo(path) === 'previewed' ? html`<sheen-asset-preview slot="preview" .source=${work.source} .path=${path}></sheen-asset-preview>` : nothing}
      </sheen-workbench>
      ${this.#drop.view('Drop to add to this project')}`
  }

  #actions(): TemplateResult {
    const placeMenu = ({ currentTarget: button }: Event & { currentTarget: HTMLButtonElement }): void => {
      const { bottom, right } = button.getBoundingClientRect()
      const menu = button.popoverTargetElement as HTMLElement
      menu.style.inset = `${bottom + 4}px ${document.documentElement.clientWidth - right}px auto auto`
    }
    const item = (label: string, purpose: string, save: typeof downloadOnePage): TemplateResult => {
      const choose = async (): Promise<void> => {
        this.#workbench.value!.message = 'Putting it together…'
        this.#workbench.value!.message = await save(this.work.project.name, this.work.source)
      }
      return html`<button popovertarget="downloads" @click=${choose}>${label}<small>${purpose}</small></button>`
    }
    return html`<button @click=${() => this.#share()}>${icon('link')} Copy link</button>
      <button popovertarget="downloads" @click=${placeMenu}>${icon('download')} Download</button>
      <div id="downloads" class="menu panel" popover>
        ${item('One HTML file', 'To play anywhere, or to put on a site', downloadOnePage)}
        ${item('Vite project', 'To go on in an editor of your own', downloadViteProject)}
      </div>`
  }

  #notices(): TemplateResult {
    const { work } = this
    const offer = (sentence: string, label: string): TemplateResult =>
      html`<p class="message row">${sentence} <button @click=${() => work.save()}>${label}</button></p>`
    if (this.arrival.isLinked && !work.isStored)
      return offer('This came from a link. It is saved once you change it.', 'Keep it as it is')
    if (work.project.deleted !== undefined)
      return offer('This project has been deleted. Changing it brings it back.', 'Bring it back')
    return storageNotices('project', work.slot, work.problem)
  }

  #show({ path, message, before, isNew }: Outcome): void {
    const workbench = this.#workbench.value!
    if (path !== undefined) workbench.open(path)
    if (isNew) void workbench.updateComplete.then(() => workbench.editor.focus())
    if (message === undefined) return
    const undo = (): unknown => before && this.work.change('Before an undo', before)
    workbench.tab = 'Code'
    workbench.message = before ? html`${message} <button @click=${undo}>Undo</button>` : message
  }

  async #share(): Promise<void> {
    const workbench = this.#workbench.value!
    const { [entry]: code = '', ...files } = this.work.source.files
    const { name } = this.work.project
    const inputs = workbench.gamePane.game.recording
    workbench.message = await copyLink('#/playground', { name, code, files, assets: this.work.source.assets, inputs })
  }

  #takeThumbnailIn(milliseconds: number): void {
    clearTimeout(this.#thumbnailTimer)
    this.#thumbnailTimer = window.setTimeout(() => void this.#takeThumbnail(), milliseconds)
  }

  async #takeThumbnail(): Promise<void> {
    const { game } = this.#workbench.value!.gamePane
    const image = game.status.problem || !this.work.isStored ? undefined : game.thumbnail()
    this.#takeThumbnailIn(image ? thumbnailMilliseconds : firstThumbnailMilliseconds)
    if (!image) return
    const slot = await thumbnailSlot(this.work.store, this.work.id).open()
    if (slot.kept?.value.image !== image) await slot.write({ image })
  }
}

customElements.define('sheen-project', ProjectPage)
