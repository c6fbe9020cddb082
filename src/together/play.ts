import { launch, type LaunchOptions } from '../browser/launch.js'
import { showPanel } from '../browser/page/panel.js'
import { nameFor } from '../browser/play.js'
import type { Display } from '../core/display.js'
import { reasonOf } from '../core/errors/reason.js'
import type { GameEvent } from '../core/event.js'
import { worldForSeed, type FirstWorld, type Game, type Seeded } from '../core/game.js'
import type { Color } from '../core/picture/color.js'
import type { Picture } from '../core/picture/picture.js'
import { launcherSlot } from '../runtime/catch-launch.js'
import { keepRoomInAddress, withAddress } from './address.js'
import { togetherGame } from './client/game.js'
import type { TogetherOptions } from './client/options.js'
import type { TogetherWorld } from './client/world.js'
import { controllerOf, controllerWithoutHost, type TogetherController } from './controller.js'
import type { TogetherRules } from './rules.js'

/** What `playTogether` is told besides: how many play and where, any optional field of the rules, and `launch`'s options. */
export type TogetherExtras<W> = Partial<
  Omit<TogetherRules<W>, 'display' | 'background' | 'fps' | 'init' | 'render' | 'handle' | 'update'>
> &
  TogetherOptions &
  LaunchOptions

/**
 * Runs a game for several players, each at their own screen. It is `play`, with functions that know whose view and
 * whose event it is. Every machine holds the whole world, so a game with secrets needs `sheen/match`.
 * @param display Where the game appears.
 * @param background The colour behind the picture.
 * @param fps How many times a second `update` is called.
 * @param world The first world, or `seeded((seed) => world)`. Everyone in a room has the same seed.
 * @param render Draws a world for one player. Players count from 0.
 * @param handle Gives the world after one player's event.
 * @param update Gives the world `1 / fps` seconds later.
 * @param extras `players` (2 by default), `room`, `server`, and the other things that the rules may have.
 * @example
 * playTogether(inWindow('Tug', [400, 100]), white, 0, 0, (_player, x) => translate(x, 0, circleSolid(20)),
 *   (player, event, x) => (event.kind === 'key' ? x + (player === 0 ? -5 : 5) : x), (_seconds, x) => x, { players: 2 })
 */
export function playTogether<W>(
  display: Display,
  background: Color,
  fps: number,
  world: FirstWorld<W>,
  render: (player: number, world: W) => Picture,
  handle: (player: number, event: GameEvent, world: W) => W,
  update: (seconds: number, world: W) => W,
  extras: TogetherExtras<W> = {},
): TogetherController<W> {
  const { seed, parent, worker, gpu, room, server, mode, hasComputer, link, ...optional } = extras
  const { players = 2, name = nameFor(display) } = optional
  const init = (roomSeed: number): W => worldForSeed(world as W | Seeded<W>, roomSeed)
  const rules = { ...optional, name, players, display, background, fps, init, render, handle, update }
  const options = { room, server, mode, hasComputer, link }
  const hasPage = typeof document !== 'undefined'
  const client = hasPage ? clientOnPage(rules, options) : togetherGame(rules, options)
  if (!hasPage && !Reflect.get(globalThis, launcherSlot)) return controllerWithoutHost(client, seed)
  const launched = launch(client, { seed, parent, worker, gpu })
  if (hasPage && room === undefined) keepRoomInAddress(launched)
  return controllerOf(client, launched)
}

function clientOnPage<W>(rules: TogetherRules<W>, options: TogetherOptions): Game<TogetherWorld<W>> {
  try {
    return togetherGame(rules, withAddress(options))
  } catch (thrown) {
    showPanel(reasonOf(thrown))
    throw thrown
  }
}
