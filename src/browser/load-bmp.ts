import * as E from 'fp-ts/lib/Either.js'
import { bitmapOfBMP } from '../core/decode/bmp.js'
import type { Picture } from '../core/picture/picture.js'

async function readBytes(path: string): Promise<Uint8Array> {
  // Asking Node for its module this way keeps bundlers from looking for it.
  const files = /^(https?|data|blob):/.test(path) ? undefined : globalThis.process?.getBuiltinModule?.('node:fs')
  if (files) return files.readFileSync(path.startsWith('file:') ? new URL(path) : path)
  const response = await fetch(path)
  if (!response.ok) throw new Error(response.statusText)
  return new Uint8Array(await response.arrayBuffer())
}

/** Loads a BMP file as a picture: from an address in a page, from a path in Node. It rejects with a sentence. */
export async function loadBMP(path: string): Promise<Picture> {
  const bytes = await readBytes(path).catch(() =>
    Promise.reject(new Error(`${path} could not be loaded; check that it is there.`)),
  )
  const picture = bitmapOfBMP(bytes)
  if (E.isLeft(picture)) throw new Error(`${path}: ${picture.left}`)
  return picture.right
}
