import * as t from 'io-ts'
import { css, html, nothing, type CSSResult, type ReactiveElement } from 'lit'
import { live } from 'lit/directives/live.js'
import { ref } from 'lit/directives/ref.js'
import { pageStore } from '../../../browser/store/page-store.js'
import { Slot } from '../../../browser/store/slot.js'
import { otherVersion } from '../../ui/other-version.js'
import { Watching } from '../../ui/watching.js'
import type { ListingForm } from '../catalog/listing.js'

const kind = { subject: 'What you type here', codec: t.type({ fields: t.record(t.string, t.string) }) }

type State = { readonly slot: Slot<t.TypeOf<typeof kind.codec>>; sentence?: string }

/** What has been typed into a page's forms, which is stored, and what each was last told. */
export class FormStates {
  readonly #host: ReactiveElement
  readonly #states = new Map<string, State>()

  constructor(host: ReactiveElement) {
    this.#host = host
  }

  form(game: string, name: string): ListingForm {
    const state = this.#stateOf(game, name)
    const { slot } = state
    const fields = (): Record<string, string> => slot.kept?.value.fields ?? {}
    const tell = (sentence: string | undefined): void => {
      state.sentence = sentence
      this.#host.requestUpdate()
    }
    const keep = (field: string, text: string): void => {
      void slot.write({ fields: { ...fields(), [field]: text } })
      tell(undefined)
    }
    const message = state.sentence ?? slot.problem ?? otherVersion('text', slot)
    return {
      tell,
      keep,
      value: (field, fallback) => live(fields()[field] ?? fallback),
      onInput: ({ target }) => keep(target.name, target.value),
      message: message ? html`<p class="row" role="alert" ${ref(bringIntoView)}>${message}</p>` : nothing,
    }
  }

  #stateOf(game: string, name: string): State {
    const key = `${game} ${name}`
    if (!this.#states.has(key)) {
      const slot = new Slot(pageStore(), ['form', game, name], kind)
      this.#states.set(key, { slot })
      void slot.open().then(() => new Watching(this.#host, () => slot))
    }
    return this.#states.get(key)!
  }
}

function bringIntoView(message: Element | undefined): void {
  requestAnimationFrame(() => message?.scrollIntoView({ block: 'nearest' }))
}

export const formStyles: CSSResult = css`
  form [role='alert'] {
    padding: 8px 12px;
    border-radius: 9px;
    background: var(--mark);
    color: var(--ink);
    overflow-wrap: anywhere;
    scroll-margin: 16px;
  }
`
