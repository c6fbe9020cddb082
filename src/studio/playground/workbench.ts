import { html, LitElement, nothing, type TemplateResult } from 'lit'
import { classMap } from 'lit/directives/class-map.js'
import { live } from 'lit/directives/live.js'
import { createRef, ref } from 'lit/directives/ref.js'
import { styleMap } from 'lit/directives/style-map.js'
import { askToPersist } from '../../browser/store/page-store.js'
import type { Slot } from '../../browser/store/slot.js'
import type { Source, SourceLine } from '../../course/lesson.js'
import { shownName } from '../../course/paths.js'
import type { Recording } from '../../timeline/recording.js'
import { icon, type IconName } from '../ui/icons.js'
import { listen } from '../ui/listen.js'
import { tabStrip, tabStripStyles } from '../ui/tab-strip.js'
import { controls } from '../ui/theme.js'
import { Watching } from '../ui/watching.js'
import { guardUnstoredWork } from './drafts.js'
import type { Editable } from './editable.js'
import { Editor, settleMilliseconds, type Edit } from './editor/editor.js'
import './game-pane.js'
import type { GamePane } from './game-pane.js'
import './keep-offline.js'
import { paneStyles } from './pane-styles.js'
import './todo-list.js'
import { Panes, type Layout, type Pane } from './workbench-layout.js'
import { workbenchStyles } from './workbench-styles.js'

/** On a phone, the game shows over the code for this long after a number has been dragged. */
const peekMilliseconds = 4000

/** Where there is no room for the panes side by side, they are tabs. */
const tabbed = matchMedia('(max-width: 900px), (max-height: 450px)')

const names = {
  lesson: { tab: 'Lesson', side: 'the lesson', lower: 'the checks', game: 'the game' },
  project: { tab: 'Files', side: 'the files', lower: 'the debugger', game: 'the game' },
} as const

type Tab = 'Lesson' | 'Files' | 'Code' | 'Game'

/**
 * `<sheen-workbench>`: an editor beside its running game. Its slots are `side`, `preview` for a file that is not text,
 * `foot` under the code, and a lesson's `checks`. It fires `edit`, and `open` when another file comes into view.
 */
