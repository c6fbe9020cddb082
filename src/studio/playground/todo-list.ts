import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit'
import type { Source } from '../../course/lesson.js'
import type { Fits } from '../../repl/types/todos.js'
import { controls } from '../ui/theme.js'
import { askService } from './editor/page-types.js'
import type { PlacedTodo } from './editor/service/service.js'

const maxFits = 12

const styles = css`
  details {
    border-top: 1px solid var(--line);
    font-size: 14px;
  }
  summary,
  .done {
    padding: 7px 12px;
    font-weight: 600;
  }
  .done {
    margin: 0;
    border-top: 1px solid var(--line);
    color: var(--good);
    font-size: 14px;
  }
  ol {
    max-height: min(17dvh, 200px);
    margin: 0;
    padding: 0 6px 6px;
    overflow: auto;
    list-style: none;
  }
  li button {
    display: block;
    width: 100%;
    min-height: 0;
    padding: 4px 6px;
    border: 0;
    background: none;
    font-weight: 400;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  li button:hover,
  li button[aria-expanded='true'] {
    background: var(--sunken);
  }
  code {
    padding: 0;
    background: none;
    font: 13px var(--mono);
  }
  b {
    color: var(--accent);
  }
  small {
    margin-left: 4px;
    color: var(--muted);
    font-size: 13px;
  }
  .fits {
    margin: 2px 6px 8px 18px;
  }
  .fits > * {
    display: block;
    margin-top: 3px;
    padding-left: 2ch;
    text-indent: -2ch;
    overflow-wrap: anywhere;
  }
`

/** `<sheen-todos>`: what `:todos` lists, kept up to date. Choosing one fires `choose`, with its file and line. */
class TodoList extends LitElement {
  static override properties = { source: { attribute: false }, todos: { state: true }, chosen: { state: true } }
  static override styles = [controls, styles]
  declare source: Source
  /** Undefined until the program has had a todo, so that one which never had any gets no list. */
  declare todos: readonly PlacedTodo[] | undefined
  /** The name of the one whose fitting names are shown. */
  declare chosen: string | undefined

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('source')) void this.#refresh(this.source)
  }

  async #refresh(source: Source): Promise<void> {
    const todos = await askService('todos', source)
    if (todos && source === this.source && (todos.length > 0 || this.todos)) this.todos = todos
  }

  override render(): TemplateResult | typeof nothing {
    if (!this.todos) return nothing
    if (this.todos.length === 0) return html`<p class="done">Nothing is left to write.</p>`
    return html`<details open>
      <summary>${this.todos.length} left to write</summary>
      <ol>
        ${this.todos.map((todo) => this.#item(todo))}
      </ol>
    </details>`
  }

  #item(todo: PlacedTodo): TemplateResult {
    const { name, type, callers, path, line, column } = todo
    const isChosen = this.chosen === name
    const choose = (): void => {
      this.chosen = isChosen ? undefined : name
      this.dispatchEvent(new CustomEvent('choose', { detail: { path, line, column } }))
    }
    const users = callers.length > 0 ? `called by ${callers.join(', ')}` : 'nothing calls it yet'
    return html`<li>
      <button aria-expanded=${isChosen} @click=${choose}>
        <code><b>${name}</b>: ${type ?? 'any type'}</code>
        <small>line ${line}, ${users}</small>
      </button>
      ${isChosen ? fitsView(todo) : nothing}
    </li>`
  }
}

const fitView = (fit: string): TemplateResult =>
  html`<code><strong>${fit.slice(0, fit.indexOf(':'))}</strong>${fit.slice(fit.indexOf(':'))}</code>`

function fitsView({ values, results }: Fits): TemplateResult {
  const section = (title: string, names: readonly string[]): TemplateResult | typeof nothing =>
    names.length === 0 ? nothing : html`<small>${title}</small>${names.slice(0, maxFits).map(fitView)}`
  return html`<div class="fits">
    ${section('These fit:', values)} ${section('These fit once they are called:', results)}
    ${values.length + results.length === 0 ? html`<small>No name in scope fits.</small>` : nothing}
  </div>`
}

customElements.define('sheen-todos', TodoList)
