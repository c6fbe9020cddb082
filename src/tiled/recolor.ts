import type { Bitmap } from '../core/picture/picture.js'
import type { MapImage } from './tilesets.js'

/** An image's pixels as the map shows them: with its transparent colour cleared, and then tinted. */
export function recolored(bitmap: Bitmap, { transparent, tint }: MapImage): Bitmap {
  const rgba = bitmap.rgba.slice()
  const clear = transparent && [transparent.r, transparent.g, transparent.b].map((part) => Math.round(part * 255))
  const factors = tint ? [tint.r, tint.g, tint.b, tint.a] : [1, 1, 1, 1]
  for (let at = 0; at < rgba.length; at += 4) {
    const isClear = clear?.every((byte, part) => rgba[at + part] === byte)
    for (let part = 0; part < 4; part++) rgba[at + part]! *= isClear ? 0 : factors[part]!
  }
  return { ...bitmap, rgba }
}
