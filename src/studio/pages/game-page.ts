import * as E from 'fp-ts/lib/Either.js'
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit'
import type { Game } from '../../core/game.js'
import { shippedEntries, type ShippedName } from '../../games/shipped.js'
import { cards } from '../catalog/cards.js'
import type { Listing, ListingPage, Query } from '../catalog/listing.js'
import { download } from '../files.js'
import '../player/cabinet.js'
import type { Cabinet, Cartridge } from '../player/cabinet.js'
import { shippedWorker } from '../player/shipped-worker.js'
import { addressOf, readSeed, without } from '../routes.js'
import { controls } from '../theme.js'
import { gamePageStyles } from './game-page-styles.js'
import { pageStyles } from './page-styles.js'
import { problemPage } from './problem.js'

/** One game of the arcade, with its levels, its help and its forms. */
export class GamePage extends LitElement {
  static override properties = { name: {}, listing: { attribute: false }, query: { attribute: false } }
  static override styles = [controls, pageStyles, gamePageStyles]
  declare name: ShippedName
  declare listing: Listing
  declare query: Query
  /** The settings in force. They drop the address's seed once a new game begins. */
  #settings: Query = {}
  #cartridge: E.Either<string, Cartridge> = E.left('')

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('query')) return
    this.#settings = without(['moment'], this.query)
    const game = this.listing.fromQuery(without(['own'], this.#settings))
    this.#cartridge = E.flatMap(readSeed(this.query['seed']), (seed) =>
      E.map((made: Game<unknown>): Cartridge => ({ ...this.#cartridgeFor(made), seed, moment: this.query['moment'] }))(
        game,
      ),
    )
  }

  override updated(changed: PropertyValues<this>): void {
    const link = changed.has('query') && this.renderRoot.querySelector<HTMLElement>('nav [aria-current]')
    // On a phone the row of levels scrolls.
    if (link)
      link.parentElement?.scrollBy(
        link.getBoundingClientRect().left - link.parentElement.getBoundingClientRect().left - 40,
        0,
      )
  }

  #cartridgeFor(game: Game<unknown>): Cartridge {
    const { name, listing } = this
    // The cabinet saves once more as it is emptied, by when this page may have moved on.
    let settings = this.#settings
    return {
      game,
      withOptions: (options) => listing.fromOptions(options),
      worker: shippedWorker,
      slot: listing.saves === false ? undefined : () => addressOf(name, settings),
      showScore: listing.saves === false ? undefined : (score) => listing.showScore?.(score) ?? String(score),
      takesFocus: true,
      debugging: {
        linkTo: (moment) => new URL(addressOf(name, { moment }), location.href).href,
        loadScope: shippedEntries[name],
      },
      onRestart: () => {
        settings = this.#settings = without(['seed'], settings)
        history.replaceState(null, '', addressOf(name, settings))
        this.requestUpdate()
      },
    }
  }

  /** A listing's forms may read the world, so they wait for the game to start. */
  #isRunning(cartridge: Cartridge): boolean {
    const cabinet = this.renderRoot.querySelector<Cabinet>('sheen-cabinet')
    return cabinet?.cartridge === cartridge && cabinet.player !== undefined
  }

  #page(): ListingPage<unknown> {
    const cabinet = (): Cabinet | null => this.renderRoot.querySelector('sheen-cabinet')
    return {
      query: this.#settings,
      world: () => cabinet()?.player?.run.world,
      send: (event) => cabinet()?.player?.live.send(event),
      go: (query) => (location.hash = addressOf(this.name, query)),
      start: (game) => {
        // An address of its own keeps it from being saved over the game that was in progress.
        this.#settings = { own: '1' }
        history.replaceState(null, '', addressOf(this.name, this.#settings))
        this.#cartridge = E.right({ ...this.#cartridgeFor(game), isFresh: true })
        this.requestUpdate()
      },
      notify: (sentence) => cabinet()?.notify(sentence),
      download,
    }
  }

  override render(): TemplateResult {
    const { name, listing } = this
    const { title } = cards[name]
    if (E.isLeft(this.#cartridge))
      return problemPage('That game cannot be dealt', this.#cartridge.left, [`Play ${title}`, addressOf(name)])
    const variants = listing.variants(new Date())
    const matches =
      (ignored: readonly string[]) =>
      ({ query }: { query: Query }): boolean =>
        addressOf(name, query) === addressOf(name, without(ignored, this.#settings))
    const current =
      variants.find(matches([])) ??
      variants.find(matches(['seed'])) ??
      (matches(['seed'])({ query: {} }) ? variants[0] : undefined)
    return html`<div class="game">
      <div class="heading">
        <h1>${title}</h1>
        <nav aria-label="Kinds of game">
          ${variants.map((variant) => html`<a class="button" href=${addressOf(name, variant.query)} aria-current=${variant === current ? 'page' : nothing}>${variant.label}</a>`)}
        </nav>
      </div>
      <sheen-cabinet .cartridge=${this.#cartridge.right} @news=${() => this.requestUpdate()}>
        <section>
          <h2>How to play</h2>
          <dl>
            ${listing.controls.map(
              ([input, result]) =>
                html`<dt>${input}</dt>
                  <dd>${result}</dd>`,
            )}
          </dl>
        </section>
        ${listing.panel && this.#isRunning(this.#cartridge.right) ? html`<div class="forms">${listing.panel(this.#page())}</div>` : nothing}
      </sheen-cabinet>
    </div>`
  }
}

customElements.define('sheen-game-page', GamePage)
