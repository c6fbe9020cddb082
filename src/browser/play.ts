import type { Color } from '../core/picture/color.js'
import type { Display } from '../core/display.js'
import type { GameEvent } from '../core/event.js'
import { worldForSeed, type FirstWorld, type Game, type Seeded } from '../core/game.js'
import type { Picture } from '../core/picture/picture.js'
import { launch, type LaunchOptions } from './launch.js'
import type { Controller } from '../runtime/live.js'

/** What `play` may be told besides: a name, any of a `Game`'s optional fields, and `launch`'s options. */
export type Extras<W> = Partial<
  Omit<Game<W>, 'display' | 'background' | 'fps' | 'init' | 'render' | 'handle' | 'update'>
> &
  LaunchOptions

/** The name of a game that was given none. */
export const nameFor = (display: Display): string => ('title' in display ? display.title : 'game')

/**
 * Runs a game made of a first world and three pure functions.
 * @param display Where the game appears.
 * @param background The colour behind the picture.
 * @param fps How many times a second `update` is called.
 * @param world The first world, or `seeded((seed) => world)`.
 * @param render Draws a world.
 * @param handle Gives the world after an event.
 * @param update Gives the world `1 / fps` seconds later.
 * @param extras A name, effects and the other things that a `Game` may have.
 * @example play(inWindow('Grow', [200, 200]), white, 60, 0, circle, () => 0, (seconds, radius) => radius + 20 * seconds)
 */
export function play<W>(
  display: Display,
  background: Color,
  fps: number,
  world: FirstWorld<W>,
  render: (world: W) => Picture,
  handle: (event: GameEvent, world: W) => W,
  update: (seconds: number, world: W) => W,
  extras: Extras<W> = {},
): Controller<W> {
  const { seed, parent, worker, gpu, name = nameFor(display), ...optional } = extras
  const init = (runSeed: number): W => worldForSeed(world as W | Seeded<W>, runSeed)
  return launch(
    { ...optional, name, display, background, fps, init, render, handle, update },
    { seed, parent, worker, gpu },
  )
}
