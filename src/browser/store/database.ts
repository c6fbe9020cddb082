import { openDB, type IDBPDatabase } from 'idb'
import { versionCodec, type Version } from './versions.js'

/** Where versions are kept for good. Each method rejects if the storage is full or blocked. */
export interface Database {
  /** The versions of every key from `first` to `last`. */
  read(first: string, last: string): Promise<readonly Version[]>
  /** The keys from `first` to `last` that have versions, found without reading those. */
  keys(first: string, last: string): Promise<readonly string[]>
  /** Adds a version and drops those that it replaces, all or nothing. */
  add(version: Version): Promise<void>
  remove(version: Version): Promise<void>
}

/** The browser's IndexedDB. */
export function openDatabase(): Database {
  let connection: Promise<IDBPDatabase> | undefined

  async function connect(): Promise<IDBPDatabase> {
    try {
      connection ??= openDB('sheen', undefined, {
        upgrade: (database) => database.createObjectStore('versions', { keyPath: ['key', 'writer', 'count'] }),
        blocking: disconnect,
        terminated: disconnect,
      })
      return await connection
    } catch (thrown) {
      connection = undefined
      throw thrown
    }
  }

  function disconnect(): void {
    void connection?.then((database) => database.close())
    connection = undefined
  }

  return {
    async read(first, last) {
      const records = await (await connect()).getAll('versions', IDBKeyRange.bound([first], [last, []]))
      return records.filter(versionCodec.is)
    },
    async keys(first, last) {
      const found = await (await connect()).getAllKeys('versions', IDBKeyRange.bound([first], [last, []]))
      return [...new Set(found.map((parts) => String(Object(parts)[0])))]
    },
    async add(version) {
      const { key, writer, count } = version
      const transaction = (await connect()).transaction('versions', 'readwrite')
      const { store } = transaction
      const drop = ([by, upTo]: [string, number]): Promise<void> =>
        store.delete(IDBKeyRange.bound([key, by, -1], [key, by, upTo]))
      // Nothing is read first, so the whole write is on its way even if the page closes now.
      const requests = [store.put(version), ...Object.entries({ ...version.replaces, [writer]: count - 1 }).map(drop)]
      transaction.commit()
      await Promise.all([...requests, transaction.done])
    },
    remove: async ({ key, writer, count }) => (await connect()).delete('versions', [key, writer, count]),
  }
}
