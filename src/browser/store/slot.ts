import * as E from 'fp-ts/lib/Either.js'
import type * as t from 'io-ts'
import { createQueue } from '../../runtime/queue.js'
import { cannotKeep, keptAside, textOf, valueIn } from './contents.js'
import { keyOf, type Store } from './store.js'
import { afterSeeing, currentOf, isSameVersion, replaces, type Version } from './versions.js'

/** One kind of stored thing. */
type Kind<A> = {
  /** How a sentence about it begins, such as `Your draft`. */
  readonly subject: string
  readonly codec: t.Decoder<unknown, A>
  /** Whether a value, or even none, leaves nothing of another that is worth keeping. Equal values always do. */
  includes?(mine: A | undefined, other: A): boolean
}

/** A value, and the version that holds it. */
export type Kept<A> = { readonly value: A; readonly version: Version }

/** `replaced`: the slot now has another value, which its holder must show. `changed`: anything else is different. */
export type SlotNews = 'replaced' | 'changed'

/** Every version of a key, and what the current ones hold. */
type Reading<A> = {
  readonly stored: readonly Version[]
  readonly current: Kept<A>[]
  readonly unreadable: { readonly version: Version; readonly reason: string }[]
}

const newWriter = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-')

/**
 * One holder's place in the store, such as an editor's for its draft. It knows which versions its holder has been
 * given, and its writes replace only those. While it is watched, it follows what other tabs make of its value.
 */
export class Slot<A extends object> {
  /** The versions that have diverged from this one, newest first. */
  others: readonly Kept<A>[] = []
  /** What last went wrong, in a sentence. */
  problem: string | undefined
  /** Whether the holder cannot take another value just now. Once it can, it calls `refresh`. */
  isBusy: () => boolean = () => false
  readonly #store: Store
  readonly #key: string
  readonly #kind: Kind<A>
  readonly #watchers = new Set<(news: SlotNews) => void>()
  readonly #inTurn = createQueue()
  #dueRefresh: Promise<void> | undefined
  /** What the holder has. A slot that was neither opened nor written has nothing, and follows nobody. */
  #mine: Kept<A> | 'empty' | undefined
  #next = { writer: newWriter(), count: 1, replaces: {} as Version['replaces'] }

  constructor(store: Store, path: readonly string[], kind: Kind<A>) {
    this.#store = store
    this.#key = keyOf(path)
    this.#kind = kind
  }

  /** The value last given to the holder, or written by it. */
  get kept(): Kept<A> | undefined {
    return this.#mine === 'empty' ? undefined : this.#mine
  }

  /** Takes the newest value. What cannot be read is set aside. */
  async open(): Promise<this> {
    const { stored, current, unreadable } = await this.#read()
    this.problem = undefined
    for (const { version, reason } of unreadable) await this.setAside({ version }, reason)
    this.#take(current[0], stored)
    this.#compare(current, stored)
    return this
  }

  /** Looks at what other tabs have written, and follows them or lists them among the `others`. */
  refresh(): Promise<void> {
    this.#dueRefresh ??= this.#inTurn(() => this.#refreshNow())
    return this.#dueRefresh
  }

  async #refreshNow(): Promise<void> {
    this.#dueRefresh = undefined
    const before = this.#mine
    const { stored, current } = await this.#read()
    // A write made meanwhile has asked for a refresh of its own.
    if (before !== this.#mine) return
    const mine = this.kept?.version
    const isBehind = !mine || !current.some(({ version }) => isSameVersion(version, mine))
    const next = current.find(({ version }) => mine && replaces(version, mine)) ?? current[0]
    const follows = before !== undefined && isBehind && next !== undefined
    if (follows && this.isBusy()) return
    if (follows) this.#take(next, stored)
    this.#compare(current, stored)
    this.#tell(follows ? 'replaced' : 'changed')
  }

