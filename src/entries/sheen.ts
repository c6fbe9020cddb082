// All that a game needs. Every name here is promised for good, so each is listed on purpose.

export { pipe } from 'fp-ts/lib/function.js'

export { blank, pictures, type Bitmap, type Picture, type Rectangle, type TextStyle } from '../core/picture/picture.js'
export {
  polygon, line, lineLoop, circle, thickCircle, circleSolid, arc, thickArc, arcSolid, sectorWire, rectanglePath,
  rectangleSolid, rectangleWire, rectangleUpperPath, rectangleUpperSolid, rectangleUpperWire, roundedRectangleSolid,
  roundedRectanglePath, roundedRectangleWire, image,
} from '../core/picture/shapes.js'
export { text, label } from '../core/picture/text.js'
export { color, translate, rotate, scale, lineWidth, opacity, clip, type Transform } from '../core/picture/wrappers.js'
export {
  bitmapOfPixels, bitmapDataOfByteString, bitmapOfByteString, bitmapSize, bitmap, bitmapSection, type BitmapData,
  type BitmapFormat,
} from '../core/picture/bitmap.js'
export {
  makeColor, makeColorI, rgb, rgbI, rgb8w, hex, rgbaOfColor, greyN, mixColors, addColors, dim, bright, light, dark,
  withRed, withGreen, withBlue, withAlpha, type Color,
} from '../core/picture/color.js'
export {
  black, white, red, green, blue, yellow, cyan, magenta, rose, violet, azure, aquamarine, chartreuse, orange,
} from '../core/picture/named-colors.js'

export {
  pointAdd, pointInBox, pointNegate, pointScale, pointSub, type Path, type Point, type Vector,
} from '../core/geometry/point.js'
export {
  magV, argV, dotV, detV, mulSV, rotateV, angleVV, normalizeV, unitVectorAtAngle,
} from '../core/geometry/vector.js'
export { sin, cos, atan2, degToRad, radToDeg, normalizeAngle } from '../core/geometry/trigonometry.js'
export { clamp, lerp, range, easeOut, easeInOut } from '../core/geometry/numbers.js'
export {
  viewPortInit, viewPortTranslate, viewPortRotate, viewPortScale, applyViewPortToPicture, applyViewPort, invertViewPort,
  type ViewPort,
} from '../core/view/viewport.js'

export {
  makeRng, randomInt, randomFloat, pick, shuffle, randomList, type Rng, type Random,
} from '../core/world/random.js'
export { inGrid, sameCell, allCells, neighbours, sideNeighbours, type Cell, type GridSize } from '../core/board/cell.js'
export {
  makeGrid, gridFromRows, gridRows, getCell, lookupCell, setCell, editGrid, mapGrid, type Grid, type GridEditor,
} from '../core/board/grid.js'

export {
  hostMessages, message, noModifiers, type ButtonEvent, type GameEvent, type KeyEvent, type Modifiers,
} from '../core/event.js'
export { shortcutOf } from '../core/world/shortcut.js'
export { isHeld, nothingHeld, trackHeld, type Held } from '../core/world/held.js'
export { defaultPreferences, trackPreferences, type Preferences } from '../core/world/preferences.js'
export {
  playSound, stopSound, store, load, restart, request, watchPreferences, connect, transmit, disconnect, type Effect,
} from '../core/effect.js'
export {
  adjustSound, fadeOutSound, pauseSound, resumeSound, stopAllSounds, preload, startTyping, stopTyping, watchGamepads,
  setCursor, setFullScreen,
} from '../core/effect.js'
export { nothingLoaded, trackLoading, type Loading } from '../core/world/loading.js'
export { trackTyping, type Typing } from '../core/world/typing.js'
export { trackGamepads, type Pad, type PadButton } from '../core/world/gamepads.js'
export { sound, melody, type Note, type Sound } from '../core/sound.js'
export type { Json } from '../core/decode/json.js'
export { fitted, fullScreen, inElement, inWindow, type Display } from '../core/display.js'
export { seeded, type Command, type Game, type Jobs, type Outcome, type Seeded } from '../core/game.js'
export { decode, tidyLines, wholeNumber } from '../core/decode/decode.js'

