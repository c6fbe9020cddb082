import { isContainer } from '../contents.js'

type Place = { readonly value: unknown; readonly name: string; readonly within?: Place }

/** The path to a NaN in a world, such as `world.ball.at[0]`. Parts in `sound` are skipped, and the rest join them. */
export function pathToNaN(world: unknown, sound: WeakSet<object>): string | undefined {
  const pending: Place[] = [{ value: world, name: 'world' }]
  const looked: object[] = []
  for (let place = pending.pop(); place; place = pending.pop()) {
    const { value } = place
    if (Number.isNaN(value)) {
      for (const part of looked) sound.delete(part)
      return pathOf(place)
    }
    if (!isContainer(value) || sound.has(value)) continue
    sound.add(value)
    looked.push(value)
    const within = place
    const look = (item: unknown, key: unknown): void => {
      if (isContainer(item) || Number.isNaN(item)) pending.push({ value: item, name: nameOf(key, value), within })
    }
    if ('forEach' in value && typeof value.forEach === 'function') value.forEach(look)
    else for (const key of Object.keys(value)) look(Reflect.get(value, key), key)
  }
  return undefined
}

function nameOf(key: unknown, container: object): string {
  if (container instanceof Set || isContainer(key)) return '[…]'
  if (container instanceof Map) return `.get(${typeof key === 'string' ? `'${key}'` : String(key)})`
  return typeof key === 'number' ? `[${key}]` : `.${String(key)}`
}

function pathOf(place: Place): string {
  const names: string[] = []
  for (let at: Place | undefined = place; at; at = at.within) names.push(at.name)
  return names.reverse().join('').slice(0, 200)
}
