// Images, sounds, fonts and maps in the store. Each is kept once, under the hash of its bytes, so that neither typing
// nor a copy nor an earlier version writes it again.

import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex } from '@noble/hashes/utils.js'
import { strToU8 } from 'fflate'
import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { Slot } from '../../../browser/store/slot.js'
import { keyOf, type Store } from '../../../browser/store/store.js'
import { codecOf } from '../../../core/decode/decode.js'
import { textOfBytes } from '../../../core/decode/text.js'
import type { Source } from '../../../course/lesson.js'
import { maxCodeLength } from '../../../course/work.js'
import { fromBase64, toBase64 } from '../../../core/decode/bytes.js'
import { maxFileBytes } from '../limits.js'
import { assetsIn, withinLimits, type Asset, type Contents } from './contents.js'
import { entry, isMedia, kindOf } from './paths.js'

/** A codec for one file's bytes, as text that `fromBase64` will take. */
export const base64Codec: t.Type<string> = codecOf(
  `base64 for at most ${maxFileBytes / 1e6} MB`,
  (data): data is string =>
    typeof data === 'string' &&
    data.length <= Math.ceil(maxFileBytes / 3) * 4 &&
    data.length % 4 === 0 &&
    !/[^A-Za-z0-9+/]/.test(data.replace(/==?$/, '')),
)

const assetSlot = (store: Store, hash: string): Slot<{ base64: string }> =>
  new Slot(store, ['asset', hash], { subject: 'A file', codec: t.type({ base64: base64Codec }), includes: () => true })

/** The bytes of a project's assets, as far as this tab has needed them. */
export class AssetCache {
  readonly #store: Store
  readonly #bytes = new Map<string, Uint8Array>()
  readonly #texts = new WeakMap<Uint8Array, string>()

  constructor(store: Store) {
    this.#store = store
  }

  bytesOf({ hash }: Asset): Uint8Array | undefined {
    return this.#bytes.get(hash)
  }

  /** Takes in some bytes, without storing them yet. */
  add(bytes: Uint8Array): Asset {
    const hash = bytesToHex(sha256(bytes))
    if (!this.#bytes.has(hash)) this.#bytes.set(hash, bytes)
    return { hash, size: bytes.length }
  }

  /** A file as a project holds it. Code, and data that the editor can show, stay text. */
  fileOf(path: string, data: string | Uint8Array): string | Asset {
    const kind = kindOf(path)
    const isEditable = kind === 'code' || (kind === 'data' && data.length <= maxCodeLength)
    if (!isEditable) return this.add(typeof data === 'string' ? strToU8(data) : data)
    return (typeof data === 'string' ? data : textOfBytes(data)).replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')
  }

  /** A program as a project's contents. */
  contentsOf({ files, assets }: Omit<Source, 'entry'>): E.Either<string, Contents> {
    if (files[entry] === undefined) return E.left(`A project needs a file called ${entry}; add one.`)
    const all = Object.entries<string | Uint8Array>({ ...assets, ...files })
    return withinLimits(Object.fromEntries(all.map(([path, data]) => [path, this.fileOf(path, data)])))
  }

  /** A project as a program. It lacks any asset that has not been loaded. */
  sourceOf(contents: Contents): Source {
    const files: Record<string, string> = {}
    const assets: Record<string, Uint8Array> = {}
    for (const [path, file] of Object.entries(contents)) {
      const data = typeof file === 'string' ? file : this.bytesOf(file)
      if (typeof data === 'string') files[path] = data
      else if (data && isMedia(path)) assets[path] = data
      else if (data) files[path] = this.#textOf(data)
    }
    return { entry, files, assets }
  }

  /** Fetches from the store those of a project's assets that are not here yet, and says whether it found any. */
  async load(contents: Contents): Promise<boolean> {
    const before = this.#bytes.size
    for (const { hash } of assetsIn(contents).filter((asset) => !this.bytesOf(asset))) {
      const { kept } = await assetSlot(this.#store, hash).open()
      if (kept && !this.#bytes.has(hash)) this.#bytes.set(hash, fromBase64(kept.value.base64))
    }
    return this.#bytes.size > before
  }

  /** Stores a project's assets, and says whether that worked. Do it before the project is written. */
  async store(contents: Contents): Promise<boolean> {
    let isKept = true
    for (const hash of new Set(assetsIn(contents).map((asset) => asset.hash))) {
      const bytes = this.#bytes.get(hash)
      // One that is there already is written again, as its new date holds off `removeUnusedAssets`.
      if (bytes && !(await (await assetSlot(this.#store, hash).open()).write({ base64: toBase64(bytes) })))
        isKept = false
    }
    return isKept
  }

  /** Whether closing this tab would lose one of a project's assets. */
  isAtRisk(contents: Contents): boolean {
    return assetsIn(contents).some(({ hash }) => this.#store.isAtRisk(keyOf(['asset', hash])))
  }

  #textOf(bytes: Uint8Array): string {
    const text = this.#texts.get(bytes) ?? textOfBytes(bytes)
    this.#texts.set(bytes, text)
    return text
  }
}

/** An asset is stored a moment before the project that has it, perhaps by another tab, so a new one is left alone. */
const newMilliseconds = 60_000

/** Frees the assets that nothing has any more. It looks for hashes in plain text, so even an unreadable project counts. */
export async function removeUnusedAssets(store: Store): Promise<void> {
  const before = Date.now() - newMilliseconds
  const used = new Set<string>()
  for (const holder of ['project', 'history']) {
    const { byKey, isComplete } = await store.read(`${keyOf([holder])}/`)
    if (!isComplete) return
    for (const { text } of [...byKey.values()].flat())
      for (const [hash] of text?.matchAll(/(?<="hash":")[0-9a-f]{64}/g) ?? []) used.add(hash)
  }
  const prefix = `${keyOf(['asset'])}/`
  for (const hash of (await store.keysUnder(prefix)).map((key) => key.slice(prefix.length))) {
    if (used.has(hash) || hash.includes('/')) continue
    const slot = await assetSlot(store, hash).open()
    if (slot.kept && slot.kept.version.date < before) await slot.clear()
  }
}
