// A Tiled map as plain data. Places are in the units of `drawMap`: pixels from the map's centre, with y up.

import type { Bounds, Color, Json, Path, Point, Rectangle } from 'sheen'

/** Custom properties by name. A colour is text for `hex`, and a link to an object is its `id`. */
export type MapProperties = { readonly [name: string]: Json | undefined }

/** What `import level from './level.tmx'` gives. Keep it beside your world, not in it. */
export type TileMap = {
  /** The edges of the grid, which is centred on the origin. */
  readonly bounds: Bounds
  readonly tileSize: Point
  /** The colour chosen in Tiled, to give to `play`. `drawMap` does not paint it. */
  readonly background?: Color
  readonly properties: MapProperties
  /** The address of each image that the map shows, for `preload`. */
  readonly images: readonly string[]
  /** @private From back to front. Groups are gone, and each layer has taken on what its groups said. */
  readonly layers: readonly Layer[]
  /** @private Each tile that the map uses, once for each way that it is flipped or tinted. */
  readonly tiles: readonly Tile[]
  /** @private The corner that tiles are painted towards. */
  readonly renderOrder: 'right-down' | 'right-up' | 'left-down' | 'left-up'
  /** @private Where the camera is when parallax moves nothing. */
  readonly parallaxOrigin: Point
}

export type Layer = TileLayer | ObjectLayer | ImageLayer

export type LayerBasics = {
  readonly name: string
  /** The names of the groups round it, outermost first. */
  readonly groups: readonly string[]
  readonly visible: boolean
  readonly opacity: number
  readonly parallax: Point
  readonly properties: MapProperties
}

export type TileLayer = LayerBasics & {
  readonly kind: 'tiles'
  /** The top left of the first block. */
  readonly corner: Point
  /** Rows of blocks, as `blocks.ts` describes them. */
  readonly blocks: readonly (readonly string[])[]
}

/** Its objects are in painting order. */
export type ObjectLayer = LayerBasics & { readonly kind: 'objects'; readonly objects: readonly MapObject[] }

export type ImageLayer = LayerBasics & {
  readonly kind: 'image'
  readonly corner: Point
  readonly cut?: Cut
  readonly repeats: readonly [across: boolean, down: boolean]
}

/** A part of one of the map's `images`. */
export type Cut = Rectangle & { readonly image: number }

export type Flips = { readonly across: boolean; readonly down: boolean; readonly diagonal: boolean }

export type Tile = {
  /** Its number in its tileset. */
  readonly id: number
  readonly type: string
  readonly properties: MapProperties
  readonly size: Point
  readonly offset: Point
  readonly flips: Flips
  /** A still tile has one. A frame of 0 seconds stops the animation. */
  readonly frames: readonly (Cut & { readonly seconds: number })[]
  /** Whether a tile layer draws it at the size of a cell, and not at its own. */
  readonly fillsCell: boolean
  readonly keepsAspect: boolean
  /** What was drawn on it in Tiled's collision editor, from its centre and before it is flipped. */
  readonly outlines: readonly Outline[]
}

export type Outline = { readonly corners: Path; readonly isClosed: boolean }

/** A tile in its place on a tile layer. It is a `Body` that fills its cell. */
export type MapTile = {
  /** Its number in its tileset. */
  readonly id: number
  /** Its class in Tiled. */
  readonly type: string
  readonly properties: MapProperties
  readonly at: Point
  readonly size: Point
  /** @private Which of the map's `tiles` it shows. */
  readonly tile: number
}

/** An object, with what its template and its tile gave it. It is a `Body`. */
export type MapObject = {
  readonly id: number
  readonly name: string
  /** Its class in Tiled. */
  readonly type: string
  readonly properties: MapProperties
  readonly shape: 'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'tile' | 'text'
  /** Its centre. */
  readonly at: Point
  /** Its width and height before it is turned. */
  readonly size: Point
  /** In degrees clockwise, as `rotate` takes it. */
  readonly rotation: number
  /** Its outline, measured from `at`. An upright box or a point has none. */
  readonly corners?: Path
  readonly visible: boolean
  readonly opacity: number
  /** @private Which of the map's `tiles` it shows. */
  readonly tile?: number
  readonly text?: MapText
}

export type MapText = {
  readonly text: string
  /** The font's height in pixels. */
  readonly size: number
  readonly font: string
  readonly color: Color
  readonly bold: boolean
  readonly italic: boolean
  readonly wrap: boolean
  readonly align: 'left' | 'center' | 'right'
  readonly verticalAlign: 'top' | 'center' | 'bottom'
}
