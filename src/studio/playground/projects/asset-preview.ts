import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit'
import { keyed } from 'lit/directives/keyed.js'
import type { Source } from '../../../course/lesson.js'
import { copyText } from '../../ui/clipboard.js'
import { highlight } from '../../ui/highlight.js'
import { icon } from '../../ui/icons.js'
import { controls } from '../../ui/theme.js'
import { Watching } from '../../ui/watching.js'
import { SandboxedGame } from '../sandboxed-game.js'
import { toBase64 } from '../../../core/decode/bytes.js'
import { sizeText } from './contents.js'
import { endingOf, entry, kindOf } from './paths.js'
import { mapViewer, usageOf, type Usage } from './usage.js'

const shownCharacters = 5000

const styles = css`
  :host {
    display: flex;
    flex-direction: column;
    gap: 10px;
    padding: 16px;
    overflow: auto;
  }
  .stage {
    position: relative;
    display: grid;
    flex: 0 1 300px;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    min-height: 120px;
    padding: 16px;
    overflow: hidden;
    border-radius: 12px;
    background: var(--sunken);
  }
  .stage:has(img) {
    background: repeating-conic-gradient(#8883 0 25%, #8881 0 50%) 0 0 / 20px 20px;
  }
  .stage > :is(img, canvas, pre) {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .small {
    image-rendering: pixelated;
  }
  .room {
    position: absolute;
    inset: 16px;
    visibility: hidden;
  }
  .stage:has(audio, .sample) {
    flex-basis: 120px;
  }
  audio {
    max-width: 100%;
  }
  .sample {
    font-size: 30px;
    line-height: 1.3;
    text-align: center;
  }
  h2 {
    font-size: 17px;
    overflow-wrap: anywhere;
  }
  h2 span {
    margin-left: 8px;
    font-size: 14px;
    font-weight: 400;
    letter-spacing: 0;
  }
  p,
  pre {
    margin: 0;
    overflow: auto;
  }
  .example {
    flex: none;
  }
  p {
    flex: none;
    font-size: 14px;
  }
  [role='alert'] {
    color: var(--danger);
  }
  .usage {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 6px 6px 6px 12px;
  }
  .usage code {
    flex: 1;
    overflow-wrap: anywhere;
    user-select: all;
  }
`

/** `<sheen-asset-preview>`: an image, sound, font or map, and the code that uses it. */
class AssetPreview extends LitElement {
  static override properties = {
    source: { attribute: false },
    path: { attribute: false },
    size: { state: true },
    hasFailed: { state: true },
    isCopied: { state: true },
  }
  static override styles = [controls, styles]
  declare source: Source
  declare path: string
  /** An image's, once it has loaded. */
  declare size: readonly [number, number] | undefined
  declare hasFailed: boolean
  declare isCopied: boolean
  /** Unlike a `blob:` address, it gives a stranger's SVG none of this site's rights if it is opened in a tab. */
  #dataAddress = ''
  #font: FontFace | undefined
  #mapGame: SandboxedGame | undefined

  constructor() {
    super()
    new Watching(this, () => this.#mapGame)
  }

  override willUpdate(changed: PropertyValues<this>): void {
    const [bytes, kind] = [this.source.assets?.[this.path], kindOf(this.path)]
    const isSameAsset = bytes && !changed.has('path') && changed.get('source')?.assets?.[this.path] === bytes
    if (isSameAsset || !(changed.has('path') || changed.has('source'))) return
    this.#release()
    Object.assign(this, { size: undefined, hasFailed: false, isCopied: false })
    if (kind === 'map') {
      this.#mapGame = new SandboxedGame()
      void this.#mapGame.load({ ...this.source, files: { ...this.source.files, [entry]: mapViewer(this.path) } })
    } else if (bytes && kind === 'font') {
      document.fonts.add((this.#font = new FontFace('sheen-preview', new Uint8Array(bytes))))
      this.#font.loaded.catch(() => (this.hasFailed = true))
    } else if (bytes) {
      const type = kind === 'sound' ? 'audio/' : 'image/'
      this.#dataAddress = `data:${type}${endingOf(this.path).replace('svg', 'svg+xml').replace('mp3', 'mpeg')};base64,${toBase64(bytes)}`
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback()
    this.#release()
  }

  override render(): TemplateResult {
    const { path, source, size } = this
    const data = source.assets?.[path] ?? source.files[path]
    if (data === undefined)
      return html`<h2>${path}</h2>
        <p role="alert">This file is missing from the browser's storage; upload it again.</p>`
    const failure = `This browser cannot read ${path}; it is damaged, or is not what its ending says. Save it again.`
    const problem = this.hasFailed ? failure : this.#mapGame?.status.problem?.replace(/ \(main\.ts:\d+\)/, '')
    const usage = usageOf(path, size)
    return html`<h2>
        ${path}<span class="muted">${size && `${size.join(' × ')} pixels, `}${sizeText(data.length)}</span>
      </h2>
      ${problem ? html`<p role="alert">${problem}</p>` : nothing}
      <div class="stage" ?hidden=${this.hasFailed}>${keyed(data, this.#view(data))}</div>
      ${usage ? this.#usage(usage) : nothing}
      ${kindOf(path) === 'tileset' ? html`<p class="muted">A map names this file, so your code need not.</p>` : nothing}`
  }

  #view(data: string | Uint8Array): TemplateResult {
    const fail = (): unknown => (this.hasFailed = true)
    const measure = ({ target }: Event & { target: HTMLImageElement }): unknown =>
      (this.size = [target.naturalWidth || 64, target.naturalHeight || 64])
    switch (kindOf(this.path)) {
      case 'image': {
        const look = this.size && Math.max(...this.size) < 300 ? 'small' : ''
        return html`<img class=${look} alt=${this.path} src=${this.#dataAddress} @load=${measure} @error=${fail} />`
      }
      case 'sound':
        return html`<audio controls aria-label=${this.path} src=${this.#dataAddress} @error=${fail}></audio>`
      case 'font':
        return html`<div class="sample" style="font-family: sheen-preview">Game over! Play again?<br />0123456789</div>`
      case 'map':
        return html`${this.#mapGame?.frames}${this.#mapGame?.room}`
      default:
        return html`<pre tabindex="0">${data.slice(0, shownCharacters)}</pre>`
    }
  }

  #usage({ code, advice, example }: Usage): TemplateResult {
    const copy = async (): Promise<void> => {
      getSelection()?.selectAllChildren(this.renderRoot.querySelector('.usage code')!)
      this.isCopied = await copyText(code)
    }
    return html`<div class="usage panel">
        <code>${highlight(code)}</code>
        <button @click=${copy}>${icon('copy')} ${this.isCopied ? 'Copied' : 'Copy'}</button>
      </div>
      <p class="muted">${advice}</p>
      ${example && html`<pre class="example" tabindex="0">${highlight(example)}</pre>`}`
  }

  #release(): void {
    if (this.#font) document.fonts.delete(this.#font)
    this.#mapGame?.close()
    this.#font = this.#mapGame = undefined
  }
}

customElements.define('sheen-asset-preview', AssetPreview)
