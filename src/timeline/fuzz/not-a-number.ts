import { isContainer } from '../contents.js'

/** A value, and the key that it has in the container that holds it. */
type Place = { readonly value: unknown; readonly key?: unknown; readonly within?: Place }

/** Remembering a part costs more than reading a small one again. */
const smallPart = 12
const mostSmallParts = 500

/** The path to a NaN in a world, such as `world.ball.at[0]`. Parts in `sound` are skipped, and the rest may join them. */
export function pathToNaN(world: unknown, sound: WeakSet<object>): string | undefined {
  const pending: Place[] = [{ value: world }]
  const looked: object[] = []
  let parts = 0
  for (let place = pending.pop(); place; place = pending.pop()) {
    const { value } = place
    if (Number.isNaN(value)) {
      for (const part of looked) sound.delete(part)
      return pathOf(place)
    }
    if (!isContainer(value) || sound.has(value)) continue
    const within = place
    let items = 0
    const look = (item: unknown, key: unknown): void => {
      items++
      if (isContainer(item) || Number.isNaN(item)) pending.push({ value: item, key, within })
    }
    if ('forEach' in value && typeof value.forEach === 'function') value.forEach(look)
    else for (const key of Object.keys(value)) look(Reflect.get(value, key), key)
    // A world that holds itself would be read for ever if no small part were remembered.
    if (items <= smallPart && ++parts <= mostSmallParts) continue
    sound.add(value)
    looked.push(value)
  }
  return undefined
}

function nameOf({ key, within }: Place): string {
  if (!within) return 'world'
  if (within.value instanceof Set || isContainer(key)) return '[…]'
  if (within.value instanceof Map) return `.get(${typeof key === 'string' ? `'${key}'` : String(key)})`
  return typeof key === 'number' ? `[${key}]` : `.${String(key)}`
}

function pathOf(place: Place): string {
  const names: string[] = []
  for (let at: Place | undefined = place; at; at = at.within) names.push(nameOf(at))
  return names.reverse().join('').slice(0, 200)
}
