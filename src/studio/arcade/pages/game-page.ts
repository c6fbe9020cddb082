import * as E from 'fp-ts/lib/Either.js'
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit'
import type { Game } from 'sheen'
import { shippedEntries, type ShippedName } from '../../../games/shipped.js'
import { cards } from '../catalog/cards.js'
import type { Listing, ListingPage, Query } from '../catalog/listing.js'
import { download } from '../../ui/files.js'
import { linkMenu } from '../../ui/link-menu.js'
import '../frame/game-frame.js'
import type { GameFrame, GameSetup } from '../frame/game-frame.js'
import { shippedWorker } from '../../player/shipped-worker.js'
import { addressOf, readSeed, without } from '../routes.js'
import { controls } from '../../ui/theme.js'
import { gamePageStyles } from './game-page-styles.js'
import { pageStyles } from '../../ui/page-styles.js'
import { problemPage } from '../../ui/problem.js'

/** One game of the arcade, with its levels, its help and its forms. */
export class GamePage extends LitElement {
  static override properties = {
    name: {},
    listing: { attribute: false },
    query: { attribute: false },
    settings: { state: true },
    setup: { state: true },
    running: { state: true },
  }
  static override styles = [controls, pageStyles, gamePageStyles]
  declare name: ShippedName
  declare listing: Listing
  declare query: Query
  /** The settings in force. They drop the address's seed once a new game begins. */
  declare settings: Query
  declare setup: E.Either<string, GameSetup>
  /** The frame's game, as of its latest news. A listing's forms may read the world, so they wait for this. */
  declare running: Pick<GameFrame, 'setup' | 'player' | 'notify'> | undefined

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('query')) return
    this.settings = without(['moment'], this.query)
    const game = this.listing.fromQuery(without(['own'], this.settings))
    this.setup = E.flatMap(readSeed(this.query['seed']), (seed) =>
      E.map((made: Game<unknown>): GameSetup => ({ ...this.#setupFor(made), seed, moment: this.query['moment'] }))(
        game,
      ),
    )
  }

  #setupFor(game: Game<unknown>): GameSetup {
    const { name, listing } = this
    // The frame saves once more as it is emptied, by when this page may have moved on.
    let settings = this.settings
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
        settings = this.settings = without(['seed'], settings)
        history.replaceState(null, '', addressOf(name, settings))
      },
    }
  }

  #onNews({ target: { setup, player, notify } }: Event & { target: GameFrame }): void {
    this.running = { setup, player, notify }
  }

  #forms(setup: GameSetup): TemplateResult | undefined {
    const { player, notify } = this.running?.setup === setup ? this.running : {}
    if (!this.listing.panel || !player || !notify) return undefined
    const page: ListingPage<unknown> = {
      query: this.settings,
      world: () => player.run.world,
      send: player.live.send,
      go: (query) => (location.hash = addressOf(this.name, query)),
      start: (game) => {
        // An address of its own keeps it from being saved over the game that was in progress.
        this.settings = { own: '1' }
        history.replaceState(null, '', addressOf(this.name, this.settings))
        this.setup = E.right({ ...this.#setupFor(game), isFresh: true })
      },
      notify,
      download,
    }
    return html`<div class="forms">${this.listing.panel(page)}</div>`
  }

  override render(): TemplateResult {
    const { name, listing } = this
    const { title } = cards[name]
    if (E.isLeft(this.setup))
      return problemPage('That game cannot be dealt', this.setup.left, [`Play ${title}`, addressOf(name)])
    const variants = listing.variants(new Date())
    const matches =
      (ignored: readonly string[]) =>
      ({ query }: { query: Query }): boolean =>
        addressOf(name, query) === addressOf(name, without(ignored, this.settings))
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
        ${linkMenu(
          'Kind of game',
          variants.map((variant) => ({
            label: variant.label,
            address: addressOf(name, variant.query),
            isCurrent: variant === current,
          })),
        )}
      </div>
      <sheen-frame .setup=${this.setup.right} @news=${this.#onNews}>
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
        ${this.#forms(this.setup.right)}
      </sheen-frame>
    </div>`
  }
}

customElements.define('sheen-game-page', GamePage)
