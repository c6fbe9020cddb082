import type { Game } from '../core/game.js'
import { start } from '../runtime/clocked-runs.js'
import { freshSeed, type Controller } from '../runtime/live.js'
import { Player } from '../runtime/player.js'
import { hooksOf, isPlayedTogether, sharedPlay } from '../timeline/recording-hooks.js'
import { record, type Recording } from '../timeline/recording.js'
import { playing } from '../timeline/time-travel.js'
import { sessionOf, timelineOf, type TogetherWorld } from './client/world.js'

/** A handle on a game that is played together. `world` is the game's own, and `send` sends as this player. */
export interface TogetherController<W> extends Controller<W> {
  /** This player's number. It is null for a spectator, and before there is a seat. */
  player(): number | null
  /** The world of about half a second ago, which no late input can change. */
  confirmed(): W
  /** The first step at which two machines' worlds differed, if they have. */
  differsAt(): number | null
  /** Everybody's confirmed inputs, as an ordinary recording of `game`. */
  recording(): Recording
}

const roomGameOf = <W>(client: Game<TogetherWorld<W>>): Game<W> => hooksOf(client)[sharedPlay]!.game as Game<W>

/** The room's recording, as far as a client has confirmed it. */
export const recordingIn = <W>(client: Game<TogetherWorld<W>>, world: TogetherWorld<W>): Recording =>
  hooksOf(client)[sharedPlay]!.recording(world)

export function controllerOf<W>(
  client: Game<TogetherWorld<W>>,
  launched: Controller<TogetherWorld<W>>,
): TogetherController<W> {
  const { send, pause, resume, stop } = launched
  let latest = launched.world()
  // The debugger may put a recording of the room's game in the client's place.
  const isClientInView = (): boolean => isPlayedTogether(launched.game)
  const now = (): TogetherWorld<W> => (isClientInView() ? (latest = launched.world()) : latest)
  return {
    game: roomGameOf(client),
    world: () => (isClientInView() ? now().world : (launched.world() as W)),
    player: () => (now().screen.kind === 'local' ? 0 : (sessionOf(now().screen)?.player ?? null)),
    confirmed: () => (timelineOf(now().screen) ?? { confirmed: now().world }).confirmed,
    differsAt: () => sessionOf(now().screen)?.differsAt ?? null,
    recording: () => recordingIn(client, now()),
    send,
    pause,
    resume,
    stop,
  }
}

/** With no page there is no network, so a test gets the room's game itself, and plays it as player 0. */
export function controllerWithoutHost<W>(client: Game<TogetherWorld<W>>, seed = freshSeed()): TogetherController<W> {
  const player = new Player(playing(start(roomGameOf(client), seed)))
  const { game, world, send, pause, resume, stop, watch } = player.live
  watch((news) => news.kind === 'failure' && console.error(news.sentence))
  const recording = (): Recording => record(player.run)
  return { game, world, player: () => 0, confirmed: world, differsAt: () => null, recording, send, pause, resume, stop }
}
