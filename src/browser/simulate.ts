// The steps up to `play`: a still picture, a picture that moves, and a model that runs by itself.

import type { Color } from '../core/picture/color.js'
import type { Display } from '../core/display.js'
import type { GameEvent } from '../core/event.js'
import { seeded, worldForSeed, type FirstWorld, type Seeded } from '../core/game.js'
import type { Picture } from '../core/picture/picture.js'
import { updateViewStateWithEvent, viewStateInit, type ViewState } from '../core/view/view-state.js'
import { applyViewPortToPicture, type ViewPort } from '../core/view/viewport.js'
import type { Controller } from '../runtime/live.js'
import type { FigureMark } from './page/page.js'
import { play, type Extras } from './play.js'

/** A model, and how the player is looking at it. */
export type Viewed<M> = { readonly model: M; readonly view: ViewState }

/** How many times a second an animation moves on. */
export const animationFps = 60

/**
 * Runs a model that needs no input. The player can pan, zoom and turn the view, as in `display`.
 * @param fps How many times a second `update` is called.
 * @param model The first model, or `seeded((seed) => model)`.
 * @param update Gives the model `1 / fps` seconds later. It is also told the player's viewport.
 * @example simulate(inWindow('Grow', [200, 200]), white, 30, 0, circle, (viewPort, seconds, radius) => radius + seconds)
 */
export function simulate<M>(
  where: Display,
  background: Color,
  fps: number,
  model: FirstWorld<M>,
  render: (model: M) => Picture,
  update: (viewPort: ViewPort, seconds: number, model: M) => M,
): Controller<Viewed<M>> {
  function handle(event: GameEvent, world: Viewed<M>): Viewed<M> {
    const view = updateViewStateWithEvent(event, world.view)
    return view === world.view ? world : { ...world, view }
  }
  function advance(seconds: number, world: Viewed<M>): Viewed<M> {
    const next = update(world.view.viewPort, seconds, world.model)
    return next === world.model ? world : { ...world, model: next }
  }
  function draw(world: Viewed<M>): Picture {
    const picture = render(world.model)
    // Passed on bare, a missing picture is reported as missing.
    return picture && applyViewPortToPicture(world.view.viewPort, picture)
  }
  const first = seeded((seed): Viewed<M> => ({
    model: worldForSeed(model as M | Seeded<M>, seed),
    view: viewStateInit,
  }))
  const extras: Extras<Viewed<M>> & FigureMark = { isFigure: where.kind === 'element' }
  return play(where, background, fps, first, draw, handle, advance, extras)
}

/**
 * Shows a picture that depends on the seconds since it began, with the view controls of `display`.
 * @example animate(inWindow('Spin', [200, 200]), white, (seconds) => rotate(90 * seconds, rectangleSolid(80, 20)))
 */
export const animate = (
  where: Display,
  background: Color,
  frame: (seconds: number) => Picture,
): Controller<Viewed<number>> =>
  simulate(where, background, animationFps, 0, frame, (_viewPort, seconds, elapsed) => elapsed + seconds)

/**
 * Shows a still picture. Drag to pan it, turn the wheel to zoom, Alt-drag to turn it, and press R to reset.
 * @example display(inWindow('Hello', [200, 200]), white, circle(80))
 */
export const display = (where: Display, background: Color, picture: Picture): Controller<Viewed<null>> =>
  simulate(
    where,
    background,
    0,
    null,
    () => picture,
    () => null,
  )
