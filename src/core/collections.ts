type Store<K, V> = { get(key: K): V | undefined; set(key: K, value: V): unknown }

/** What a map, weak or not, holds for a key. It is made if it is not there yet. */
export function entryIn<K, V>(map: Store<K, V>, key: K, make: () => V): V {
  let value = map.get(key)
  if (value === undefined) map.set(key, (value = make()))
  return value
}

/** Some items under their keys, in the order in which they came. */
export function groupBy<A, K>(items: Iterable<A>, keyOf: (item: A) => K): Map<K, A[]> {
  const groups = new Map<K, A[]>()
  for (const item of items) entryIn(groups, keyOf(item), () => []).push(item)
  return groups
}
