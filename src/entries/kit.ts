// What action games need. Every name here is promised for good, so each is listed on purpose.

// oxlint-disable-next-line typescript/triple-slash-reference -- an import cannot bring in the types of `*.tmx`
/// <reference path="../../types/maps.d.ts" preserve="true" />

export type { Body } from '../kit/collisions/body.js'
export { touches, wayOut } from '../kit/collisions/touch.js'
export { touchingPairs } from '../kit/collisions/pairs.js'
export { gridSolids, type Solid, type Solids } from '../kit/collisions/solids.js'
export { firstHit, type Hit } from '../kit/collisions/first-hit.js'
export { slide, type Slid } from '../kit/collisions/slide.js'
export { spreadOut } from '../kit/collisions/spread-out.js'
export { pathFinder } from '../kit/path-finder.js'
export { cameraOn, easeCamera } from '../kit/camera.js'

export { animation, gridSheet, sprite, type Animation, type Sheet } from '../kit/sheets/sheet.js'
export { packedSheet } from '../kit/sheets/packed-sheet.js'
export type { MapObject, MapProperties, MapTile, TileMap } from '../kit/maps/tile-map.js'
export { drawMap, drawObject, type MapOptions } from '../kit/maps/draw-map.js'
export { mapObject, mapObjects, mapTiles } from '../kit/maps/queries.js'
export { mapSolids, type MapSolid } from '../kit/maps/solids.js'

export { arrowBindings, stickBindings, type Binding } from '../kit/controls/bindings.js'
export { makeControls, isDown, wasPressed, axisOf, directionOf, type Controls } from '../kit/controls/controls.js'
export { openMenu, openTextField, type DialogOptions } from '../kit/controls/dialog.js'
export { withControls } from '../kit/controls/with-controls.js'
export { trackControls, tickControls, controlEffects } from '../kit/controls/track.js'
export { drawControls, announceControls } from '../kit/controls/view.js'

export { withScreens } from '../kit/screens/with-screens.js'
export type { ScreenOptions, Screens } from '../kit/screens/screens.js'
export { makeJumper, runAndJump, type Jumper, type JumpFeel } from '../kit/jumper.js'
export { tune } from '../kit/tune.js'