export { linearGradient, radialGradient } from '../core/picture/gradients.js'
export { lazy } from '../core/picture/lazy.js'
export { makeFrame, makePicture, pictureOfArray } from '../core/picture/field.js'
export { createRenderer } from '../render/renderer.js'
export { toSvg } from '../render/svg/to-svg.js'
export type { Bounds } from '../render/inspect/geometry.js'
export { boundsOf } from '../render/inspect/bounds.js'
export { beside, above, aligned, padded } from '../render/inspect/layout.js'
export { wrapText } from '../core/picture/wrap-text.js'
export { convexHull } from '../core/geometry/convex-hull.js'
export { textWidth } from '../core/picture/text-metrics.js'
export type { ImageOptions, Renderer, RendererOptions, Resolution } from '../render/types.js'

export { play, type Extras } from '../browser/play.js'
export { launch, type LaunchOptions } from '../browser/launch.js'
export type { Controller } from '../runtime/live.js'
export { stub, todo } from '../browser/todo.js'
export { serveJobs } from '../browser/effects/serve-jobs.js'
export { animate, display, simulate, type Viewed } from '../browser/simulate.js'
export {
  playIO, interactIO, simulateIO, animateIO, animateFixedIO, displayIO, controllerSetRedraw, controllerModifyViewPort,
} from '../browser/io.js'
export type { IOController } from '../browser/async-live.js'
export {
  playField, animateField, playArray, animateArray, playFieldIO, animateFieldIO, playArrayIO, animateArrayIO,
} from '../browser/raster.js'
export { getScreenSize } from '../browser/page/screen.js'
export { loadBMP } from '../browser/load-bmp.js'

export { bitmapDataOfBMP, bitmapOfBMP } from '../core/decode/bmp.js'
export {
  segClearsBox, closestPointOnLineParam, closestPointOnLine, intersectLineLine, intersectSegLine, intersectSegSeg,
  intersectSegHorzLine, intersectSegHorzSeg, intersectSegVertLine, intersectSegVertSeg,
} from '../core/geometry/line-geometry.js'
export {
  viewStateInitWithConfig, viewStateInit, updateViewStateWithEvent, updateViewStateWithEventMaybe, type ViewState,
} from '../core/view/view-state.js'
export {
  viewStateViewPort, viewStateCommands, viewStateScaleStep, viewStateRotateFactor, viewStateScaleFactor,
  viewStateTranslateMark, viewStateRotateMark, viewStateScaleMark,
} from '../core/view/view-state-fields.js'
export { defaultCommandConfig, type CommandConfig, type ViewCommand } from '../core/view/view-commands.js'
export {
  allQuads, makeExtent, squareExtent, takeExtent, sizeOfExtent, isUnitExtent, coordInExtent, pointInExtent,
  centerCoordOfExtent, cutQuadOfExtent, quadOfCoord, pathToCoord, intersectSegExtent, touchesSegExtent, type Extent,
  type Coord, type Quad,
} from '../core/geometry/quadtree/extent.js'
export {
  emptyNode, emptyTree, flattenQuadTree, flattenQuadTreeWithExtents, insertByCoord, insertByPath, liftToQuad,
  lookupByCoord, lookupByPath, lookupNodeByPath, takeQuadOfTree, type QuadTree,
} from '../core/geometry/quadtree/quadtree.js'
export {
  traceSegIntoCellularQuadTree, castSegIntoCellularQuadTree, type RayHit,
} from '../core/geometry/quadtree/ray-cast.js'

export { arrowStep, cellCenter, cellUnder, type CellLayout } from '../core/board/cell-layout.js'
export { backdrop, banner, fittedLabel, readout, themeFor, type Theme } from '../core/picture/signs.js'
export { givenOptions } from '../core/decode/game-options.js'
