import { html, LitElement, type TemplateResult } from 'lit'
import { createRef, ref } from 'lit/directives/ref.js'
import type { Source } from '../../../course/lesson.js'
import { icon } from '../../ui/icons.js'
import { controls, theme } from '../../ui/theme.js'
import { Watching } from '../../ui/watching.js'
import { Editor, settleMilliseconds, type Edit } from '../editor/editor.js'
import { logView, outputStyles, problemView } from '../game-output.js'
import { SandboxedGame } from '../sandboxed-game.js'
import { exampleStyles } from './example-styles.js'

const entry = 'main.ts'

/** A slide show would take these, from inside an example, as its cue to turn the page. */
const ownEvents = ['keydown', 'keyup', 'keypress', 'click', 'pointerdown', 'touchstart', 'touchmove', 'touchend']

/** The inside of a `<sheen-example>` that has been seen. It fires `edit` with the code. */
class ExampleView extends LitElement {
  static override properties = { isSeen: { attribute: false }, code: { state: true }, message: { state: true } }
  static override styles = [theme, controls, outputStyles, exampleStyles]
  declare original: string
  declare firstCode: string
  declare isSeen: boolean
  declare code: string
  declare message: string | undefined
  readonly #editorBox = createRef()
  readonly #game = new SandboxedGame()
  #editor: Editor | undefined
  #settling: number | undefined

  constructor() {
    super()
    new Watching(this, () => this.#game, { milliseconds: () => 100 })
    this.#game.room.toggleAttribute('data-guest', true)
    this.#game.watch(() => this.#restIfUnseen())
    for (const name of ownEvents) this.addEventListener(name, (event) => event.stopPropagation(), { passive: true })
  }

  get #source(): Source {
    return { entry, files: { [entry]: this.code } }
  }

  override willUpdate(): void {
    if (!this.hasUpdated) this.code = this.firstCode
  }

  override firstUpdated(): void {
    this.#editor = new Editor(this.#editorBox.value!, {
      source: () => this.#source,
      onEdit: (_path, code, edit) => this.#edit(code, edit),
      say: (sentence) => (this.message = sentence),
      waitsForFocus: true,
    })
    void this.#game.load(this.#source)
  }

  override updated(): void {
    this.#restIfUnseen()
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback()
    clearTimeout(this.#settling)
    this.#editor?.destroy()
    this.#game.close()
  }

  override render(): TemplateResult {
    const game = this.#game
    const isPaused = game.player?.live.halts.has('paused') ?? false
    return html`
      <div class="code">
        <div class="editor" ${ref(this.#editorBox)}></div>
        <p class="message" role="status" ?hidden=${!this.message}>${this.message}</p>
      </div>
      <div class="result">
        <div class="screen">${game.frames} ${game.room} ${problemView(game.status)}</div>
        ${logView(game.status)}
        <div class="bar row">
          <button
            aria-label=${isPaused ? 'Resume' : 'Pause'}
            title=${isPaused ? 'Resume' : 'Pause'}
            @click=${() => this.#pause(!isPaused)}
          >
            ${icon(isPaused ? 'play' : 'pause')}
          </button>
          <button title="Run it again from the start" @click=${() => game.restart(false)}>
            ${icon('restart')} Restart
          </button>
          <button title="Go back to the original code" ?disabled=${this.code === this.original} @click=${this.#reset}>
            Reset code
          </button>
        </div>
      </div>
    `
  }

  #edit(code: string, { isTuning }: Edit): void {
    this.code = code
    this.message = undefined
    this.dispatchEvent(new CustomEvent('edit', { detail: code }))
    clearTimeout(this.#settling)
    if (isTuning) this.#game.tune(this.#source)
    else this.#settling = window.setTimeout(() => void this.#game.load(this.#source), settleMilliseconds)
  }

  #reset(): void {
    this.#editor!.replaceCode(entry, this.original)
  }

  #pause(isPaused: boolean): void {
    this.#game.player?.live.setHalt('paused', isPaused)
    this.requestUpdate()
  }

  #restIfUnseen(): void {
    this.#game.player?.live.setHalt('hidden', !this.isSeen || document.hidden)
  }
}

customElements.define('sheen-example-view', ExampleView)
