import type { Either } from 'fp-ts/lib/Either.js'
import type { TemplateResult } from 'lit'
import type { Game, GameEvent, Json, Picture } from 'sheen'

/** The settings in an address: `#/minesweeper?level=expert` has `{ level: 'expert' }`. */
export type Query = { readonly [name: string]: string }

/** A level or a size of a game, and the settings that give it. */
export type Variant = { readonly label: string; readonly query: Query }

/** All that the arcade needs to offer a game. Each is the `listing` export of a file here, loaded on its route. */
export interface Listing<W = unknown> {
  /** The game for an address, or a sentence about what is wrong with it. The arcade itself reads `seed`. */
  fromQuery(query: Query): Either<string, Game<W>>
  /** The game again, from the `options` of a recording. It throws a sentence if they are wrong. */
  fromOptions(options: Json | undefined): Game<W>
  /** Levels or sizes to link to from an address. The first is what an address with no settings gives. */
  variants(today: Date, query?: Query): readonly Variant[]
  /** How to play: what to do, and what it does. */
  readonly controls: readonly (readonly [input: string, result: string])[]
  /** A picture for the front page, about 320 by 200, drawn on nothing. */
  cover(dark: boolean): Picture
  /** False for a game whose run cannot be taken up again after a reload, such as a networked one. */
  readonly saves?: boolean
  /** A score as people read it; plain digits by default. */
  showScore?(score: number | bigint): string
  /** Forms of the game's own for the side panel, in plain HTML (`details`, `form`, `label`, `button`), which the page styles. */
  panel?(page: ListingPage<W>): TemplateResult
}

/** What a listing's panel can do to the page round it. */
export interface ListingPage<W> {
  readonly query: Query
  /** The world now. */
  world(): W
  /** Gives the game an event. The panel is drawn again whenever the game's `announce` or `commands` change. */
  send(event: GameEvent): void
  /** Goes to this game's address with other settings. */
  go(query: Query): void
  /** Starts a game that no settings describe, such as an imported board, at an address of its own. */
  start(game: Game<W>): void
  /** The state of the form with this name. */
  form(name: string): ListingForm
  /** Offers a file to save. */
  download(name: string, contents: string | Uint8Array): void
}

/** What the page keeps for one form: its text, through reloads, and its latest message. */
export interface ListingForm {
  /** Goes at the end of the form. */
  readonly message: unknown
  /** Shows a sentence in `message`, or takes it away. */
  tell(sentence: string | undefined): void
  /** For a field's `.value`: what was last typed there, or else `fallback`. */
  value(field: string, fallback: string): unknown
  /** For a field's `@input`. */
  onInput(event: Event & { target: HTMLInputElement | HTMLTextAreaElement }): void
  /** Puts text in a field, as if it had been typed. */
  keep(field: string, text: string): void
}
