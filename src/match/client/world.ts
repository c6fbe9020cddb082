import type { Effect, Preferences, Rng } from 'sheen'
import type { Seat } from '../rules.js'
import type { Table } from '../wire.js'
import type { Hand } from './hand.js'
import { latest, type Stage } from './stage.js'
import type { StoredState } from './stored.js'
import type { Toolbar } from './toolbar.js'

/** What a client needs to take its seat again. `invitation` is the one that the page was opened with, if any. */
export type Ticket = { readonly match: string; readonly token: string; readonly invitation: string | null }

/** A match on a server, from asking for one until leaving it. */
export type Online = {
  readonly kind: 'online'
  readonly isPrivate: boolean
  readonly ticket: Ticket | null
  /** A move has been sent, and its answer has not come yet. */
  readonly isSending: boolean
  /** Tries to reconnect since the connection was lost, and the seconds until the next. */
  readonly tries: number
  readonly retryIn: number | null
}

/** A match with no server, which the client referees itself. */
export type Local<State> = { readonly kind: 'computer' | 'friend'; readonly state: State }

/** The world of a match client. With no `play` it shows the menu, and with no `stage` yet, the waiting room. */
export type MatchWorld<State, View> = {
  readonly play: Online | Local<State> | { readonly kind: 'watching' } | null
  readonly stage: Stage<View> | null
  /** The last match that finished online, as the server sent it. `replayMatch` checks it. */
  readonly recording: unknown
  readonly server: 'unknown' | 'present' | 'absent'
  /** The id of a private match that the player has been asked to join. */
  readonly invitation: string | null
  readonly nick: string
  /** What has been typed so far, while the nickname is being changed. */
  readonly draft: string | null
  readonly notice: string | null
  /** The name of the target that the pointer or the arrow keys are on. */
  readonly focus: string | null
  readonly secondsWaited: number
  readonly preferences: Preferences
  readonly rng: Rng
  /** What the latest step that needed anything asked of the host. */
  readonly outbox: readonly Effect[]
}

/** A client's whole world. The first edition of the client had no `guards`, and its recordings replay without them. */
export type ClientWorld<State, View> = MatchWorld<State, View> & { readonly guards?: Guards }

/** What keeps a player from a slip of the hand, and from answers that come late. */
export type Guards = {
  /** Whether the player is being asked if they really mean to leave. */
  readonly isAsking: boolean
  readonly hand: Hand
  readonly toolbar: Toolbar
  readonly stored: StoredState
}

export type AnyWorld = ClientWorld<unknown, unknown>

/** Where a client finds its server, and how it invites and is invited. */
export type MatchOptions = {
  readonly version?: number
  /** The address under which the server keeps its games; `match/`, beside the page, by default. */
  readonly server?: string
  /** An invitation is this with the match's id on the end, such as `https://games.example/?match=`. */
  readonly link?: string
  /** The id from the invitation that the page was opened with. */
  readonly invitation?: string | null
}

/** The same world, asking its host for these effects. */
export const withEffects = <W extends AnyWorld>(outbox: readonly Effect[], world: W): W => ({ ...world, outbox })

/** The same world with some of its guards changed, if it has any. */
export const withGuards = <W extends AnyWorld>(change: Partial<Guards>, world: W): W =>
  world.guards ? { ...world, guards: { ...world.guards, ...change } } : world

/** Whether the player is in a match that has not ended. */
export const isLive = ({ play, stage }: AnyWorld): boolean =>
  stage !== null && play?.kind !== 'watching' && latest(stage).ending === null

/** Whether the question about leaving is on show. */
export const isAsking = (world: AnyWorld): boolean => world.guards?.isAsking === true && isLive(world)

export const toMenu = <State, View>(
  notice: string | null,
  world: MatchWorld<State, View>,
): MatchWorld<State, View> => ({
  ...world,
  play: null,
  stage: null,
  focus: null,
  notice,
})

/** Whether a seat is called "you". None is on a shared screen or in a recording. */
export const isYours = (seat: Seat, table: Table<unknown>, { play }: AnyWorld): boolean =>
  seat === table.seat && (play?.kind === 'online' || play?.kind === 'computer')

/** Whether the player at this screen can move now. */
export function canMove({ play }: AnyWorld, table: Table<unknown>): boolean {
  if (play?.kind === 'online' && (play.isSending || play.tries > 0)) return false
  return table.turn === table.seat
}
