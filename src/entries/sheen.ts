// All that a game needs. Every name here is promised for good, so each is listed on purpose.

export { pipe } from 'fp-ts/lib/function.js'

export { blank, pictures, type Bitmap, type Picture, type Rectangle, type TextStyle } from '../core/picture.js'
export * from '../core/shapes.js'
export * from '../core/text.js'
export * from '../core/wrappers.js'
export * from '../core/bitmap.js'
export * from '../core/color.js'
export * from '../core/named-colors.js'

export {
  pointAdd,
  pointInBox,
  pointNegate,
  pointScale,
  pointSub,
  type Path,
  type Point,
  type Vector,
} from '../core/point.js'
export * from '../core/vector.js'
export * from '../core/trigonometry.js'
export * from '../core/numbers.js'
export * from '../core/viewport.js'

export * from '../core/random.js'
export * from '../core/cell.js'
export * from '../core/grid.js'

export {
  hostMessages,
  message,
  noModifiers,
  type ButtonEvent,
  type GameEvent,
  type KeyEvent,
  type Modifiers,
} from '../core/event.js'
export { isHeld, nothingHeld, trackHeld, type Held } from '../core/held.js'
export * from '../core/preferences.js'
export * from '../core/effect.js'
export * from '../core/sound.js'
export type { Json } from '../core/json.js'
export { fitted, fullScreen, inElement, inWindow, type Display } from '../core/display.js'
export { seeded, type Command, type Game, type Jobs, type Outcome, type Seeded } from '../core/game.js'
export { decode, tidyLines, wholeNumber } from '../core/decode.js'

export { lazy } from '../core/lazy.js'
export { makeFrame, makePicture, pictureOfArray } from '../core/field.js'
export { createRenderer } from '../render/renderer.js'
export { toSvg } from '../render/svg/to-svg.js'
export { textWidth } from '../core/text-metrics.js'
export type { ImageOptions, Renderer, RendererOptions, Resolution } from '../render/types.js'

export { play, type Extras } from '../browser/play.js'
export { launch, type LaunchOptions } from '../browser/launch.js'
export type { Controller } from '../browser/live.js'
export { stub, todo } from '../browser/todo.js'
export { serveJobs } from '../browser/effects/serve-jobs.js'
export { animate, display, simulate, type Viewed } from '../browser/simulate.js'
export * from '../browser/io.js'
export type { IOController } from '../browser/async-live.js'
export * from '../browser/raster.js'
export { getScreenSize } from '../browser/screen.js'
export { loadBMP } from '../browser/load-bmp.js'

export * from '../core/bmp.js'
export * from '../core/line-geometry.js'
export * from '../core/view-state.js'
export * from '../core/view-state-fields.js'
export { defaultCommandConfig, type CommandConfig, type ViewCommand } from '../core/view-commands.js'
export * from '../core/quadtree/extent.js'
export {
  emptyNode,
  emptyTree,
  flattenQuadTree,
  flattenQuadTreeWithExtents,
  insertByCoord,
  insertByPath,
  liftToQuad,
  lookupByCoord,
  lookupByPath,
  lookupNodeByPath,
  takeQuadOfTree,
  type QuadTree,
} from '../core/quadtree/quadtree.js'
export * from '../core/quadtree/ray-cast.js'

export { arrowStep, cellCenter, cellUnder, type CellLayout } from '../core/cell-layout.js'
export { backdrop, banner, fittedLabel, readout, themeFor, type Theme } from '../core/signs.js'
export { givenOptions } from '../core/game-options.js'
