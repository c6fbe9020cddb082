// The JSON that Aseprite and TexturePacker save beside a sheet.

import * as t from 'io-ts'
import { wholeNumber } from 'sheen'
import { decodeOrThrow } from './sheet.js'

function codecs() {
  const point = t.type({ x: t.number, y: t.number })
  const size = t.type({ w: wholeNumber(0, 65_536), h: wholeNumber(0, 65_536) })
  const frame = t.intersection([
    t.type({ frame: t.intersection([point, size]) }),
    t.partial({
      filename: t.string,
      rotated: t.boolean,
      spriteSourceSize: point,
      sourceSize: size,
      pivot: point,
      anchor: point,
      duration: t.number,
    }),
  ])
  const tag = t.intersection([
    t.type({ name: t.string, from: wholeNumber(0, 1e6), to: wholeNumber(0, 1e6) }),
    t.partial({
      direction: t.keyof({ forward: null, reverse: null, pingpong: null, pingpong_reverse: null }),
      repeat: t.union([t.string, t.number]),
    }),
  ])
  const file = t.partial({
    textures: t.array(t.UnknownRecord),
    animations: t.record(t.string, t.array(t.string)),
    meta: t.partial({ frameTags: t.array(tag) }),
  })
  return { frame, tag, file }
}

type Codecs = ReturnType<typeof codecs>
export type PackedFrame = t.TypeOf<Codecs['frame']>
export type Tag = t.TypeOf<Codecs['tag']>

type PackedFile = {
  /** The frames of each image that the file describes. */
  readonly pages: readonly (readonly PackedFrame[])[]
  readonly tags: readonly Tag[]
  readonly animations: { readonly [name: string]: readonly string[] }
}

const subject = "The sheet's JSON"

/** Reads one file's data. Its frames may be a list, or a hash by name. */
export function decodePacked(data: unknown): PackedFile {
  if (typeof data === 'string')
    throw new Error(`${subject} is text; give its data first, as \`import data from './sheet.json'\` gives it.`)
  const { file, frame } = codecs()
  const { textures, animations = {}, meta } = decodeOrThrow(file, subject, data)
  const pages = (textures ?? [data as { readonly frames?: unknown }]).map(({ frames }) => {
    if (typeof frames !== 'object' || frames === null || Object.keys(frames).length === 0)
      throw new Error(`${subject} has no frames; export it as JSON, hash or array, from Aseprite or TexturePacker.`)
    return Object.entries(frames).map(([key, value]) => ({
      filename: key,
      ...decodeOrThrow(frame, `Frame ${JSON.stringify(key)} of the sheet`, value),
    }))
  })
  return { pages, tags: meta?.frameTags ?? [], animations }
}
