import { decode, orThrow } from '../core/decode/decode.js'
import { pointAdd, type Point } from '../core/geometry/point.js'
import type { Color } from '../core/picture/color.js'
import type { LayerBasics } from '../kit/maps/tile-map.js'
import { quoted } from './files.js'
import { layerCodec, type RawLayer } from './format.js'
import { colorOf, propertiesOf } from './properties.js'
import { maxDepth } from './xml.js'

/** What a layer has once the groups round it have had their say. `offset` has y up. */
type Inherited = { readonly basics: LayerBasics; readonly offset: Point; readonly tint: Color | undefined }

export type FlatLayer = Inherited & { readonly raw: RawLayer }

const nothing: Inherited = {
  basics: { name: '', groups: [], visible: true, opacity: 1, parallax: [1, 1], properties: {} },
  offset: [0, 0],
  tint: undefined,
}

/** A map's layers from back to front, with each group replaced by the layers in it. */
export function flatLayers(layers: readonly unknown[], outer = nothing): readonly FlatLayer[] {
  if (outer.basics.groups.length > maxDepth)
    throw new Error(`Groups are nested over ${maxDepth} deep; make them flatter.`)
  return layers.flatMap((data) => {
    const raw = orThrow(decode(layerCodec, `The layer ${quoted(String(Object(data).name ?? ''))}`, data))
    const own = inherit(outer, raw)
    if (raw.type !== 'group') return [{ ...own, raw }]
    return flatLayers(raw.layers ?? [], {
      ...own,
      basics: { ...own.basics, groups: [...own.basics.groups, own.basics.name] },
    })
  })
}

function inherit({ basics, offset, tint }: Inherited, raw: RawLayer): Inherited {
  const { name = '', mode = 'normal', visible = true, opacity = 1, parallaxx = 1, parallaxy = 1 } = raw
  if (mode !== 'normal')
    throw new Error(
      `The layer ${quoted(name)} has the blend mode ${quoted(mode)}, which is not supported; set it to Normal in Tiled.`,
    )
  // Old versions of Tiled placed an image layer by its x and y.
  const { x = 0, y = 0 } = raw.type === 'imagelayer' ? raw : {}
  return {
    basics: {
      name,
      groups: basics.groups,
      visible: basics.visible && visible,
      opacity: basics.opacity * opacity,
      parallax: [basics.parallax[0] * parallaxx, basics.parallax[1] * parallaxy],
      properties: { ...basics.properties, ...propertiesOf(raw.properties) },
    },
    offset: pointAdd(offset, [raw.offsetx ?? x, -(raw.offsety ?? y)]),
    tint:
      raw.tintcolor === undefined || /^#?f+$/i.test(raw.tintcolor) ? tint : multiplied(colorOf(raw.tintcolor), tint),
  }
}

const multiplied = (one: Color, other: Color | undefined): Color =>
  other ? { r: one.r * other.r, g: one.g * other.g, b: one.b * other.b, a: one.a * other.a } : one
