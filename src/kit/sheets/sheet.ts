import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { decode, image, range, wholeNumber, type Picture, type Point } from 'sheen'
import { noSuch } from '../names.js'
import { frameClock } from '../timing.js'

/** The frames of a sprite sheet, and the animations that its file names. Make it once, outside `render`. */
export type Sheet = {
  readonly frames: readonly { readonly name: string; readonly picture: Picture; readonly seconds: number }[]
  /** Each lists its frames by number, in the order that they show. */
  readonly animations: readonly { readonly name: string; readonly frames: readonly number[]; readonly loop: boolean }[]
}

/** A picture for each time, in seconds from the start. `duration` is how long it takes to play once. */
export type Animation = ((seconds: number) => Picture) & { readonly duration: number }

/** How long a frame lasts when nothing says. */
export const standardSeconds = 0.1

export const maxFrames = 100_000

/** Decodes data that a game cannot go on without, so a failure is thrown. */
export function decodeOrThrow<A>(codec: t.Decoder<unknown, A>, subject: string, data: unknown): A {
  const result = decode(codec, subject, data)
  if (E.isLeft(result)) throw new Error(result.left)
  return result.right
}

/**
 * A sheet of equal frames, numbered from 0 along each row in turn. `size` is one frame's, in pixels. `margin` lies
 * round the whole grid, and `spacing` between frames. Pixels keep their hard edges unless you ask for `smooth`.
 * @example gridSheet('hero.png', { size: [16, 24], columns: 4, rows: 2 }).frames.length // => 8
 */
export function gridSheet(
  url: string,
  grid: {
    readonly size: Point
    readonly columns: number
    readonly rows?: number
    readonly margin?: number
    readonly spacing?: number
    readonly smooth?: boolean
  },
): Sheet {
  const { size, columns, rows = 1, margin = 0, spacing = 0, smooth = false } = grid
  const [count, gap] = [wholeNumber(1, 16_384), wholeNumber(0, 16_384)]
  const codec = t.type({ size: t.tuple([count, count]), columns: count, rows: count, margin: gap, spacing: gap })
  decodeOrThrow(codec, 'The grid', { size, columns, rows, margin, spacing })
  if (columns * rows > maxFrames) throw new Error(`The grid has over ${maxFrames} frames; check its columns and rows.`)
  const frames = range(columns * rows).map((index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)]
    const pos: Point = [margin + column * (size[0] + spacing), margin + row * (size[1] + spacing)]
    const picture = image(url, size, { smooth, section: { pos, size } })
    return { name: String(index), picture, seconds: standardSeconds }
  })
  return { frames, animations: [] }
}

function frameOf({ frames, animations }: Sheet, which: number | string): Sheet['frames'][number] {
  const frame = typeof which === 'number' ? frames[which] : frames.find(({ name }) => name === which)
  if (frame) return frame
  // In Aseprite, a tag is the only way to name a frame.
  const first = animations.find(({ name }) => name === which)?.frames[0]
  if (first !== undefined) return frames[first]!
  if (typeof which === 'number')
    throw new Error(`The sheet has no frame ${which}; give a whole number from 0 to ${frames.length - 1}.`)
  const known = [...animations, ...frames].map(({ name }) => name)
  throw noSuch('sheet', 'frame', which, known)
}

/**
 * One frame of a sheet, by its number or its name; an animation's name gives its first frame. It is one unit a pixel,
 * and the very same picture each time.
 * @example const coin = sprite(gridSheet('items.png', { size: [16, 16], columns: 8 }), 3)
 */
export const sprite = (sheet: Sheet, frame: number | string): Picture => frameOf(sheet, frame).picture

/**
 * An animation, as a function from seconds to a picture. Give the name of one in the sheet's file, or a list of frames.
 * Frames last as long as the file says, or a tenth of a second, unless you give `fps`. It goes round for ever, unless
 * the file or `loop: false` says to stay on the last frame.
 * @example
 * const hero = gridSheet('hero.png', { size: [16, 24], columns: 4 })
 * const walk = animation(hero, [1, 2, 3, 2], { fps: 8 })
 * walk(0.3) // => sprite(hero, 3)
 */
export function animation(
  sheet: Sheet,
  frames: string | readonly (number | string)[],
  { fps, loop }: { readonly fps?: number; readonly loop?: boolean } = {},
): Animation {
  const chosen = typeof frames === 'string' ? namedAnimation(sheet, frames) : { frames, loop: true }
  if (chosen.frames.length === 0) throw new Error('The animation has no frames; list at least one.')
  if (fps !== undefined && !(fps > 0)) throw new Error(`The animation's fps is ${fps}; give a number above 0.`)
  const shown = chosen.frames.map((frame) => frameOf(sheet, frame))
  const durations = shown.map(({ seconds }) => (fps ? 1 / fps : seconds))
  const indexAt = frameClock(durations, loop ?? chosen.loop)
  const duration = durations.reduce((sum, seconds) => sum + seconds)
  return Object.assign((seconds: number) => shown[indexAt(seconds)]!.picture, { duration })
}

function namedAnimation({ animations }: Sheet, name: string): Sheet['animations'][number] {
  const found = animations.find((other) => other.name === name)
  if (found) return found
  const known = animations.map((other) => other.name)
  throw noSuch('sheet', 'animation', name, known)
}
