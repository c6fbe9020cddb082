import { hex, themeFor, type Color, type Json, type Picture, type Point, type Rng, type Sound, type Theme } from 'sheen'
import type { Pair, Rules, Seat } from '../rules.js'
import type { Table } from '../wire.js'

/** How one game looks and is played. `matchGame` adds the menu, the lobby, the network and the rematch. */
export interface MatchDesign<State, Move extends Json, View extends Json> {
  readonly rules: Rules<State, Move, View>
  readonly title: string
  /** The rules in one line, for the menu. */
  readonly tagline: string
  /** The board, within 480 by 320 units round the origin. */
  board(scene: Scene<Move, View>): Picture
  /** The moves open to the player whose turn it is, and where to press for each. */
  choices(view: View): readonly Choice<Move>[]
  /** The computer's move. It sees only what a player would. */
  computer(view: View, rng: Rng): readonly [Move, Rng]
  /** The board as text. */
  describe(table: Table<View>): string
  /** One sentence on the move that led from one table to the next. */
  news?(before: Table<View>, after: Table<View>): string
  /** A picture for the menu, within about 300 by 110. */
  emblem?(palette: Palette): Picture
  /** A picture for under a player's name, within about 190 by 26. */
  badge?(seat: Seat, view: View, palette: Palette): Picture
  /** How long each move is animated for; not at all by default. The result is kept back until then. */
  readonly moveSeconds?: number
  readonly moveSound?: Sound
}

/** A move, and the rectangle of the board that makes it. With a `label` it gets a button too. */
export type Choice<Move> = {
  readonly move: Move
  readonly at: Point
  readonly size: Point
  readonly key?: string
  readonly label?: string
}

/** What there is to draw. */
export type Scene<Move, View> = {
  readonly table: Table<View>
  /** The table before the latest move, or the same table if there is no move to show. */
  readonly before: Table<View>
  /** How far the latest move's animation has got, from 0 to 1. */
  readonly progress: number
  /** The move that the pointer or the arrow keys are on. */
  readonly focus: Move | null
  readonly palette: Palette
}

/** The page's theme, with colours for borders, for warnings and for each seat. */
export type Palette = Theme & { readonly edge: Color; readonly warning: Color; readonly seats: Pair<Color> }

/** The palette for a light or a dark page. */
export const matchPalette = (dark: boolean): Palette => ({
  ...themeFor(dark),
  edge: hex(dark ? '#454d68' : '#d5d1c5'),
  warning: hex(dark ? '#ffb380' : '#a8430c'),
  seats: [themeFor(dark).accent, hex(dark ? '#ff9a76' : '#cf4a22')],
})
