import type { Point } from '../core/geometry/point.js'
import type { Color } from '../core/picture/color.js'
import { cached } from '../kit/cached.js'
import type { MapObject, MapText } from '../kit/maps/tile-map.js'
import { findFile, readTiled, type MapFiles } from './files.js'
import { templateCodec, type RawObject } from './format.js'
import { colorOf, propertiesOf } from './properties.js'
import { placeOf } from './shapes.js'
import { nameOfTile, type Numbering, type Palette } from './tilesets.js'

/** An object as a file has it, with the tilesets that its `gid` counts in. */
type Written = { readonly object: RawObject; readonly numbering: Numbering }

/** Reads one object of a layer. `origin` is where the layer's (0, 0) lies. */
type ObjectReader = (object: RawObject, origin: Point, tint: Color | undefined) => MapObject

const markedShapes = ['point', 'ellipse', 'capsule', 'polygon', 'polyline', 'text'] as const

export function objectReader(files: MapFiles, mapPath: string, palette: Palette, numbering: Numbering): ObjectReader {
  const templates = new Map<string, Written>()

  const templateCalled = (name: string): Written =>
    cached(templates, name, () => {
      const path = findFile(files, 'template', name, mapPath)
      const { object, tileset } = readTiled(files, 'template', templateCodec, path)
      return { object, numbering: palette.numberingOf(tileset ? [tileset] : [], path) }
    })

  return (own, origin, tint) => {
    const template = own.template ? templateCalled(own.template) : { object: {}, numbering }
    const merged: RawObject = { ...template.object, ...own }
    const name = merged.gid ? nameOfTile(own.gid ? numbering : template.numbering, merged.gid) : undefined
    const index = name && palette.tileFor(name, tint)
    const tile = index === undefined ? undefined : palette.tiles[index]
    const sized = { ...merged, width: merged.width || tile?.size[0], height: merged.height || tile?.size[1] }
    const alignment = name && (name.tileset.objectalignment ?? 'unspecified').replace('unspecified', 'bottomleft')
    return {
      id: own.id ?? 0,
      name: merged.name ?? '',
      type: own.type || own.class || template.object.type || template.object.class || tile?.type || '',
      properties: { ...tile?.properties, ...propertiesOf(template.object.properties), ...propertiesOf(own.properties) },
      shape: tile ? 'tile' : (markedShapes.find((shape) => merged[shape]) ?? 'rectangle'),
      ...placeOf(sized, origin, alignment),
      rotation: merged.rotation ?? 0,
      visible: merged.visible ?? true,
      opacity: merged.opacity ?? 1,
      tile: index,
      text: merged.text && textOf(merged.text),
    }
  }
}

const textOf = (raw: NonNullable<RawObject['text']>): MapText => ({
  text: raw.text ?? '',
  size: raw.pixelsize ?? 16,
  font: raw.fontfamily ?? 'sans-serif',
  color: colorOf(raw.color ?? '#000000'),
  bold: raw.bold ?? false,
  italic: raw.italic ?? false,
  wrap: raw.wrap ?? false,
  align: raw.halign === undefined || raw.halign === 'justify' ? 'left' : raw.halign,
  verticalAlign: raw.valign ?? 'top',
})
