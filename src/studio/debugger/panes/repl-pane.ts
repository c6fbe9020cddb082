import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit'
import { live } from 'lit/directives/live.js'
import { createRef, ref } from 'lit/directives/ref.js'
import { repeat } from 'lit/directives/repeat.js'
import { currentPreferences } from '../../../browser/effects/preferences.js'
import { orThrow } from '../../../core/decode/decode.js'
import { clamp } from '../../../core/geometry/numbers.js'
import { replLibrary } from '../../../repl/library.js'
import type { AskTypes } from '../../../repl/questions.js'
import { createRepl, type Names, type Output, type ReplHost } from '../../../repl/repl.js'
import { typeWarnings, withTypes, type ReplEngine } from '../../../repl/with-types.js'
import { createQueue } from '../../../runtime/queue.js'
import type { Run } from '../../../timeline/run.js'
import { download } from '../../ui/files.js'
import '../../ui/picture-view.js'
import { controls } from '../../ui/theme.js'
import { chooseRecording } from '../choose-recording.js'
import { styles } from './repl-styles.js'

type Entry = { readonly source: string; readonly outputs: readonly Output[] }

const maxEntries = 200
const maxChoices = 40
const slowMilliseconds = 400
const working = 'Working…'
const maxRows = 10
const maxPictureSide = 280

/** A REPL in a page. With `getRun` and `setRun` it steps through a game; without them it is a calculator. */
export class ReplPane extends LitElement {
  static override properties = {
    scope: { attribute: false },
    getRun: { attribute: false },
    setRun: { attribute: false },
    gameFor: { attribute: false },
    reload: { attribute: false },
    engine: { attribute: false },
    askTypes: { attribute: false },
    warnings: { state: true },
    entries: { state: true },
    draft: { state: true },
    choices: { state: true },
  }
  static override styles = [controls, styles]

  /** Names to have in scope besides the library's: the game's own. */
  declare scope: Names | (() => Names) | undefined
  declare getRun: (() => Run<unknown> | undefined) | undefined
  declare setRun: ((run: Run<unknown>) => void) | undefined
  /** The game to replay a recording on. */
  declare gameFor: ReplHost['gameFor']
  /** Loads the game's code again, and replays the run over it. */
  declare reload: (() => unknown) | undefined
  /** A REPL that runs elsewhere, such as in a sandbox, to use in place of the pane's own. */
  declare engine: ReplEngine | undefined
  declare askTypes: AskTypes | undefined
  /** The type errors that the program was loaded with. */
  declare warnings: readonly Output[] | undefined
  declare entries: readonly Entry[]
  declare draft: string
  declare choices: readonly string[]

  readonly #log = createRef<HTMLElement>()
  readonly #textarea = createRef<HTMLTextAreaElement>()
  #own: ReplEngine | undefined
  /** The run that is typed into a pane with no game. */
  #ownRun: Run<unknown> | undefined
  readonly #inTurn = createQueue()
  #history: string[] = []
  /** The text as Tab last left it. */
  #completed: string | undefined
  /** How far back in the history the arrow keys have gone, and what was being typed before that. */
  #recall = { back: 0, typed: '' }

  constructor() {
    super()
    this.entries = []
    this.draft = ''
    this.choices = []
  }

  get #repl(): ReplEngine {
    const repl =
      this.engine ??
      (this.#own ??= createRepl({
        scope: () => ({ ...replLibrary, ...(typeof this.scope === 'function' ? this.scope() : this.scope) }),
        getRun: () => (this.getRun ? this.getRun() : this.#ownRun),
        setRun: (run) => (this.setRun ? this.setRun(run) : (this.#ownRun = run)),
        reload: () => (this.reload ? this.reload() : Promise.reject(new Error('This game has no file to reload.'))),
        gameFor: async (recording) => this.gameFor?.(recording),
        preferences: currentPreferences,
        readFile: readChosenFile,
        writeFile: async (name, text) => download(name, text),
        importModule: async (specifier) => (await import('../../../repl/modules.js')).importModule(specifier),
      }))
    return this.askTypes ? withTypes(repl, this.askTypes) : repl
  }

