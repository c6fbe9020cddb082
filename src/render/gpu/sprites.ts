import { entryIn } from '../../core/collections.js'
import { black } from '../../core/picture/named-colors.js'
import { hasArea } from '../fast/box.js'
import { mayBeVector, placeTexels } from '../fast/texels.js'
import type { Host } from '../host.js'
import { isSmooth, sizeOf } from '../sprite-layout.js'
import type { Sprite } from '../sprite.js'
import type { Pen } from '../pen.js'
import type { Device } from './device.js'
import { kinds, kindsPerTexture } from './shaders.js'
import { maxTextureSide, type Spot } from './textures.js'

/** An image or a bitmap. Its size is copied out, since asking an image element for it is slow. */
type Source = { readonly owner: object; readonly width: number; readonly height: number }

function sourceOf(owner: { width: number; height: number } | undefined): Source | undefined {
  return owner && { owner, width: owner.width, height: owner.height }
}

/** For each device and image, its spot at each power of two that it was enlarged by. Only SVGs have more than one. */
const spotsByDevice = new WeakMap<Device, WeakMap<object, Map<number, Spot>>>()

export type SpriteDrawer = {
  canDraw(sprite: Sprite, pen: Pen): boolean
  draw(sprite: Sprite, pen: Pen): void
}

/** Draws the sprites of one frame. */
export function spriteDrawer(device: Device, host: Host): SpriteDrawer {
  const { quads, textures } = device
  const spots = entryIn(spotsByDevice, device, () => new WeakMap())
  const images = new Map<string, Source | undefined>()
  // Sprites mostly come in long runs from one sheet, so what was found for the last is tried first.
  let lastKey: unknown
  let source: Source | undefined
  let lastSpot: Spot | undefined

  function find(sprite: Sprite): Source | undefined {
    const key = sprite.kind === 'image' ? sprite.url : sprite.bitmap
    if (key === lastKey) return source
    if (typeof key === 'string' && !images.has(key))
      images.set(key, sourceOf(host.imageAt(key) as HTMLImageElement | undefined))
    lastKey = key
    lastSpot = undefined
    return (source = typeof key === 'string' ? images.get(key) : sourceOf(key))
  }

  function zoomFor(sprite: Sprite, { a, b, c, d }: Pen, { width, height }: Source): number {
    if (!mayBeVector(sprite)) return 1
    const size = sizeOf(sprite)
    const across = (Math.sqrt(a * a + b * b) * Math.abs(size[0])) / width
    const down = (Math.sqrt(c * c + d * d) * Math.abs(size[1])) / height
    return 2 ** Math.max(-8, Math.ceil(Math.log2(Math.max(across, down)) - 1e-6))
  }

  function pixelsOf(sprite: Sprite, image: Source, zoom: number): ImageData | HTMLCanvasElement {
    if (sprite.kind !== 'image') return host.imageDataOf(sprite.bitmap)
    const [width, height] = [Math.ceil(image.width * zoom), Math.ceil(image.height * zoom)]
    const context = host.createContext(width, height, { willReadFrequently: true })
    context.drawImage(image.owner as HTMLImageElement, 0, 0, width, height)
    return context.canvas
  }

  function spotOf(sprite: Sprite, image: Source, zoom: number): Spot {
    const known = entryIn(spots, image.owner, () => new Map())
    if (!known.get(zoom)?.isKept) known.set(zoom, textures.upload(pixelsOf(sprite, image, zoom)))
    return known.get(zoom)!
  }

  return {
    canDraw(sprite, pen) {
      const image = find(sprite)
      return !image || Math.max(image.width, image.height) * zoomFor(sprite, pen, image) <= maxTextureSide
    },
    draw(sprite, pen) {
      const image = find(sprite)
      if (!image || (sprite.kind !== 'image' && image.width * image.height === 0)) return
      const zoom = zoomFor(sprite, pen, image)
      const spot = zoom === 1 && lastSpot?.isKept ? lastSpot : spotOf(sprite, image, zoom)
      if (zoom === 1) lastSpot = spot
      const texels = placeTexels(sprite, pen, spot.width, spot.height)
      if (!hasArea(texels)) return
      const { minX, minY, maxX, maxY } = texels
      const x = Math.floor(minX)
      const y = Math.floor(minY)
      texels.e += texels.a * x + texels.c * y
      texels.f += texels.b * x + texels.d * y
      const kind = isSmooth(sprite) ? kinds.smoothImage : kinds.pixelArt
      quads.setInk(black, pen.opacity)
      quads.addBox(kind + kindsPerTexture * textures.use(spot), texels, minX - x, minY - y, maxX - x, maxY - y)
      quads.setNumbers(spot.x + x, spot.y + y, Math.ceil(maxX) - x, Math.ceil(maxY) - y)
    },
  }
}
