import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit'
import { describeInput } from '../../../timeline/describe-input.js'
import { changesBetween, type Change } from '../../../timeline/inspect/changes.js'
import { childrenOf, isGrid } from '../../../timeline/inspect/children.js'
import { summaryOf } from '../../../timeline/inspect/summary.js'
import { inputsOf, seek, type Run } from '../../../timeline/run.js'

/** How many children an opened value shows at a time. */
const pageLength = 50
const maxCounted = 1000
const changesListed = 5

/** One line for each change: where, what it was, and what it is. */
export const changeLines = (changes: readonly Change[]): TemplateResult =>
  html`<ul class="code changes">
    ${changes.map(({ path, before, after }) => html`<li class="line"><span class="key">${path.replace(/^\./, '') || 'world'}</span> ${summaryOf(before, 16)} → ${summaryOf(after, 24)}</li>`)}
  </ul>`

/** The world as a tree. Only what has been opened is read, so its size does not matter. */
export class WorldPane {
  /** For each opened value, by its keys from the root, how many children are shown. */
  readonly #shown = new Map<string, number>([['', pageLength]])
  readonly #host: ReactiveControllerHost

  constructor(host: ReactiveControllerHost) {
    this.#host = host
  }

  view<W>(run: Run<W>): TemplateResult {
    const [input] = inputsOf(run, run.position - 1, run.position)
    const before = seek(run.position - 1, run).world
    const { changes, isComplete } = changesBetween(before, run.world, maxCounted)
    const count =
      changes.length === 0
        ? 'nothing'
        : `${isComplete ? '' : 'over '}${changes.length} ${changes.length === 1 ? 'value' : 'values'}`
    return html`<div class="stack">
      <p class="muted">
        ${input === undefined ? 'This is the first world.' : `The last step (${describeInput(input)}) changed ${count}.`}
      </p>
      ${changes.length > 0 ? changeLines(changes.slice(0, changesListed)) : nothing}
      <ul class="tree code" aria-label="The world">
        ${this.#node({ id: '', label: 'world', value: run.world, before })}
      </ul>
    </div>`
  }

  #node({ id, label, value, before }: TreeNode): TemplateResult {
    const children = childrenOf(value)
    const oldChildren = childrenOf(before)
    const shown = children.count > 0 ? this.#shown.get(id) : undefined
    const text = html`<span class="key">${label}</span>
      <span class=${shown ? 'muted' : nothing}>${summaryOf(value, 48)}</span>`
    // An opened value leaves the marking to its children.
    const isMarked = shown === undefined && changesBetween(before, value, 1).changes.length > 0
    const style = isMarked ? 'line changed' : 'line'
    if (children.count === 0) return html`<li class=${style}><span class="twisty"></span>${text}</li>`

    const child = (index: number): TemplateResult => {
      const key = children.keyAt(index)
      const name = typeof key === 'string' ? key : summaryOf(key, 20)
      const childValue = children.get(key)
      const was = before === value ? childValue : oldChildren.has(key) ? oldChildren.get(key) : undefined
      return this.#node({
        id: `${id}/${name}`,
        label: isGrid(value) ? `row ${name}` : name,
        value: childValue,
        before: was,
      })
    }
    return html`<li>
      <button
        class=${style}
        aria-expanded=${shown !== undefined}
        @click=${() => this.#show(id, shown ? undefined : pageLength)}
      >
        <span class="twisty" aria-hidden="true">${shown ? '▾' : '▸'}</span>${text}
      </button>
      ${
        shown === undefined
          ? nothing
          : html`<ul>
              ${Array.from({ length: Math.min(shown, children.count) }, (_, index) => child(index))}
              ${shown < children.count ? html`<li><button class="line muted" @click=${() => this.#show(id, shown + 4 * pageLength)}>… ${children.count - shown} more</button></li>` : nothing}
            </ul>`
      }
    </li>`
  }

  #show(id: string, count: number | undefined): void {
    if (count === undefined) this.#shown.delete(id)
    else this.#shown.set(id, count)
    this.#host.requestUpdate()
  }
}

type TreeNode = { readonly id: string; readonly label: string; readonly value: unknown; readonly before: unknown }
