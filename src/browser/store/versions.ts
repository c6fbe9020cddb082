// The store's one rule: a write never destroys something that its writer had not seen. So a write overwrites nothing.
// It adds a version that names the versions it replaces, and whatever nobody has replaced is current.

import * as t from 'io-ts'
import { wholeNumber } from '../../core/decode/decode.js'

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER)
const latestDate = 8.64e15

/** A codec for a date, in milliseconds since 1970. */
export const dateCodec: t.Type<number> = wholeNumber(0, latestDate)

export const versionCodec = t.type({
  format: t.literal(2),
  key: t.string,
  /** Whoever wrote it, and how many versions they had written by then. Each replaces that writer's earlier ones. */
  writer: t.string,
  count,
  /** For other writers, the count up to which their versions had been seen. */
  replaces: t.record(t.string, count),
  /** When the person last changed it. */
  date: dateCodec,
  /** The value as JSON, or null if it was removed. */
  text: t.union([t.string, t.null]),
})

/** One value that a key has had. */
export type Version = Readonly<t.TypeOf<typeof versionCodec>>

export const isSameVersion = (a: Version, b: Version): boolean =>
  a.key === b.key && a.writer === b.writer && a.count === b.count

/** Whether one version was written by someone who had seen another. */
export function replaces(newer: Version, older: Version): boolean {
  if (newer.key !== older.key) return false
  return newer.writer === older.writer ? newer.count > older.count : older.count <= (newer.replaces[older.writer] ?? -1)
}

/** The versions of one key that nothing replaces, newest first. There is more than one where writers have diverged. */
export const currentOf = (versions: readonly Version[]): readonly Version[] =>
  versions
    .filter((version) => !versions.some((other) => replaces(other, version)))
    .sort((a, b) => b.date - a.date || a.writer.localeCompare(b.writer))

/** What a writer replaces once it has also seen a version. Writers of whom nothing is `stored` any more are dropped. */
export function afterSeeing(
  version: Version,
  seen: Version['replaces'],
  stored: readonly Version[],
): Version['replaces'] {
  const counts = { ...seen }
  for (const [writer, upTo] of Object.entries({ ...version.replaces, [version.writer]: version.count }))
    if (stored.some((other) => other.writer === writer)) counts[writer] = Math.max(upTo, counts[writer] ?? 0)
  return counts
}