export class Workbench extends LitElement {
  static override properties = {
    kind: { reflect: true },
    work: { attribute: false },
    layout: { attribute: false },
    inputs: { attribute: false },
    actions: { attribute: false },
    notices: { attribute: false },
    hasChecks: { attribute: false },
    message: { state: true },
    path: { state: true },
    tab: { state: true },
    settled: { state: true },
    problem: { state: true },
    shape: { state: true },
    peek: { state: true },
  }
  static override styles = [controls, tabStripStyles, paneStyles, workbenchStyles]
  declare kind: 'lesson' | 'project'
  declare work: Editable
  declare layout: Slot<Layout>
  /** The inputs to begin with, from a link. */
  declare inputs: Recording | undefined
  /** The buttons above the code, and what must be said there for as long as it is true. */
  declare actions: TemplateResult
  declare notices: TemplateResult
  declare hasChecks: boolean
  /** What is said above the code until the next edit. */
  declare message: TemplateResult | string | undefined
  /** The file in view. */
  declare path: string
  declare tab: Tab
  /** The source as it was at the last pause in typing. */
  declare settled: Source
  /** What is wrong with the game. */
  declare problem: string | undefined
  /** The game's width over its height. */
  declare shape: number | undefined
  /** Just after a number or a colour has been tuned: the half of the screen that it is not in. */
  declare peek: 'top' | 'bottom' | undefined
  editor!: Editor
  #panes!: Panes
  readonly #editorBox = createRef()
  readonly #gamePane = createRef<GamePane>()
  #settling: number | undefined
  #peeking: number | undefined
  /** The editor takes on another tab's code at once, before a key can be typed into the old. */
  readonly #following = {
    watch: (onChange: () => void) =>
      this.work.watch((news) => {
        if (news === 'replaced') this.#follow()
        onChange()
      }),
  }

  constructor() {
    super()
    new Watching(this, () => this.#following)
    listen(this, tabbed, 'change', () => this.requestUpdate())
  }

  get gamePane(): GamePane {
    return this.#gamePane.value!
  }

  /** Brings a file into view. */
  open(path: string): void {
    if (this.work.accessTo(path) !== 'previewed') this.editor.open(path)
    this.tab = 'Code'
    this.#onOpen(path)
  }

  /** Unfolds a pane, or goes to its tab. */
  reveal(pane: Pane): void {
    if (!tabbed.matches) this.#panes.fold(pane, false)
    if (pane === 'game') this.tab = 'Game'
  }

  /** Runs a line in the game's REPL, and brings that into view. */
  async tryLine(line: string): Promise<void> {
    this.reveal('game')
    await this.updateComplete
    await this.gamePane.tryLine(line)
  }

  override willUpdate(): void {
    if (this.hasUpdated) return
    this.settled = this.work.source
    this.path = this.settled.entry
    this.tab = this.inputs ? 'Game' : this.kind === 'lesson' ? 'Lesson' : 'Code'
    this.#panes = new Panes(this, this.layout, { lower: { isFolded: this.kind === 'project' } })
  }

  override firstUpdated(): void {
    addEventListener('beforeunload', guardUnstoredWork)
    this.editor = new Editor(this.#editorBox.value!, {
      source: () => this.work.source,
      isReadOnly: (path) => this.work.accessTo(path) !== 'editable',
      onEdit: (path, code, edit) => this.#onEdit(path, code, edit),
      onOpen: (path) => this.#onOpen(path),
      say: (sentence) => (this.message = sentence),
    })
  }

  override updated(): void {
    this.#panes.describe()
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback()
    clearTimeout(this.#settling)
    this.editor?.destroy()
  }

  override render(): TemplateResult {
    const [panes, name, isTabbed] = [this.#panes, names[this.kind], tabbed.matches]
    const isFolded = (pane: Pane): boolean => !isTabbed && panes.isFolded(pane)
    const isGameSeen = isTabbed ? this.tab === 'Game' : !isFolded('game')
    const hasLower = this.kind === 'lesson' ? this.hasChecks : !isTabbed && isGameSeen
    const classes = {
      tabbed: isTabbed,
      'has-lower': hasLower,
      'side-folded': isFolded('side'),
      'game-folded': isFolded('game'),
      'lower-folded': isFolded('lower'),
    }
    const variables = { ...panes.variables, '--shape': this.shape }
    return html`<div class="panes ${classMap(classes)}" data-tab=${this.tab} style=${styleMap(variables)}>
      ${isTabbed ? tabStrip<Tab>('Panes', [name.tab, 'Code', 'Game'], this.tab, (tab) => (this.tab = tab)) : nothing}
      <div class="side"><slot name="side"></slot></div>
      ${panes.divider('side', name.side)}
      <section class="code" aria-label="Code">${this.#code(isGameSeen)}</section>
      ${panes.divider('lower', name.lower)}
      <div class="lower">
        <slot name="checks"></slot>
        ${this.kind === 'project' ? this.#foldButton('lower', 'lowerPane') : nothing}
      </div>
      ${panes.divider('game', name.game)}
      <sheen-game-pane
        class="game"
        ${ref(this.#gamePane)}
        ?has-drawer=${this.kind === 'project' && !isTabbed}
        peek=${(isTabbed && this.tab === 'Code' && this.peek) || nothing}
        ?drawer-folded=${isFolded('lower')}
        .source=${this.settled}
        .inputs=${this.inputs}
        .isSeen=${isGameSeen}
        @tab=${() => this.kind === 'project' && this.reveal('lower')}
        @problem=${({ detail }: CustomEvent<string | undefined>) => (this.problem = detail)}
        @shape=${({ detail }: CustomEvent<number>) => (this.shape = detail)}
        @line=${({ detail }: CustomEvent<SourceLine | undefined>) => this.editor.markLine(detail ?? undefined)}
      ></sheen-game-pane>
    </div>`
  }

  #code(isGameSeen: boolean): TemplateResult {
    const { paths, source } = this.work
    const isPreviewed = this.work.accessTo(this.path) === 'previewed'
    const option = (path: string): TemplateResult =>
      html`<option value=${path} .selected=${live(path === this.path)}>${shownName(path, source.entry)}</option>`
    return html`<div class="bar">
        ${this.#foldButton('side', 'leftPane')}
        <select
          aria-label="File"
          @change=${(event: Event & { target: HTMLSelectElement }) => this.open(event.target.value)}
        >
          ${paths.map(option)}
        </select>
        ${this.actions} ${this.#foldButton('game', 'rightPane')}
      </div>
      ${this.notices}
      <div class="message dismissible" role="status" ?hidden=${!this.message}>
        <div>${this.message}</div>
        <button class="plain" aria-label="Dismiss" @click=${() => (this.message = undefined)}>${icon('close')}</button>
      </div>
      <div class="editor" ${ref(this.#editorBox)} ?hidden=${isPreviewed}></div>
      <slot name="preview" ?hidden=${!isPreviewed}></slot>
      ${this.problem && !isGameSeen ? html`<p class="problem" role="status" tabindex="0">${this.problem}</p>` : nothing}
      <sheen-todos .source=${this.settled} @choose=${this.#goTo}></sheen-todos>
      <slot name="foot"></slot>`
  }

  #foldButton(pane: Pane, picture: IconName): TemplateResult {
    const isFolded = this.#panes.isFolded(pane)
    const label = `${isFolded ? 'Show' : 'Hide'} ${names[this.kind][pane]}`
    const toggle = (): void => this.#panes.fold(pane, !isFolded)
    return html`<button class="plain fold" aria-label=${label} title=${label} @click=${toggle}>
      ${icon(picture)}
    </button>`
  }

  #goTo({ detail }: CustomEvent<SourceLine>): void {
    this.open(detail.path)
    this.editor.goTo(detail)
  }

  #onOpen(path: string): void {
    this.path = path
    this.dispatchEvent(new Event('open'))
  }

  #onEdit(path: string, code: string, { isOwn, isTuning }: Edit): void {
    if (!isOwn) return
    askToPersist()
    this.work.edit(path, code)
    this.#changed()
    if (isTuning) this.#tune()
    else this.peek = undefined
  }

  #tune(): void {
    const { view } = this.editor
    this.gamePane.tune(this.work.source)
    this.peek = (view.coordsAtPos(view.state.selection.main.head)?.top ?? 0) > innerHeight * 0.55 ? 'top' : 'bottom'
    clearTimeout(this.#peeking)
    this.#peeking = window.setTimeout(() => (this.peek = undefined), peekMilliseconds)
  }

  #follow(): void {
    const { source, paths } = this.work
    const shown = source.files[this.editor.path]
    if (shown === undefined) this.editor.open(source.entry)
    else this.editor.showCode(this.editor.path, shown)
    this.editor.recheck()
    if (!paths.includes(this.path)) this.#onOpen(this.editor.path)
    this.#changed()
  }

  #changed(): void {
    this.message = undefined
    this.dispatchEvent(new Event('edit'))
    clearTimeout(this.#settling)
    this.#settling = window.setTimeout(() => (this.settled = this.work.source), settleMilliseconds)
  }
}

customElements.define('sheen-workbench', Workbench)