  /** Stores a value, and says whether that worked. `date` is when the person last changed it. */
  async write(value: A, date = Date.now()): Promise<boolean> {
    const version = this.#nextVersion(textOf(value), date)
    this.#mine = { value, version }
    const isKept = await this.#store.write(version)
    this.problem = isKept ? undefined : cannotKeep(this.#kind.subject)
    this.#tell('changed')
    return isKept
  }

  /** Gives the holder one of the other versions. Its own then becomes one of the others. */
  async switchTo(other: Kept<A>): Promise<void> {
    const { stored } = await this.#read()
    this.#take(other, stored)
    this.#tell('replaced')
    // Written again, it is the one that opens next time.
    await this.write(other.value)
  }

  /** Gives back a value that the holder cannot show. The slot is then as if it had never been opened. */
  letGo(): void {
    this.#take(undefined, [])
    this.#mine = undefined
  }

  /** Removes a version, and no other. */
  async remove({ version }: Pick<Kept<A>, 'version'>): Promise<void> {
    const seen = { ...version.replaces, [version.writer]: version.count }
    await this.#store.write({ ...version, writer: newWriter(), count: 1, replaces: seen, date: Date.now(), text: null })
  }

  /** Removes the holder's value, and any that it includes. The `others` stay. */
  async clear(): Promise<void> {
    const removal = this.#nextVersion(null, Date.now())
    this.#mine = 'empty'
    await this.#store.write(removal)
  }

  /** Moves a version that cannot be used to a key of its own, and makes the reason the slot's problem. */
  async setAside({ version }: Pick<Kept<A>, 'version'>, reason: string): Promise<void> {
    if (this.kept?.version === version) this.#take(undefined, [])
    const key = `${this.#key}/unreadable-${version.writer}`
    this.problem = keptAside(this.#kind.subject, reason, key)
    const isCopied = await this.#store.write({ ...version, key, writer: newWriter(), replaces: {} })
    if (isCopied) await this.remove({ version })
  }

  /** Tells a watcher of each change, until the function that this returns is called. */
  watch(watcher: (news: SlotNews) => void): () => void {
    const stop = this.#store.watch((key) => key === this.#key && this.refresh())
    this.#watchers.add(watcher)
    void this.refresh()
    return () => {
      stop()
      this.#watchers.delete(watcher)
    }
  }

  async #read(): Promise<Reading<A>> {
    const { byKey } = await this.#store.read(this.#key)
    const reading: Reading<A> = { stored: byKey.get(this.#key) ?? [], current: [], unreadable: [] }
    for (const version of currentOf(reading.stored)) {
      if (version.text === null) continue
      const value = valueIn(this.#kind.codec, version.text)
      if (E.isRight(value)) reading.current.push({ value: value.right, version })
      else reading.unreadable.push({ version, reason: value.left })
    }
    return reading
  }

  /** Begins again from a version, as a new writer, whose writes will not replace this one's earlier ones unseen. */
  #take(kept: Kept<A> | undefined, stored: readonly Version[]): void {
    this.#mine = kept ?? 'empty'
    this.#next = { writer: newWriter(), count: 1, replaces: kept ? afterSeeing(kept.version, {}, stored) : {} }
  }

  /** Lists the current values that hold something which this one lacks. The next write may replace the rest. */
  #compare(current: readonly Kept<A>[], stored: readonly Version[]): void {
    const mine = this.kept
    const isIncluded = ({ value, version }: Kept<A>): boolean =>
      version.text === mine?.version.text || this.#kind.includes?.(mine?.value, value) === true
    this.others = current.filter((other) => !isIncluded(other))
    for (const version of currentOf(stored)) {
      const isNothingToKeep =
        version.text === null || current.some((kept) => kept.version === version && !this.others.includes(kept))
      if (isNothingToKeep) this.#next.replaces = afterSeeing(version, this.#next.replaces, stored)
    }
  }

  #nextVersion(text: string | null, date: number): Version {
    const version: Version = { format: 2, key: this.#key, ...this.#next, date, text }
    this.#next.count += 1
    return version
  }

  #tell(news: SlotNews): void {
    for (const watcher of this.#watchers) watcher(news)
  }
}

/** The last parts of the paths that lie directly under a path and have a value. */
export async function namesUnder(
  store: Store,
  path: readonly string[],
): Promise<{ readonly names: readonly string[]; readonly isComplete: boolean }> {
  const prefix = `${keyOf(path)}/`
  const { byKey, isComplete } = await store.read(prefix)
  const names = [...byKey]
    .filter(
      ([key, versions]) => !key.includes('/', prefix.length) && currentOf(versions).some(({ text }) => text !== null),
    )
    .map(([key]) => decodeURIComponent(key.slice(prefix.length)))
  return { names, isComplete }
}
