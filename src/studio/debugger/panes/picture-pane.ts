import { html, nothing, type ReactiveController, type TemplateResult } from 'lit'
import { reasonOf } from '../../../core/errors/reason.js'
import { describeInput } from '../../../timeline/describe-input.js'
import type { Search, ShapeView } from '../../../timeline/inspect/shape-view.js'
import { inputsOf, type Run } from '../../../timeline/run.js'
import { goTo, stopTime } from '../../../timeline/time-travel.js'
import { icon } from '../../ui/icons.js'
import type { PagePlayer } from '../../player/page-player.js'
import { Inquiry, type PaneHost } from '../inquiry.js'
import type { Inspector } from '../inspector.js'
import { ShapePicker, type Choice } from './shape-picker.js'

const details = ({ place, turn, scale, color, calls }: ShapeView, line: string | undefined): TemplateResult => html`
  <dl>
    ${
      line &&
      html`<dt>Drawn by</dt>
        <dd class="code">${line}</dd>`
    }
    <dt>Place</dt>
    <dd>${place}</dd>
    <dt>Turned</dt>
    <dd>${turn}</dd>
    <dt>Scale</dt>
    <dd>${scale}</dd>
    <dt>Colour</dt>
    <dd><span class="swatch" style="background:${color}"></span>${color}</dd>
  </dl>
  <ol class="code" aria-label="The way down the picture tree">
    ${calls.map((call, depth) => html`<li class="line" aria-current=${depth === calls.length - 1} style="padding-left:${6 + Math.min(depth, 12) * 7}px">${call}</li>`)}
  </ol>
`

/** What the search has said of a choice, and the step that was in view when it did. */
type Answer = { readonly sentence: string; readonly choice: Choice; readonly run: Run<unknown> }

/** Points at shapes, shows where each is in the picture tree, and finds the input that last changed it. */
export class PicturePane implements ReactiveController {
  #pointing: { readonly picker: ShapePicker; readonly inspector: Inspector } | undefined
  #answer: Answer | undefined
  readonly #host: PaneHost
  readonly #playerInView: () => PagePlayer | undefined
  readonly #shape: Inquiry<ShapeView | undefined>
  readonly #line: Inquiry<string | undefined>

  /** `playerInView` gives nothing while another pane is showing. */
  constructor(host: PaneHost, playerInView: () => PagePlayer | undefined) {
    this.#host = host
    this.#playerInView = playerInView
    this.#shape = new Inquiry(host)
    this.#line = new Inquiry(host)
    host.addController(this)
  }

  hostUpdate(): void {
    const player = this.#playerInView()
    if (player !== this.#pointing?.picker.player || player?.time.kind === 'playing') this.#stopPointing()
  }

  hostDisconnected(): void {
    this.#stopPointing()
  }

  view(player: PagePlayer, inspector: Inspector): TemplateResult {
    const picker = this.#pointing?.picker
    const choice = picker?.choice
    const about = [choice, inspector.edition]
    const shape = this.#shape.value([...about, choice && player.run], () => choice && inspector.shape(choice.pointing))
    const line = this.#line.value(about, () => inspector.lineOf(choice?.pointing))
    picker?.outline(choice && shape)
    return html`<div class="stack">
      <button aria-pressed=${picker !== undefined} @click=${() => this.#toggle(player, inspector)}>
        ${icon('target')} Point at a shape
      </button>
      ${
        choice && shape
          ? this.#chosen(player, choice, shape, line)
          : html`<p class="muted">
              ${picker ? 'Click or tap a shape in the game.' : 'This stops time, and the game sees none of your clicks.'}
            </p>`
      }
    </div>`
  }

  #chosen({ run }: PagePlayer, choice: Choice, shape: ShapeView, line: string | undefined): TemplateResult {
    const { position } = choice.pointing
    const answer = this.#answer?.choice === choice && this.#answer.run === run ? this.#answer.sentence : ''
    const absence = `The shape that you chose at step ${position} is not in this step's picture.`
    const status = shape.isInView ? answer : answer || absence
    // Only a step that has the shape can say what made it so.
    const from = shape.isInView ? run.position : position
    return html`<button @click=${() => this.#jumpToChange(choice, from)}>Go to the input that last changed it</button>
      <p role="status" ?hidden=${status === ''}>${status}</p>
      ${shape.isInView ? details(shape, line) : nothing}`
  }

  #toggle(player: PagePlayer, inspector: Inspector): void {
    player.travel(stopTime)
    if (this.#pointing) this.#stopPointing()
    else this.#pointing = { picker: new ShapePicker(player, () => this.#host.requestUpdate()), inspector }
    this.#host.requestUpdate()
  }

  #stopPointing(): void {
    this.#pointing?.picker.remove()
    void this.#pointing?.inspector.lineOf(undefined)
    this.#pointing = undefined
    this.#answer = undefined
  }

  async #jumpToChange(choice: Choice, from: number): Promise<void> {
    const { picker, inspector } = this.#pointing!
    const { player } = picker
    const { run } = player
    const say = (sentence: string): void => {
      this.#answer = { sentence, choice, run: player.run }
      this.#host.requestUpdate()
    }
    let search: Search = { position: from, isDone: false }
    try {
      while (true) {
        search = await inspector.searchForChange(choice.pointing, search.position)
        if (player.run !== run || this.#pointing?.picker.choice !== choice) return
        if (search.isDone) break
        say(`Looking back, at step ${search.position}…`)
        await new Promise((resolve) => setTimeout(resolve))
      }
    } catch (thrown) {
      return say(`The search failed: ${reasonOf(thrown)}`)
    }
    const [input] = inputsOf(run, search.position - 1, search.position)
    player.travel(goTo(search.position))
    say(
      input === undefined
        ? 'It has looked like this from the start.'
        : `Step ${search.position} changed it: ${describeInput(input)}.`,
    )
  }
}
