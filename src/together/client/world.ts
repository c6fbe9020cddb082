// A client is an ordinary game, whose world holds the shared one. So it runs on every host, with no code of the host's.

import type { Effect } from '../../core/effect.js'
import type { Point } from '../../core/geometry/point.js'
import type { Heard } from '../rollback/effects.js'
import type { Session } from '../rollback/session.js'
import type { Timeline } from '../rollback/timeline.js'
import type { Conditions, Simulation } from '../simulation.js'
import type { Sharing } from './sharing.js'

/** One player's client, with the game's own world inside it. */
export type TogetherWorld<W> = {
  /** The game's own world, as this player sees it now. */
  readonly world: W
  /** The code of the room that they are in, if any. */
  readonly room: string | null
  /** @private */
  readonly screen: Screen<W>
  /** @private */
  readonly seed: number
  /** @private */
  readonly size: Point
  /** @private */
  readonly dark: boolean
  /** @private */
  readonly isTouchScreen: boolean
  /** @private The button that Enter would press. */
  readonly focus: number
  /** @private The notice over the game, and for how many ticks it has been there. */
  readonly notice: { readonly text?: string; readonly age: number }
  /** @private What the latest step asked of the host. */
  readonly effects: readonly Effect[]
}

export type Screen<W> =
  | { readonly kind: 'starting' | 'menu' }
  | { readonly kind: 'code'; readonly text: string }
  | Online<W>
  | Stopped<W>
  | Local<W>
  | Develop<W>

export type Online<W> = {
  readonly kind: 'online'
  /** The room that was asked for. Null asks for a new one. */
  readonly code: string | null
  /** Whether they came with a code, and so may expect to find someone. */
  readonly isGuest: boolean
  /** `lost` is the wait between two tries. */
  readonly link: 'opening' | 'open' | 'lost'
  /** Ticks since the relay was last heard from. */
  readonly silence: number
  readonly session: Session<W>
  /** Whose view a spectator has. */
  readonly watched: number
}

/** Play online could not begin or go on. The timeline is kept for its recording. */
type Stopped<W> = {
  readonly kind: 'stopped'
  readonly title: string
  readonly reason: string
  readonly code: string | null
  readonly token: string | null
  readonly timeline: Timeline<W> | null
}

/** Play with no network: side by side, or with no `sharing`, one player against the computer. */
export type Local<W> = {
  readonly kind: 'local'
  readonly frame: number
  readonly timeline: Timeline<W>
  readonly heard: readonly Heard[]
  readonly sharing: Sharing | null
}

export type Develop<W> = {
  readonly kind: 'develop'
  readonly simulation: Simulation<W>
  readonly sharing: Sharing
  readonly dragged: keyof Conditions | null
}

export const showing = <W>(screen: Screen<W>, client: TogetherWorld<W>): TogetherWorld<W> => ({
  ...client,
  screen,
  focus: screen.kind === client.screen.kind ? client.focus : 0,
})

export const asking = <W>(effects: readonly Effect[], client: TogetherWorld<W>): TogetherWorld<W> =>
  effects.length === 0 ? client : { ...client, effects: [...client.effects, ...effects] }

export function sessionOf<W>(screen: Screen<W>): Session<W> | undefined {
  if (screen.kind === 'develop') return screen.simulation.machines[screen.sharing.selected]!.session
  return screen.kind === 'online' ? screen.session : undefined
}

/** The game that is being played, or the last one. */
export const timelineOf = <W>(screen: Screen<W>): Timeline<W> | undefined =>
  'timeline' in screen ? (screen.timeline ?? undefined) : sessionOf(screen)?.play?.timeline

/** Whose view, outcome and buttons the client shows. */
export function viewerOf<W>(screen: Screen<W>): number {
  if (screen.kind === 'online') return screen.session.player ?? screen.watched
  return ('sharing' in screen && screen.sharing?.selected) || 0
}

export const isSpectator = <W>(screen: Screen<W>): boolean => screen.kind === 'online' && screen.session.player === null
