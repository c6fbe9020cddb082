import { Task } from '@lit/task'
import * as E from 'fp-ts/lib/Either.js'
import { css, html, LitElement, type TemplateResult } from 'lit'
import type { Game, Json } from 'sheen'
import { reasonOf } from '../../../core/errors/reason.js'
import { isShipped, loadShipped, shippedEntries } from '../../../games/shipped.js'
import { readSeed } from '../routes.js'
import './game-frame.js'
import type { GameSetup } from './game-frame.js'
import { shippedWorker } from '../../player/shipped-worker.js'

/**
 * `<sheen-game game="minesweeper">`: a game in any page, with its toolbar. Set the `game` property to a `Game` of your
 * own, or the attribute to a shipped game's name. The CSS variable `--game-height` sets its height.
 */
export class SheenGame extends LitElement {
  static override properties = {
    game: {},
    options: {},
    seed: {},
    save: {},
    scores: { type: Boolean },
    debug: { type: Boolean },
  }
  static override styles = css`
    :host {
      display: block;
    }
  `
  /** A shipped game's name, or any `Game`. */
  declare game: string | Game<unknown> | undefined
  /** A shipped game's options, as JSON text. */
  declare options: string | undefined
  declare seed: string | number | undefined
  /** A name to save the game in progress under. Without it, nothing is saved. */
  declare save: string | undefined
  /** Whether to keep and show best scores. */
  declare scores: boolean
  /** Whether to offer the debugger. */
  declare debug: boolean
  readonly #setup = new Task(this, {
    args: () => [this.game, this.options, this.seed, this.save, this.scores, this.debug],
    task: () => this.#load(),
  })

  async #load(): Promise<GameSetup> {
    const { game, save } = this
    const seed = readSeed(this.seed?.toString())
    if (E.isLeft(seed)) throw new Error(seed.left)
    const common = {
      seed: seed.right,
      slot:
        typeof save === 'string' ? () => `element:${typeof game === 'object' ? game.name : game}:${save}` : undefined,
      showScore: this.scores ? String : undefined,
      debugging: this.debug ? {} : undefined,
    }
    if (typeof game === 'object' && game !== null) return { ...common, game }
    if (!game || !isShipped(game))
      throw new Error(`There is no game called "${game ?? ''}"; choose from ${Object.keys(shippedEntries).join(', ')}.`)
    const options = E.tryCatch((): Json => JSON.parse(this.options ?? 'null'), reasonOf)
    if (E.isLeft(options)) throw new Error(`The options are not JSON; write them like options='{"width": 9}'.`)
    return { ...common, game: await loadShipped(game, options.right), worker: shippedWorker }
  }

  override render(): TemplateResult | undefined {
    return this.#setup.render({
      complete: (setup) => html`<sheen-frame .setup=${setup}></sheen-frame>`,
      error: (thrown) => html`<p role="alert">${reasonOf(thrown)}</p>`,
    })
  }
}

customElements.define('sheen-game', SheenGame)
