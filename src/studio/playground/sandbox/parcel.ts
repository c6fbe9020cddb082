// A program on its way into a sandbox. Each asset is made a `Blob` once, and after that only a handle to it is sent.

import type { Source } from '../../../course/lesson.js'
import { fileAt } from '../../../course/paths.js'

/** An asset, with a number that stays the same for as long as its bytes do. */
type PackedAsset = { readonly id: number; readonly blob: Blob }

export type Parcel = Omit<Source, 'assets'> & { readonly assets: { readonly [path: string]: PackedAsset } }

const packed = new WeakMap<Uint8Array, PackedAsset>()
const addresses = new WeakMap<Uint8Array, string>()
const unusedAddresses = new FinalizationRegistry(URL.revokeObjectURL)
let assetsPacked = 0

function packAsset(bytes: Uint8Array): PackedAsset {
  if (!packed.has(bytes)) packed.set(bytes, { id: ++assetsPacked, blob: new Blob([bytes as BlobPart]) })
  return packed.get(bytes)!
}

export const parcelOf = ({ files, entry, given, assets = {} }: Source): Parcel => ({
  files,
  entry,
  given,
  assets: Object.fromEntries(Object.entries(assets).map(([path, bytes]) => [path, packAsset(bytes)])),
})

/** Where the page itself can read one of a program's assets, with no network. Nothing else has such an address. */
export function localAddressOf(source: Source, address: string): string | undefined {
  const bytes = source.assets?.[fileAt({ ...source, files: {} }, address) ?? '']
  if (!bytes) return undefined
  if (!addresses.has(bytes)) {
    addresses.set(bytes, URL.createObjectURL(packAsset(bytes).blob))
    unusedAddresses.register(bytes, addresses.get(bytes)!)
  }
  return addresses.get(bytes)
}