  get #field(): HTMLTextAreaElement {
    return this.#textarea.value!
  }

  /** Carries out an input as if it had been typed. */
  async submit(source: string): Promise<void> {
    if (source.trim() === '') return
    this.#history = [...this.#history.filter((earlier) => earlier !== source), source].slice(-maxEntries)
    this.#recall = { back: 0, typed: '' }
    this.#completed = undefined
    // The first question about types waits for TypeScript to load.
    const showing = setTimeout(() => (this.choices = [working]), slowMilliseconds)
    const outputs = await this.#inTurn(() => this.#repl.submit(source))
    clearTimeout(showing)
    this.choices = this.choices.filter((choice) => choice !== working)
    this.entries = [...this.entries, { source, outputs }].slice(-maxEntries)
  }

  override render(): TemplateResult {
    const example = this.getRun ? 'world' : 'circle(40)'
    return html`
      <div ${ref(this.#log)} role="log" aria-label="REPL results" tabindex="0">
        <p class="entry hint">Type TypeScript, such as ${example}, or help. Tab completes; Shift+Enter adds a line.</p>
        ${this.warnings?.map((warning) => html`<div class="entry">${renderOutput(warning)}</div>`)}
        ${repeat(this.entries, (entry) => entry, renderEntry)}
      </div>
      <div class="choices ${this.choices.length > 0 ? '' : 'empty'}" role="status">${this.choices.join(' ')}</div>
      <form @submit=${this.#onSubmit}>
        <span aria-hidden="true">›</span>
        <textarea
          ${ref(this.#textarea)}
          aria-label="REPL input"
          rows=${Math.min(maxRows, this.draft.split('\n').length)}
          spellcheck="false"
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          .value=${live(this.draft)}
          @input=${this.#onInput}
          @keydown=${this.#onKey}
        ></textarea>
        <button>Run</button>
      </form>
    `
  }

  /** Only code that can be reloaded is the person's own to mend. */
  override firstUpdated(): void {
    if (this.reload && this.askTypes) void typeWarnings(this.askTypes).then((warnings) => (this.warnings = warnings))
  }

  override updated(changed: PropertyValues): void {
    if (changed.has('entries') || (changed.has('choices') && this.choices.length > 0)) this.#scrollToEnd()
  }

  override connectedCallback(): void {
    super.connectedCallback()
    this.#scrollToEnd()
  }

  #scrollToEnd(): void {
    // A new picture has its height only once it has drawn itself.
    requestAnimationFrame(() => this.#log.value?.scrollTo(0, this.#log.value.scrollHeight))
  }

  #onInput(): void {
    this.draft = this.#field.value
    this.choices = []
  }

  #onSubmit(event?: Event): void {
    event?.preventDefault()
    void this.submit(this.draft)
    this.draft = this.#field.value = ''
    this.choices = []
  }

  #onKey(event: KeyboardEvent): void {
    if (event.isComposing || event.shiftKey || event.altKey) return
    const { value, selectionStart, selectionEnd } = this.#field
    const before = value.slice(0, selectionStart)
    const after = value.slice(selectionEnd)
    // Tab completes only where a name has begun or must follow, and only once, so that it can always move the focus on.
    if (event.key === 'Tab' && /[\w$.:('"]$|, $/.test(before) && this.#completed !== value) void this.#complete(before)
    else if (event.key === 'Enter') void this.#enter(event.ctrlKey || event.metaKey)
    else if (event.key === 'ArrowUp' && !before.includes('\n')) this.#goBack(1)
    else if (event.key === 'ArrowDown' && !after.includes('\n')) this.#goBack(-1)
    else return
    event.preventDefault()
  }

  async #complete(before: string): Promise<void> {
    const { stem, names } = await this.#repl.complete(before)
    if (this.#field.value.slice(0, this.#field.selectionStart) !== before) return
    let shared = names[0] ?? stem
    while (!names.every((name) => name.startsWith(shared))) shared = shared.slice(0, -1)
    this.#insert(shared.slice(stem.length))
    this.#completed = this.draft
    const more = names.length > maxChoices ? [`+${names.length - maxChoices}`] : []
    this.choices = names.length > 1 ? [...names.slice(0, maxChoices), ...more] : []
  }

  async #enter(isForced: boolean): Promise<void> {
    if (!isForced && (await this.#repl.isUnfinished(this.draft))) this.#insert('\n')
    else this.#onSubmit()
  }

  #insert(text: string): void {
    const field = this.#field
    field.setRangeText(text, field.selectionStart, field.selectionEnd, 'end')
    this.#onInput()
  }

  #goBack(steps: number): void {
    const back = clamp(0, this.#history.length, this.#recall.back + steps)
    const typed = this.#recall.back === 0 ? this.draft : this.#recall.typed
    this.#recall = { back, typed }
    this.draft = back === 0 ? typed : this.#history.at(-back)!
  }
}

const renderEntry = ({ source, outputs }: Entry): TemplateResult =>
  html`<div class="entry">
    <pre class="source">${source}</pre>
    ${outputs.map(renderOutput)}
  </div>`

function renderOutput(output: Output): TemplateResult {
  if (output.kind !== 'picture') return html`<pre class=${output.kind}>${output.text}</pre>`
  const { picture, size, background, description } = output
  const width = Math.max(8, size[0] * Math.min(1, maxPictureSide / Math.max(size[0] / 1.5, size[1])))
  return html`<sheen-picture
    style="width:${width}px"
    .picture=${picture}
    .size=${size}
    .background=${background}
    .label=${description}
  ></sheen-picture>`
}

async function readChosenFile(): Promise<string> {
  const chosen = await chooseRecording()
  if (!chosen) throw new Error('No file was chosen.')
  return orThrow(chosen).text
}

customElements.define('sheen-repl', ReplPane)
