import { css, html, LitElement, type TemplateResult } from 'lit'
import { createRef, ref } from 'lit/directives/ref.js'
import { blank, type Color, type Picture, type Point, type Renderer } from 'sheen'
import { createPlainRenderer } from '../../render/plain-renderer.js'

/** A still picture of a given size, as wide as there is room for. */
class PictureView extends LitElement {
  static override properties = {
    picture: { attribute: false },
    size: { attribute: false },
    background: { attribute: false },
    label: {},
    width: { state: true },
  }
  static override styles = css`
    :host,
    canvas {
      display: block;
      width: 100%;
    }
  `
  declare picture: Picture
  declare size: Point
  declare background: Color
  /** What a screen reader hears. Without one, the picture is decoration. */
  declare label: string
  /** How wide it is in the page. */
  declare width: number
  #renderer: Renderer | undefined
  readonly #canvas = createRef<HTMLCanvasElement>()
  readonly #resizes = new ResizeObserver(() => (this.width = this.clientWidth))

  constructor() {
    super()
    this.picture = blank
    this.size = [100, 100]
    this.background = { r: 0, g: 0, b: 0, a: 0 }
    this.label = ''
  }

  override connectedCallback(): void {
    super.connectedCallback()
    this.#resizes.observe(this)
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback()
    this.#resizes.disconnect()
    this.#renderer?.dispose()
    this.#renderer = undefined
    this.width = 0
  }

  override render(): TemplateResult {
    return html`<canvas
      ${ref(this.#canvas)}
      style="aspect-ratio:${this.size.join('/')}"
      role="img"
      aria-label=${this.label}
      aria-hidden=${this.label === ''}
    ></canvas>`
  }

  override updated(): void {
    const canvas = this.#canvas.value!
    const pixelsPerUnit = (this.width * devicePixelRatio) / this.size[0]
    if (!(pixelsPerUnit > 0)) return
    canvas.width = Math.round(this.size[0] * pixelsPerUnit)
    canvas.height = Math.round(this.size[1] * pixelsPerUnit)
    this.#renderer ??= createPlainRenderer(canvas)
    this.#renderer.draw(this.picture, this.background, { pixelsPerUnit, pixelsPerLine: devicePixelRatio })
  }
}

customElements.define('sheen-picture', PictureView)
