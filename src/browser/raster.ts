// Programs that give a colour for every pixel. `pixel` is how wide and tall each one is on the screen.

import type { Color } from '../core/picture/color.js'
import type { Display } from '../core/display.js'
import type { GameEvent } from '../core/event.js'
import { makePicture, pictureOfArray } from '../core/picture/field.js'
import type { Seeded } from '../core/game.js'
import type { Grid } from '../core/board/grid.js'
import { black } from '../core/picture/named-colors.js'
import type { Picture } from '../core/picture/picture.js'
import type { Point } from '../core/geometry/point.js'
import type { Eventually } from '../runtime/queue.js'
import type { IOController } from './async-live.js'
import { animateFixedIO, playIO } from './io.js'
import type { Controller } from '../runtime/live.js'
import { play, type Extras } from './play.js'
import { sizeOfDisplay } from './page/screen.js'
import { animationFps } from './simulate.js'

/** A colour for each point, with x and y from -1 to 1. */
type Field = (point: Point) => Color

const fieldPicture = (display: Display, pixel: Point, field: Field): Picture =>
  makePicture(...sizeOfDisplay(display), ...pixel, field)

const ignoreEvent = (_event: GameEvent, elapsed: number): number => elapsed
const addTime = (seconds: number, elapsed: number): number => elapsed + seconds

/** As `play`, with a colour for each point in place of a picture. Points run from -1 to 1 on both axes. */
export const playField = <W>(
  display: Display,
  pixel: Point,
  fps: number,
  world: W | Seeded<W>,
  colorAt: (world: W, point: Point) => Color,
  handle: (event: GameEvent, world: W) => W,
  update: (seconds: number, world: W) => W,
  extras?: Extras<W>,
): Controller<W> =>
  play(
    display,
    black,
    fps,
    world,
    (now) => fieldPicture(display, pixel, (point) => colorAt(now, point)),
    handle,
    update,
    extras,
  )

/**
 * Animates a colour for each point. Points run from -1 to 1 on both axes.
 * @example animateField(inWindow('Waves', [200, 200]), [2, 2], (seconds, [x, y]) => greyN(sin(9 * x * y + seconds)))
 */
export const animateField = (
  display: Display,
  pixel: Point,
  colorAt: (seconds: number, point: Point) => Color,
): Controller<number> => playField(display, pixel, animationFps, 0, colorAt, ignoreEvent, addTime)

/** As `play`, with a grid of colours in place of a picture. */
export const playArray = <W>(
  display: Display,
  pixel: Point,
  fps: number,
  world: W | Seeded<W>,
  render: (world: W) => Grid<Color>,
  handle: (event: GameEvent, world: W) => W,
  update: (seconds: number, world: W) => W,
  extras?: Extras<W>,
): Controller<W> =>
  play(display, black, fps, world, (now) => pictureOfArray(pixel, render(now)), handle, update, extras)

/** Animates a grid of colours. */
export const animateArray = (
  display: Display,
  pixel: Point,
  frame: (seconds: number) => Grid<Color>,
): Controller<number> => playArray(display, pixel, animationFps, 0, frame, ignoreEvent, addTime)

/** As `playField`, with functions that may be async. `render` is awaited once a frame, and gives the field. */
export const playFieldIO = <W>(
  display: Display,
  pixel: Point,
  fps: number,
  world: W | Seeded<W>,
  render: (world: W) => Eventually<Field>,
  handle: (event: GameEvent, world: W) => Eventually<W>,
  update: (seconds: number, world: W) => Eventually<W>,
): IOController<W> =>
  playIO(display, black, fps, world, async (now) => fieldPicture(display, pixel, await render(now)), handle, update)

/** As `animateField`. `frame` may be async; it is awaited once a frame, and gives the field. */
export const animateFieldIO = (
  display: Display,
  pixel: Point,
  frame: (seconds: number) => Eventually<Field>,
): IOController<number> =>
  animateFixedIO(display, black, async (seconds) => fieldPicture(display, pixel, await frame(seconds)))

/** As `playArray`, with functions that may be async. */
export const playArrayIO = <W>(
  display: Display,
  pixel: Point,
  fps: number,
  world: W | Seeded<W>,
  render: (world: W) => Eventually<Grid<Color>>,
  handle: (event: GameEvent, world: W) => Eventually<W>,
  update: (seconds: number, world: W) => Eventually<W>,
): IOController<W> =>
  playIO(display, black, fps, world, async (now) => pictureOfArray(pixel, await render(now)), handle, update)

/** As `animateArray`, with a function that may be async. */
export const animateArrayIO = (
  display: Display,
  pixel: Point,
  frame: (seconds: number) => Eventually<Grid<Color>>,
): IOController<number> =>
  animateFixedIO(display, black, async (seconds) => pictureOfArray(pixel, await frame(seconds)))
