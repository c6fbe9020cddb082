import { html, nothing, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from 'lit'
import { radToDeg, type Color, type Picture } from 'sheen'
import { currentPreferences } from '../../../browser/effects/preferences.js'
import type { PlacedShape } from '../../../render/inspect/placed.js'
import { describeInput } from '../../../timeline/describe-input.js'
import { drawerFor } from '../../../timeline/inspect/appearance.js'
import { lastChangeOf } from '../../../timeline/inspect/last-change.js'
import { summaryOf } from '../../../timeline/inspect/summary.js'
import { inputsOf, type Run } from '../../../timeline/run.js'
import { goTo, stopTime } from '../../../timeline/time-travel.js'
import { icon } from '../../ui/icons.js'
import type { PagePlayer } from '../../player/page-player.js'
import { ShapePicker, type Choice } from './shape-picker.js'

/** A fold can nest a picture thousands deep; the nodes nearest the shape matter most. */
const maxAncestors = 40

const short = (value: number): number => Math.round(value * 100) / 100 + 0

const hexOf = ({ r, g, b, a }: Color): string =>
  `#${[r, g, b, ...(a < 1 ? [a] : [])]
    .map((part) =>
      Math.round(part * 255)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`

/** A node as the call that made it, without the picture inside. */
function callOf(node: Picture, inner: Picture | undefined): string {
  if (node.kind === 'pictures')
    return `pictures, number ${inner ? node.pictures.indexOf(inner) + 1 : 0} of ${node.pictures.length}`
  if (node.kind === 'color') return `color(${hexOf(node.color)})`
  if (node.kind === 'gradient')
    return `${node.radial ? 'radial' : 'linear'}Gradient(${node.colors.map(hexOf).join(', ')})`
  const settings = Object.entries(node).filter(([key]) => key !== 'kind' && key !== 'picture')
  return `${node.kind}(${settings.map(([, value]) => summaryOf(typeof value === 'number' ? short(value) : value, 30)).join(', ')})`
}

function details(placed: PlacedShape): TemplateResult {
  const { a, b, c, d, e, f } = placed.matrix
  const across = Math.hypot(a, b)
  const nodes = [...placed.ancestors().slice(-maxAncestors), placed.shape]
  return html`
    <dl>
      <dt>Place</dt>
      <dd>(${short(e)}, ${short(f)})</dd>
      <dt>Turned</dt>
      <dd>${short(-radToDeg(Math.atan2(b, a)))}° clockwise</dd>
      <dt>Scale</dt>
      <dd>${short(across)} by ${short((a * d - b * c) / across)}</dd>
      <dt>Colour</dt>
      <dd><span class="swatch" style="background:${hexOf(placed.color)}"></span>${hexOf(placed.color)}</dd>
    </dl>
    <ol class="code" aria-label="The way down the picture tree">
      ${nodes.map((node, depth) => html`<li class="line" aria-current=${node === placed.shape} style="padding-left:${6 + Math.min(depth, 12) * 7}px">${callOf(node, nodes[depth + 1])}</li>`)}
    </ol>
  `
}

/** What the search has said of a choice, and the step that was in view when it did. */
type Answer = { readonly sentence: string; readonly choice: Choice; readonly run: Run<unknown> }

/** Points at shapes, shows where each is in the picture tree, and finds the input that last changed it. */
export class PicturePane implements ReactiveController {
  #picker: ShapePicker | undefined
  #answer: Answer | undefined
  readonly #host: ReactiveControllerHost
  readonly #playerInView: () => PagePlayer | undefined

  /** `playerInView` gives nothing while another pane is showing. */
  constructor(host: ReactiveControllerHost, playerInView: () => PagePlayer | undefined) {
    this.#host = host
    this.#playerInView = playerInView
    host.addController(this)
  }

  hostUpdate(): void {
    const player = this.#playerInView()
    if (player !== this.#picker?.player || player?.time.kind === 'playing') this.#stopPointing()
  }

  hostDisconnected(): void {
    this.#stopPointing()
  }

  view(player: PagePlayer): TemplateResult {
    const picker = this.#picker
    return html`<div class="stack">
      <button aria-pressed=${picker !== undefined} @click=${() => this.#toggle(player)}>
        ${icon('target')} Point at a shape
      </button>
      ${
        picker?.choice
          ? this.#chosen(picker.choice, picker)
          : html`<p class="muted">
              ${picker ? 'Click or tap a shape in the game.' : 'This stops time, and the game sees none of your clicks.'}
            </p>`
      }
    </div>`
  }

  #chosen(choice: Choice, picker: ShapePicker): TemplateResult {
    const { player, shapeInView } = picker
    const answer = this.#answer?.choice === choice && this.#answer.run === player.run ? this.#answer.sentence : ''
    const absence = `The shape that you chose at step ${choice.run.position} is not in this step's picture.`
    const status = shapeInView ? answer : answer || absence
    return html`<button @click=${() => this.#jumpToChange(choice, picker)}>Go to the input that last changed it</button>
      <p role="status" ?hidden=${status === ''}>${status}</p>
      ${shapeInView ? details(shapeInView) : nothing}`
  }

  #toggle(player: PagePlayer): void {
    player.travel(stopTime)
    if (this.#picker) this.#stopPointing()
    else this.#picker = new ShapePicker(player, () => this.#host.requestUpdate())
    this.#host.requestUpdate()
  }

  #stopPointing(): void {
    this.#picker?.remove()
    this.#picker = undefined
    this.#answer = undefined
  }

  async #jumpToChange(choice: Choice, { player, shapeInView }: ShapePicker): Promise<void> {
    const { run } = player
    const say = (sentence: string): void => {
      this.#answer = { sentence, choice, run: player.run }
      this.#host.requestUpdate()
    }
    // Only a step that has the shape can say what made it so.
    const from = shapeInView ? run : choice.run
    const search = lastChangeOf(choice.shape, from, drawerFor(currentPreferences(), run))
    let progress = search.next()
    for (let breath = performance.now(); !progress.done; progress = search.next()) {
      if (performance.now() - breath < 12) continue
      say(`Looking back, at step ${progress.value}…`)
      await new Promise((resolve) => setTimeout(resolve))
      if (player.run !== run || this.#picker?.choice !== choice) return
      breath = performance.now()
    }
    const [input] = inputsOf(run, progress.value - 1, progress.value)
    player.travel(goTo(progress.value))
    say(
      input === undefined
        ? 'It has looked like this from the start.'
        : `Step ${progress.value} changed it: ${describeInput(input)}.`,
    )
  }
}
