// Scenes captured from real Gloss, and the comparison that an image of one must pass.

import { readFileSync } from 'node:fs'
import * as S from 'sheen'
import { loadBitmap } from 'sheen/node'
import { strayPixels } from './stray-pixels.js'

type Image = { width: number; height: number; rowOrder: S.BitmapFormat['rowOrder']; rgba: number[] }
type SceneNode = Readonly<Record<string, unknown>>
export type Scene = { name: string; background: S.Color; picture: S.Picture; capture: S.Bitmap }

const folder = new URL('../fixtures/gloss/', import.meta.url)

const bitmapOf = ({ width, height, rowOrder, rgba }: Image): S.Bitmap =>
  S.bitmapDataOfByteString(width, height, { rowOrder, pixelFormat: 'PxRGBA' }, rgba)

function pictureOf(node: SceneNode): S.Picture {
  const name = Object.keys(node).find((key) => key !== 'of' && key !== 'image')!
  const value = node[name]
  if (name === 'blank') return S.blank
  if (name === 'pictures') return S.pictures((value as SceneNode[]).map(pictureOf))
  if (name === 'bitmap') return S.bitmap(bitmapOf(value as Image))
  if (name === 'bitmapSection') {
    const [{ pos, size }, image] = [value as S.Rectangle, node.image as Image]
    const top = image.rowOrder === 'BottomToTop' ? image.height - pos[1] - size[1] : pos[1]
    return S.bitmapSection({ pos: [pos[0], top], size }, bitmapOf(image))
  }
  const takesPath = ['polygon', 'line', 'lineLoop'].includes(name)
  const args = Array.isArray(value) && !takesPath ? value : [value]
  const make = S[(name === 'viewPort' ? 'applyViewPortToPicture' : name) as keyof typeof S]
  return (make as (...args: unknown[]) => S.Picture)(...args, ...(node.of ? [pictureOf(node.of as SceneNode)] : []))
}

export const scenes: readonly Scene[] = JSON.parse(readFileSync(new URL('scenes.json', folder), 'utf8')).scenes.map(
  (scene: { name: string; background: S.Color; picture: SceneNode }): Scene => ({
    ...scene,
    picture: pictureOf(scene.picture),
    capture: loadBitmap(new URL(`scenes/${scene.name}.png`, folder)),
  }),
)

/** An image matches a capture if this is at most 100. The second count catches missing hairlines. */
export const glossScore = (image: S.Bitmap, capture: S.Bitmap): number =>
  strayPixels(image, capture, 8) + strayPixels(capture, image, 160)
