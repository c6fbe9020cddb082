import * as E from 'fp-ts/lib/Either.js'
import { cannotKeep } from '../../../browser/store/contents.js'
import type { Slot, SlotNews } from '../../../browser/store/slot.js'
import type { Store } from '../../../browser/store/store.js'
import type { Version } from '../../../browser/store/versions.js'
import type { Source } from '../../../course/lesson.js'
import type { Editable } from '../editable.js'
import { AssetCache } from './assets.js'
import { differences, withinLimits, type Contents } from './contents.js'
import { keepSnapshot } from './history.js'
import { inOrder } from './paths.js'
import { newId, projectSlot, tidyName, type Project } from './stored-projects.js'

/** While a student types, a version is kept this often, and before an edit that removes this many characters. */
const snapshotMilliseconds = 5 * 60 * 1000
const largeRemoval = 400

/** A project that is being worked on. One that was not opened from the store is put there by its first change. */
export class OpenProject implements Editable {
  readonly store: Store
  readonly id: string
  readonly slot: Slot<Project>
  readonly assets: AssetCache
  project: Project
  source: Source
  readonly #watchers = new Set<(news: SlotNews) => void>()
  #stopFollowing: (() => void) | undefined
  #lastSnapshot: { readonly of: Version; readonly date: number } | undefined

  private constructor(store: Store, id: string, slot: Slot<Project>, assets: AssetCache, project: Project) {
    this.store = store
    this.id = id
    this.slot = slot
    this.assets = assets
    this.project = project
    this.source = assets.sourceOf(project.files)
  }

  /** A stored project, or why there is none. */
  static async open(store: Store, id: string): Promise<E.Either<string | undefined, OpenProject>> {
    const slot = await projectSlot(store, id).open()
    if (!slot.kept) return E.left(slot.problem)
    const assets = new AssetCache(store)
    await assets.load(slot.kept.value.files)
    return E.right(new OpenProject(store, id, slot, assets, slot.kept.value))
  }

  static begin(store: Store, name: string, source: Source): E.Either<string, OpenProject> {
    const [id, assets] = [newId(), new AssetCache(store)]
    const opened = (files: Contents): OpenProject =>
      new OpenProject(store, id, projectSlot(store, id), assets, { name: tidyName(name), files })
    return E.map(opened)(assets.contentsOf(source))
  }

  get paths(): readonly string[] {
    return inOrder(Object.keys(this.project.files))
  }

  get isStored(): boolean {
    return this.slot.kept !== undefined
  }

  /** Why some of the project is in this tab alone, if it is. */
  get problem(): string | undefined {
    return this.slot.problem ?? (this.assets.isAtRisk(this.project.files) ? cannotKeep('An uploaded file') : undefined)
  }

  accessTo(path: string): 'editable' | 'previewed' {
    return typeof this.project.files[path] === 'string' ? 'editable' : 'previewed'
  }

  edit(path: string, code: string): void {
    const { name, files } = this.project
    const isLarge = String(files[path]).length - code.length > largeRemoval
    if (isLarge) this.#keepBefore(`Before a large change to ${path}`)
    else if (Date.now() - (this.#lastSnapshot?.date ?? 0) > snapshotMilliseconds) this.#keepBefore('')
    this.#write({ name, files: { ...files, [path]: code } })
  }

  /** Changes the files, and keeps a version with a note such as `Before deleting a.ts`. It gives why not, if it cannot. */
  change(note: string, files: Contents): string | undefined {
    const checked = withinLimits(files)
    if (E.isLeft(checked)) return checked.left
    if (differences(files, this.project.files).length === 0) return undefined
    if (!this.isStored) this.save()
    this.#keepBefore(note)
    this.#write({ name: this.project.name, files })
    this.#tell('replaced')
    void this.#loadAssets()
    return undefined
  }

  /** Stores the project as it is, or under a new name. A deleted one comes back. */
  save(name: string = this.project.name): void {
    this.#write({ name: tidyName(name), files: this.project.files })
  }

  /** Keeps the files as they are now, for as long as the project lasts. It says whether that worked. */
  keepVersion(name: string): Promise<boolean> {
    if (!this.isStored) this.save()
    const snapshot = { files: this.project.files, note: tidyName(name), isNamed: true }
    return keepSnapshot(this.store, this.id, this.slot.kept!.version, snapshot)
  }

  watch(watcher: (news: SlotNews) => void): () => void {
    this.#watchers.add(watcher)
    this.#stopFollowing ??= this.slot.watch((news) => {
      if (news === 'replaced') {
        this.#take(this.slot.kept!.value)
        void this.#loadAssets()
      }
      this.#tell(news)
    })
    return () => {
      this.#watchers.delete(watcher)
      if (this.#watchers.size > 0) return
      this.#stopFollowing?.()
      this.#stopFollowing = undefined
    }
  }

  #keepBefore(note: string): void {
    const { kept } = this.slot
    if (!kept || kept.version === this.#lastSnapshot?.of) return
    this.#lastSnapshot = { of: kept.version, date: Date.now() }
    void keepSnapshot(this.store, this.id, kept.version, { files: kept.value.files, note, isNamed: false })
  }

  #write(project: Project): void {
    // Another tab may have freed a deleted project's assets.
    const needsAssets = !this.isStored || this.project.deleted !== undefined
    if (needsAssets) void this.assets.store(project.files).then(() => this.#tell('changed'))
    this.#take(project)
    void this.slot.write(project)
    this.#tell('changed')
  }

  #take(project: Project): void {
    if (project.files !== this.project.files) this.source = this.assets.sourceOf(project.files)
    this.project = project
  }

  async #loadAssets(): Promise<void> {
    if (!(await this.assets.load(this.project.files))) return
    this.source = this.assets.sourceOf(this.project.files)
    this.#tell('replaced')
  }

  #tell(news: SlotNews): void {
    for (const watcher of this.#watchers) watcher(news)
  }
}
