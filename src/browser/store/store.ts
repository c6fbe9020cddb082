// One tab's way to the versions: in the database, in the journal, or, until one of those has them, in its own memory.

import type { Database } from './database.js'
import type { Journal } from './journal.js'
import { isSameVersion, replaces, versionCodec, type Version } from './versions.js'

/** How tabs tell each other of their writes. A `BroadcastChannel` fits. */
interface Channel {
  postMessage(version: Version): void
  addEventListener(type: 'message', listener: (event: { readonly data: unknown }) => void): void
}

/** Versions by key. Without the database there may be others, which is what `isComplete` says. */
type Found = { readonly byKey: ReadonlyMap<string, readonly Version[]>; readonly isComplete: boolean }

/** The storage key for a path. */
export const keyOf = (path: readonly string[]): string => ['sheen', ...path].map(encodeURIComponent).join('/')

/** A removal is remembered this long, in case a tab still holds what it replaced. */
const removalMilliseconds = 24 * 60 * 60 * 1000

export class Store {
  readonly #database: Database
  readonly #journal: Journal
  readonly #channel: Channel
  /** The latest version of each writer, here or in another tab, that is not yet known to be in the database. */
  readonly #memory = new Map<string, Version>()
  /** Those of this tab's own that the journal has no room for either. */
  readonly #atRisk = new Set<Version>()
  readonly #watchers = new Set<(key: string) => void>()

  constructor(database: Database, journal: Journal, channel: Channel) {
    this.#database = database
    this.#journal = journal
    this.#channel = channel
    channel.addEventListener('message', ({ data }) => versionCodec.is(data) && this.#remember(data))
    // Reading finishes the writes that closed pages left, which would otherwise fill the journal.
    for (const key of journal.keys()) void this.read(key)
  }

  /** Every version of one key, or of all the keys that start with it if it ends in a slash. */
  async read(key: string): Promise<Found> {
    const last = key.endsWith('/') ? `${key}\uffff` : key
    const remembered = (): Version[] => [...this.#memory.values()].filter((one) => key <= one.key && one.key <= last)
    // A version leaves these only once it is in the database, so looking here first cannot miss it.
    const early = remembered()
    const noted = this.#journal.read(key, last)
    const stored = await this.#database.read(key, last).catch(() => undefined)
    const byKey = new Map<string, Version[]>()
    for (const version of [...(stored ?? []), ...noted, ...early, ...remembered()]) {
      const known = byKey.get(version.key) ?? []
      if (!known.some((other) => isSameVersion(other, version))) byKey.set(version.key, [...known, version])
    }
    const places = { database: new Set(stored), journal: new Set(noted) }
    for (const versions of byKey.values()) this.#tidy(versions, places)
    return { byKey, isComplete: stored !== undefined }
  }

  /** The keys in the database that start with a prefix, for values too large to read all at once. */
  keysUnder(prefix: string): Promise<readonly string[]> {
    return this.#database.keys(prefix, `${prefix}\uffff`).catch(() => [])
  }

  /** Adds a version. This tab and the others have it at once; the promise says whether it will outlast them. */
  async write(version: Version): Promise<boolean> {
    const isNoted = this.#journal.add(version)
    const earlier = this.#memory.get(version.writer)
    if (earlier && isNoted) this.#journal.remove(earlier)
    for (const old of this.#atRisk) if (replaces(version, old)) this.#atRisk.delete(old)
    if (!isNoted) this.#atRisk.add(version)
    this.#channel.postMessage(version)
    this.#remember(version)
    return (await this.#commit(version)) || isNoted
  }

  /** Whether closing this tab now would lose something under a key. */
  isAtRisk(key: string): boolean {
    return [...this.#atRisk].some((version) => version.key.startsWith(key))
  }

  /** Tells a watcher the key of each write, in any tab, until the function that this returns is called. */
  watch(watcher: (key: string) => void): () => void {
    this.#watchers.add(watcher)
    return () => this.#watchers.delete(watcher)
  }

  #remember(version: Version): void {
    this.#memory.set(version.writer, version)
    for (const watcher of this.#watchers) watcher(version.key)
  }

  async #commit(version: Version): Promise<boolean> {
    try {
      await this.#database.add(version)
    } catch {
      return false
    }
    this.#forget(version)
    return true
  }

  /** Drops the copies of a version that the database has, or has no need of. */
  #forget(version: Version): void {
    this.#journal.remove(version)
    const remembered = this.#memory.get(version.writer)
    if (!remembered || !isSameVersion(remembered, version)) return
    this.#memory.delete(version.writer)
    this.#atRisk.delete(remembered)
  }

  /** Moves into the database what a closed tab or format 1 left outside it, and drops what has been replaced. */
  #tidy(versions: readonly Version[], { database, journal }: Record<'database' | 'journal', Set<Version>>): void {
    const lasting = versions.filter((version) => database.has(version) || journal.has(version))
    for (const version of versions) {
      const isReplaced = lasting.some((other) => replaces(other, version))
      const isOldRemoval =
        versions.length === 1 && version.text === null && version.date < Date.now() - removalMilliseconds
      const isStored = database.has(version)
      if (isStored && (isReplaced || isOldRemoval)) this.#database.remove(version).catch(() => undefined)
      if (isStored || isReplaced) this.#forget(version)
      else void this.#commit(version)
    }
  }
}
