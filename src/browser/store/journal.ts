// The versions in localStorage. A write to the database takes a moment, which a closing page may not have, so each is
// first noted here, where writing is immediate. What format 1 stored is here too, and is read as one more version.

import * as O from 'fp-ts/lib/Option.js'
import { versionCodec, type Version } from './versions.js'

/** None of these throws: where the storage is full or blocked, they do what they can. */
export interface Journal {
  /** The versions of every key from `first` to `last`. */
  read(first: string, last: string): readonly Version[]
  /** The keys that have versions noted. */
  keys(): readonly string[]
  /** Says whether there was room. */
  add(version: Version): boolean
  remove(version: Version): void
}

const prefix = 'sheen/journal/'
const nameOf = ({ writer, count }: Version): string => `${prefix}${writer}/${count}`
const attempt = <A>(action: () => A): A | undefined => O.toUndefined(O.tryCatch(action))

/** The journal in some storage. Even to reach that may throw. */
export function openJournal(storage: () => Storage): Journal {
  function versionAt(name: string): Version | undefined {
    const text = storage().getItem(name)
    if (text === null) return undefined
    if (!name.startsWith(prefix)) return fromFormat1(name, text)
    const data: unknown = JSON.parse(text)
    return versionCodec.is(data) ? data : undefined
  }

  const versionsWhere = (isWanted: (name: string) => boolean): readonly Version[] =>
    (attempt(() => Object.keys(storage())) ?? [])
      .filter(isWanted)
      .flatMap((name) => attempt(() => versionAt(name)) ?? [])
  const isNote = (name: string): boolean => name.startsWith(prefix)

  return {
    read(first, last) {
      const isWanted = (key: string): boolean => first <= key && key <= last
      return versionsWhere((name) => isNote(name) || isWanted(name)).filter(({ key }) => isWanted(key))
    },
    keys: () => [...new Set(versionsWhere(isNote).map(({ key }) => key))],
    add: (version) => O.isSome(O.tryCatch(() => storage().setItem(nameOf(version), JSON.stringify(version)))),
    remove: (version) => attempt(() => storage().removeItem(nameOf(version))),
  }
}

/**
 * Format 1 kept each value under its own key. It is left there, since an older Sheen on this site may still use it.
 * Its writer is named after its text, so that a change which that Sheen makes is a version that nobody has seen.
 */
function fromFormat1(key: string, text: string): Version {
  let hash = 0
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 16_777_619) >>> 0
  return { format: 2, key, writer: `format-1-${text.length}-${hash}`, count: 0, replaces: {}, date: 0, text }
}
