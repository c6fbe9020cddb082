// One address that carries a program, its seed and its inputs.

import * as E from 'fp-ts/lib/Either.js'
import * as R from 'fp-ts/lib/ReadonlyRecord.js'
import * as t from 'io-ts'
import { decode } from 'sheen'
import type { Assets, Files } from '../../course/lesson.js'
import { codeCodec } from '../../course/work.js'
import type { Recording } from '../../timeline/recording.js'
import { fromBase64, toBase64 } from '../../core/decode/bytes.js'
import { maxLinkLength, pack, unpack } from '../player/packing.js'
import { maxFiles } from './limits.js'
import { base64Codec } from './projects/assets.js'
import { readInputs } from './stand-in.js'

/** `code` is main.ts, and `files` has the other texts. `missing` names the files that the link had no room for. */
export type Shared = {
  readonly code: string
  readonly inputs?: Recording
  readonly name?: string
  readonly files?: Files
  readonly assets?: Assets
  readonly missing?: readonly string[]
}

const linkCodec = t.intersection([
  t.type({ code: codeCodec, inputs: t.unknown }),
  t.partial({
    name: t.string,
    files: t.record(t.string, t.string),
    assets: t.record(t.string, base64Codec),
    missing: t.array(t.string),
  }),
])

/** The value of an address's `share` setting. It begins with its format number. */
export const writeLink = ({ inputs, assets, ...texts }: Shared): string =>
  pack({ ...texts, ...(assets && { assets: R.map(toBase64)(assets) }), inputs: inputs ?? null })

/** What a link carries, given the value of its `share` setting. */
export function readLink(packed: string): E.Either<string, Shared> {
  const found = E.flatMap(unpack('The link', packed), (json) => decode(linkCodec, 'The link', json))
  if (E.isLeft(found)) return found
  const { code, inputs, name, files, assets, missing } = found.right
  if (Object.keys({ ...files, ...assets }).length > maxFiles)
    return E.left(`The link has more than the limit of ${maxFiles} files; ask for a smaller project.`)
  const shared = { code, name, files, assets: assets && R.map(fromBase64)(assets), missing }
  return inputs
    ? E.map((recording: Recording) => ({ ...shared, inputs: recording }))(readInputs(inputs))
    : E.right(shared)
}

/** Bytes beyond this could fit in a link only if they were nearly all alike, so they are not tried. */
const hopelessBytes = 500_000
const maxMisses = 5

/**
 * A link with as much as there is room for: all of the code, then the other files from the smallest up, then the
 * inputs. It also gives what it carries. There is none if the code alone is too long.
 */
export function fitLink(
  address: string,
  whole: Shared,
): { readonly link: string; readonly carried: Shared } | undefined {
  const linkOf = (shared: Shared): string => `${address}?share=${writeLink(shared)}`
  const fits = (shared: Shared): boolean => linkOf(shared).length <= maxLinkLength
  const { inputs, files, assets, ...rest } = whole
  const optional = Object.entries<string | Uint8Array>({ ...files, ...assets })
    .filter(([path]) => !path.endsWith('.ts'))
    .sort(([, a], [, b]) => a.length - b.length)

  function leavingOut(missing: readonly string[]): Shared {
    const kept = <A>(all: { readonly [path: string]: A }): Record<string, A> =>
      Object.fromEntries(Object.entries(all).filter(([path]) => !missing.includes(path)))
    return {
      ...rest,
      ...(files && { files: kept(files) }),
      ...(assets && { assets: kept(assets) }),
      ...(missing.length > 0 && { missing }),
    }
  }

  let missing = optional.map(([path]) => path)
  if (!fits(leavingOut(missing))) return undefined
  let misses = 0
  for (const [path, { length }] of optional) {
    if (length > hopelessBytes || misses === maxMisses) break
    const fewer = missing.filter((other) => other !== path)
    if (fits(leavingOut(fewer))) missing = fewer
    else misses++
  }
  const withInputs = { ...leavingOut(missing), inputs }
  const carried = fits(withInputs) ? withInputs : leavingOut(missing)
  return { link: linkOf(carried), carried }
}
