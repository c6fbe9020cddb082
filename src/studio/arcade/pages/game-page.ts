import * as E from 'fp-ts/lib/Either.js'
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit'
import type { Game } from 'sheen'
import { shippedEntries, type ShippedName } from '../../../games/shipped.js'
import { sameValue } from '../../../timeline/contents.js'
import type { PagePlayer } from '../../player/page-player.js'
import { showAddress } from '../../ui/address.js'
import { cards } from '../catalog/cards.js'
import type { Listing, ListingPage, Query, Variant } from '../catalog/listing.js'
import { download } from '../../ui/files.js'
import { linkButton, linkMenu } from '../../ui/link-menu.js'
import '../frame/game-frame.js'
import type { GameFrame, GameSetup } from '../frame/game-frame.js'
import { shippedWorker } from '../../player/shipped-worker.js'
import { addressOf, readSeed, without } from '../routes.js'
import { controls } from '../../ui/theme.js'
import { FormStates, formStyles } from './form-states.js'
import { gameFor, keepOwnGame } from './own-games.js'
import { gamePageStyles } from './game-page-styles.js'
import { pageStyles } from '../../ui/page-styles.js'
import { problemPage } from '../../ui/problem.js'
import { remixLink } from '../../ui/remix-link.js'

const isSameGame = (a: Game<unknown>, b: Game<unknown>): boolean => sameValue(a.options, b.options)

/** One of a listing's levels, and the game that it deals. */
type Level = Variant & { readonly game: E.Either<string, Game<unknown>> }

/** The page for a game's address. */
export async function gamePage(name: ShippedName, listing: Listing, query: Query): Promise<TemplateResult> {
  const game = await gameFor(name, listing, without(['moment'], query))
  return html`<sheen-game-page .name=${name} .listing=${listing} .query=${query} .game=${game}></sheen-game-page>`
}

/** One game of the arcade, with its levels, its help and its forms. */
class GamePage extends LitElement {
  static override properties = {
    name: {},
    listing: { attribute: false },
    query: { attribute: false },
    game: { attribute: false },
    running: { state: true },
  }
  static override styles = [controls, pageStyles, gamePageStyles, formStyles]
  declare name: ShippedName
  declare listing: Listing
  declare query: Query
  /** The game that the address names. */
  declare game: E.Either<string, Game<unknown>>
  /** The frame's game, as of its latest news. A listing's forms may read the world, so they wait for this. */
  declare running: Pick<GameFrame, 'setup' | 'player'> | undefined
  readonly #formStates = new FormStates(this)
  #setup: E.Either<string, GameSetup> = E.left('')
  #levels: readonly Level[] = []

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('query')) return
    const { listing } = this
    this.#levels = listing
      .variants(new Date(), this.query)
      .map((level) => ({ ...level, game: listing.fromQuery(level.query) }))
    this.#setup = E.flatMap(readSeed(this.query['seed']), (seed) =>
      E.map((game: Game<unknown>) => ({ ...this.#setupFor(game), seed, moment: this.query['moment'] }))(this.game),
    )
  }

  #levelOf(game: Game<unknown>): Level | undefined {
    return this.#levels.find((level) => E.isRight(level.game) && isSameGame(level.game.right, game))
  }

  #setupFor(game: Game<unknown>): GameSetup {
    const { name, listing } = this
    // The address follows each new game. The frame saves once more as it closes, by when this page may have moved on.
    let address = { game, query: without(['moment'], this.query) }
    return {
      game,
      withOptions: (options) => listing.fromOptions(options),
      worker: shippedWorker,
      slot: listing.saves === false ? undefined : () => addressOf(name, address.query),
      showScore: listing.saves === false ? undefined : (score) => listing.showScore?.(score) ?? String(score),
      takesFocus: true,
      debugging: {
        linkTo: (moment) => new URL(addressOf(name, { moment }), location.href).href,
        loadScope: shippedEntries[name],
        async askTypes(question, typed) {
          const { typesOf } = await import('../../playground/editor/page-types.js')
          return typesOf({ files: {}, entry: `src/entries/${name}.ts` })(question, typed)
        },
      },
      onRestart: (next) => {
        const isAsAddressed = listing.saves === false || isSameGame(next, address.game)
        const query = isAsAddressed
          ? without(['seed'], address.query)
          : (this.#levelOf(next)?.query ?? keepOwnGame(next))
        address = { game: next, query }
        showAddress(addressOf(name, query))
      },
    }
  }

  #onNews({ target: { setup, player } }: Event & { target: GameFrame }): void {
    this.running = { setup, player }
  }

  #forms(player: PagePlayer): TemplateResult {
    const go = (query: Query): void => {
      location.hash = addressOf(this.name, query)
      // On a phone the forms lie below the game.
      scrollTo(0, 0)
    }
    const page: ListingPage<unknown> = {
      query: this.query,
      world: () => player.run.world,
      send: player.live.send,
      go,
      start: (game) => go(keepOwnGame(game)),
      form: (form) => this.#formStates.form(this.name, form),
      download,
    }
    return html`<div class="forms">${this.listing.panel?.(page)}</div>`
  }

  override render(): TemplateResult {
    const { name, listing } = this
    const { title } = cards[name]
    if (E.isLeft(this.#setup))
      return problemPage('That game cannot be dealt', this.#setup.left, [`Play ${title}`, addressOf(name)])
    const player = this.running?.setup === this.#setup.right ? this.running.player : undefined
    const current = this.#levelOf(player?.run.game ?? this.#setup.right.game)
    const links = this.#levels.map((level) => ({
      label: level.label,
      address: addressOf(name, level.query),
      isCurrent: level === current,
    }))
    return html`<div class="game">
      <div class="heading">
        <h1>${title}</h1>
        <nav aria-label="Kinds of game">${links.map(linkButton)}</nav>
        ${linkMenu('Kind of game', links)}
      </div>
      <sheen-frame .setup=${this.#setup.right} @news=${this.#onNews}>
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
        <section class="remixing">
          <p>See how it is made, and change a copy.</p>
          ${remixLink(name)}
        </section>
        ${player && listing.panel ? this.#forms(player) : nothing}
      </sheen-frame>
    </div>`
  }
}

customElements.define('sheen-game-page', GamePage)
