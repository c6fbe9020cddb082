// The IO forms: the same programs, with functions that may be async and do what they like. They have no time travel.

import type { Color } from '../core/picture/color.js'
import type { Display } from '../core/display.js'
import type { GameEvent } from '../core/event.js'
import type { Seeded } from '../core/game.js'
import type { Picture } from '../core/picture/picture.js'
import type { ViewPort } from '../core/view/viewport.js'
import type { Eventually } from '../runtime/queue.js'
import { launchAsync, type AsyncProgram, type IOController } from './async-live.js'
import { animationFps } from './simulate.js'

type TakeController<W> = (controller: IOController<W>) => unknown

function handOver<W>(controller: IOController<W>, take?: TakeController<W>): IOController<W> {
  take?.(controller)
  return controller
}

/** As `play`, with functions that may be async. Each input is finished before the next begins. */
export const playIO = <W>(
  display: Display,
  background: Color,
  fps: number,
  world: W | Seeded<W>,
  render: (world: W) => Eventually<Picture>,
  handle: (event: GameEvent, world: W) => Eventually<W>,
  update: (seconds: number, world: W) => Eventually<W>,
  extras?: AsyncProgram<W>['extras'],
): IOController<W> =>
  launchAsync({
    display,
    background,
    fps,
    world,
    render,
    handle,
    update: (seconds, now) => update(seconds, now),
    extras,
    hasViewControls: false,
  })

/** As `playIO`, with no clock: it draws after each event, and when its controller asks. */
export const interactIO = <W>(
  display: Display,
  background: Color,
  world: W | Seeded<W>,
  render: (world: W) => Eventually<Picture>,
  handle: (event: GameEvent, world: W) => Eventually<W>,
  takeController?: TakeController<W>,
): IOController<W> =>
  handOver(launchAsync({ display, background, fps: 0, world, render, handle, hasViewControls: false }), takeController)

/** As `simulate`, with functions that may be async. */
export const simulateIO = <M>(
  display: Display,
  background: Color,
  fps: number,
  model: M | Seeded<M>,
  render: (model: M) => Eventually<Picture>,
  update: (viewPort: ViewPort, seconds: number, model: M) => Eventually<M>,
): IOController<M> =>
  launchAsync({
    display,
    background,
    fps,
    world: model,
    render,
    update: (seconds, now, viewPort) => update(viewPort, seconds, now),
    hasViewControls: true,
  })

const animation = (
  display: Display,
  background: Color,
  render: (seconds: number) => Eventually<Picture>,
  hasViewControls: boolean,
): IOController<number> =>
  launchAsync<number>({
    display,
    background,
    fps: animationFps,
    world: 0,
    render,
    update: (seconds, elapsed) => elapsed + seconds,
    hasViewControls,
  })

/** As `animate`, with a function that may be async. */
export const animateIO = (
  display: Display,
  background: Color,
  frame: (seconds: number) => Eventually<Picture>,
  takeController?: TakeController<number>,
): IOController<number> => handOver(animation(display, background, frame, true), takeController)

/** As `animateIO`, without the view controls. */
export const animateFixedIO = (
  display: Display,
  background: Color,
  frame: (seconds: number) => Eventually<Picture>,
  takeController?: TakeController<number>,
): IOController<number> => handOver(animation(display, background, frame, false), takeController)

/** As `display`, asking for the picture after each event and when its controller says. */
export const displayIO = (
  display: Display,
  background: Color,
  getPicture: () => Eventually<Picture>,
  takeController?: TakeController<null>,
): IOController<null> =>
  handOver(
    launchAsync({ display, background, fps: 0, world: null, render: () => getPicture(), hasViewControls: true }),
    takeController,
  )

/** A controller's `setRedraw`, under Gloss's name. */
export const controllerSetRedraw = <W>(controller: IOController<W>): void => controller.setRedraw()

/** A controller's `modifyViewPort`, under Gloss's name. */
export const controllerModifyViewPort = <W>(
  controller: IOController<W>,
  change: (viewPort: ViewPort) => Eventually<ViewPort>,
): void => controller.modifyViewPort(change)
