// Tiled's JSON formats. Its XML is first turned into the same shapes, so that one set of codecs checks both.

import * as t from 'io-ts'
import { codecOf, wholeNumber } from '../core/decode/decode.js'

const number = codecOf('a number', (data): data is number => Number.isFinite(data))
const colour = codecOf('a colour', (data): data is string => t.string.is(data) && /^#?([\da-f]{2}){3,4}$/i.test(data))
const pixels = wholeNumber(0, 65_536)
const gid = wholeNumber(0, 0xffff_ffff)
const point = t.type({ x: number, y: number })
const oneOf = <Word extends string>(...words: Word[]): t.Type<Word> =>
  codecOf(words.join(' or '), (data): data is Word => words.includes(data as Word))

/** A tile's number in a file, without the top four bits, which say how it is flipped. */
export const withoutFlags = (flagged: number): number => flagged & 0x0fff_ffff

/** How far from the first cell a map may reach, in cells. */
const maxReach = 32_768

const cellCount = wholeNumber(0, maxReach)
const cellPlace = wholeNumber(-maxReach, maxReach)

export const propertyCodec = t.partial({ name: t.string, type: t.string, value: t.unknown })
const properties = t.array(propertyCodec)

/** Tiled 1.9 wrote `class` where other versions write `type`. */
const classed = { type: t.string, class: t.string, properties }

const objectCodec = t.partial({
  ...classed,
  id: number,
  name: t.string,
  template: t.string,
  gid,
  x: number,
  y: number,
  width: number,
  height: number,
  rotation: number,
  opacity: number,
  visible: t.boolean,
  point: t.boolean,
  ellipse: t.boolean,
  capsule: t.boolean,
  polygon: t.array(point),
  polyline: t.array(point),
  text: t.partial({
    text: t.string,
    pixelsize: number,
    fontfamily: t.string,
    color: colour,
    bold: t.boolean,
    italic: t.boolean,
    wrap: t.boolean,
    halign: oneOf('left', 'center', 'right', 'justify'),
    valign: oneOf('top', 'center', 'bottom'),
  }),
})

const cells = t.union([t.string, t.UnknownArray])

/** The layers of a group are checked as they are reached, so that their depth can be limited. */
export const layerCodec = t.intersection([
  t.type({ type: oneOf('tilelayer', 'objectgroup', 'imagelayer', 'group') }),
  t.partial({
    name: t.string,
    properties,
    visible: t.boolean,
    opacity: number,
    tintcolor: colour,
    mode: t.string,
    x: number,
    y: number,
    offsetx: number,
    offsety: number,
    parallaxx: number,
    parallaxy: number,
    width: wholeNumber(0, 2 * maxReach),
    height: wholeNumber(0, 2 * maxReach),
    encoding: oneOf('csv', 'base64'),
    compression: oneOf('zlib', 'gzip', 'zstd', ''),
    data: cells,
    chunks: t.array(t.type({ x: cellPlace, y: cellPlace, width: cellCount, height: cellCount, data: cells })),
    draworder: oneOf('topdown', 'index'),
    objects: t.array(objectCodec),
    image: t.string,
    transparentcolor: colour,
    repeatx: t.boolean,
    repeaty: t.boolean,
    layers: t.UnknownArray,
  }),
])

const tileCodec = t.intersection([
  t.type({ id: gid }),
  t.partial({
    ...classed,
    image: t.string,
    x: pixels,
    y: pixels,
    width: pixels,
    height: pixels,
    animation: t.array(t.type({ tileid: gid, duration: wholeNumber(0, 1e9) })),
    objectgroup: t.partial({ objects: t.array(objectCodec) }),
  }),
])

const alignments = ['topleft', 'top', 'topright', 'left', 'center', 'right', 'bottomleft', 'bottom', 'bottomright']

export const tilesetCodec = t.intersection([
  t.type({ tilewidth: pixels, tileheight: pixels }),
  t.partial({
    name: t.string,
    image: t.string,
    transparentcolor: colour,
    margin: pixels,
    spacing: pixels,
    tileoffset: t.partial({ x: number, y: number }),
    objectalignment: oneOf('unspecified', ...alignments),
    tilerendersize: oneOf('tile', 'grid'),
    fillmode: oneOf('stretch', 'preserve-aspect-fit'),
    tiles: t.array(tileCodec),
  }),
])

/** A tileset as a map or a template lists it: either in full, or by its `source`. */
const listedTileset = t.intersection([t.type({ firstgid: gid }), t.partial({ source: t.string })])

export const templateCodec = t.intersection([t.type({ object: objectCodec }), t.partial({ tileset: listedTileset })])

export const mapCodec = t.intersection([
  t.type({
    width: cellCount,
    height: cellCount,
    tilewidth: wholeNumber(1, 65_536),
    tileheight: wholeNumber(1, 65_536),
    layers: t.UnknownArray,
  }),
  t.partial({
    orientation: t.string,
    renderorder: oneOf('right-down', 'right-up', 'left-down', 'left-up'),
    infinite: t.boolean,
    backgroundcolor: colour,
    parallaxoriginx: number,
    parallaxoriginy: number,
    tilesets: t.array(listedTileset),
    properties,
  }),
])

export type RawProperty = t.TypeOf<typeof propertyCodec>
export type RawObject = t.TypeOf<typeof objectCodec>
export type RawLayer = t.TypeOf<typeof layerCodec>
export type RawTile = t.TypeOf<typeof tileCodec>
export type RawTileset = t.TypeOf<typeof tilesetCodec>
export type ListedTileset = t.TypeOf<typeof listedTileset>
export type RawMap = t.TypeOf<typeof mapCodec>
