type Cache<K, V> = { get(key: K): V | undefined; set(key: K, value: V): unknown }

/** What a cache holds for a key. It is made if it is not there yet. */
export function cached<K, V>(cache: Cache<K, V>, key: K, make: () => V): V {
  let value = cache.get(key)
  if (value === undefined) cache.set(key, (value = make()))
  return value
}
