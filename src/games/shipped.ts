import type { Game, Json } from 'sheen'

/** Each shipped game's entry, by name. Nothing is loaded until it is asked for. */
export const shippedEntries = {
  minesweeper: () => import('sheen/minesweeper'),
  fifteen: () => import('sheen/fifteen'),
  jawbreaker: () => import('sheen/jawbreaker'),
  breakout: () => import('sheen/breakout'),
  hockey: () => import('sheen/hockey'),
  dice: () => import('sheen/dice'),
  noughts: () => import('sheen/noughts'),
} as const

/** The name of a shipped game. */
export type ShippedName = keyof typeof shippedEntries

/** Whether a name is that of a shipped game. */
export const isShipped = (name: string): name is ShippedName => Object.hasOwn(shippedEntries, name)

/** A shipped game, made from the options of a recording. Each game checks its own options, and throws a sentence. */
export async function loadShipped(name: ShippedName, options?: Json): Promise<Game<unknown>> {
  const entry: object = await shippedEntries[name]()
  const make: (options?: Json) => Game<unknown> = Reflect.get(entry, name)
  return make(options ?? undefined)
}
