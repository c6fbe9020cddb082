import { blank, image, range, rotate, translate, type Picture, type Point } from 'sheen'
import { decodePacked, type PackedFrame, type Tag } from './packed-format.js'
import { maxFrames, standardSeconds, type Sheet } from './sheet.js'

/**
 * A sheet from the JSON that Aseprite or TexturePacker saves, and the address of its image. For a sheet packed into
 * several images, give lists in the same order. A frame is centred on its pivot, or else as it was before trimming.
 * It throws a sentence if the data is not such a file.
 * @example
 * const data = { frames: { coin: { frame: { x: 0, y: 0, w: 16, h: 16 } } } }
 * const coin = sprite(packedSheet(data, 'items.png'), 'coin')
 */
export function packedSheet(
  data: unknown,
  url: string | readonly string[],
  { smooth = false }: { readonly smooth?: boolean } = {},
): Sheet {
  const files = [data].flat().map(decodePacked)
  const pages = files.flatMap((file) => file.pages)
  const urls = [url].flat()
  if (urls.length !== pages.length)
    throw new Error(
      `The sheet's JSON describes ${pages.length} image(s), not ${urls.length}; give an address for each.`,
    )
  const frames = pages.flatMap((page, index) =>
    page.map((frame) => ({
      name: frame.filename ?? '',
      picture: pictureOf(frame, urls[index]!, smooth),
      seconds: frame.duration !== undefined && frame.duration > 0 ? frame.duration / 1000 : standardSeconds,
    })),
  )
  const numbers = new Map(frames.map(({ name }, index) => [name, index]))
  const animations: Sheet['animations'][number][] = []
  let first = 0
  for (const file of files) {
    const count = file.pages.flat().length
    for (const tag of file.tags) animations.push(playedTag(tag, first, count))
    for (const [name, names] of Object.entries(file.animations))
      animations.push({ name, frames: names.map((frame) => numbers.get(frame) ?? lacks(name, frame)), loop: true })
    first += count
  }
  return { frames, animations }
}

function lacks(animation: string, frame: string): never {
  const names = `${JSON.stringify(animation)} needs the frame ${JSON.stringify(frame)}`
  throw new Error(`The animation ${names}, which the sheet lacks; give every file of the pack, in a list.`)
}

function pictureOf(packed: PackedFrame, url: string, smooth: boolean): Picture {
  const { frame, rotated, spriteSourceSize: trim = { x: 0, y: 0 }, sourceSize: whole = frame } = packed
  if (frame.w === 0 || frame.h === 0) return blank
  // A rotated frame lies a quarter turn clockwise in the image, but its size is given upright.
  const size: Point = rotated ? [frame.h, frame.w] : [frame.w, frame.h]
  const cut = image(url, size, { smooth, section: { pos: [frame.x, frame.y], size } })
  const upright = rotated ? rotate(-90, cut) : cut
  const pivot = packed.pivot ?? packed.anchor ?? { x: 0.5, y: 0.5 }
  const x = trim.x + frame.w / 2 - pivot.x * whole.w
  const y = pivot.y * whole.h - trim.y - frame.h / 2
  return x === 0 && y === 0 ? upright : translate(x, y, upright)
}

/** A tag's frames in the order that Aseprite plays them. Its file's frames are `count` of the sheet's, from `first`. */
function playedTag(tag: Tag, first: number, count: number): Sheet['animations'][number] {
  const { name, from, to, direction = 'forward' } = tag
  const subject = `The tag ${JSON.stringify(name)}`
  if (from > to || to >= count)
    throw new Error(`${subject} runs from frame ${from} to ${to} of ${count}; export the sheet with all its frames.`)
  const forward = range(to - from + 1).map((index) => first + from + index)
  const out = direction.endsWith('reverse') ? forward.toReversed() : forward
  const bounces = direction.startsWith('pingpong') && out.length > 1
  const passes = Math.floor(Number(tag.repeat))
  if (!(passes > 0)) return { name, frames: bounces ? [...out, ...out.slice(1, -1).reverse()] : out, loop: true }
  if (passes * out.length > maxFrames) throw new Error(`${subject} plays over ${maxFrames} frames; repeat it less.`)
  // Each way of a bounce counts as a pass, and the frame at a turn shows only once.
  const pass = (index: number): readonly number[] =>
    bounces && index > 0 ? (index % 2 === 1 ? out.toReversed() : out).slice(1) : out
  return { name, frames: range(passes).flatMap(pass), loop: false }
}
