// What games `store` and `load` in a page.

import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { jsonCodec } from '../../core/decode/json-codec.js'
import type { Json } from '../../core/decode/json.js'
import { createQueue } from '../../runtime/queue.js'
import { cannotKeep, keptAside, textOf, valueIn } from '../store/contents.js'
import { pageStore } from '../store/page-store.js'
import { Slot } from '../store/slot.js'
import { keyOf } from '../store/store.js'

const codec = t.type({ value: jsonCodec })
const subjectOf = (key: string): string => `The stored "${key}"`
const isForThisTab = (key: string): boolean => key.startsWith('tab:')

/** A game cannot choose between versions, so the newest counts. This many of those that it displaced are kept. */
const maxDisplaced = 20

const slots = new Map<string, Slot<{ value: Json }>>()
/** A load sees every store that was asked for before it, and none that came after. */
const inTurn = createQueue()

function slotFor(game: string, key: string): Slot<{ value: Json }> {
  const path = ['value', game, key]
  const slot = slots.get(keyOf(path)) ?? new Slot(pageStore(), path, { subject: subjectOf(key), codec })
  // A game is given a value only when it asks for one.
  slot.isBusy = () => true
  slots.set(keyOf(path), slot)
  return slot
}

/** Carries out `store`, and rejects with a sentence if it cannot. `tell` hears if another tab's value was displaced. */
export async function storeValue(
  game: string,
  key: string,
  value: Json,
  tell: (sentence: string) => void,
): Promise<void> {
  if (isForThisTab(key)) return inTurn(() => storeInTab(game, key, value))
  const slot = slotFor(game, key)
  const { isKept } = await inTurn(() => ({ isKept: slot.write({ value }) }))
  if (!(await isKept)) throw new Error(cannotKeep(subjectOf(key)))
  const known = slot.others.map(({ version }) => version.writer)
  await slot.refresh()
  if (slot.others.some(({ version }) => version.date > performance.timeOrigin && !known.includes(version.writer)))
    tell(
      `Another tab had stored a different "${key}". This one now counts, and the other is kept in the browser's storage.`,
    )
  for (const oldest of slot.others.slice(maxDisplaced)) await slot.remove(oldest)
}

/** Carries out `load`, and rejects with a sentence if it cannot. */
export const loadValue = (game: string, key: string): Promise<Json> =>
  inTurn(async () => {
    if (isForThisTab(key)) return loadFromTab(game, key)
    const { kept, problem } = await slotFor(game, key).open()
    if (!kept && problem) throw new Error(problem)
    return kept?.value.value ?? null
  })

/** No other tab can reach a tab's own storage, so it needs no versions. */
function inTab<A>(key: string, use: (storage: Storage) => A): A {
  try {
    return use(sessionStorage)
  } catch {
    throw new Error(cannotKeep(subjectOf(key)))
  }
}

const storeInTab = (game: string, key: string, value: Json): void =>
  inTab(key, (storage) => storage.setItem(keyOf(['value', game, key]), textOf({ value })))

function loadFromTab(game: string, key: string): Json {
  const name = keyOf(['value', game, key])
  const text = inTab(key, (storage) => storage.getItem(name))
  if (text === null) return null
  const found = valueIn(codec, text)
  if (E.isRight(found)) return found.right.value
  const aside = `${name}/unreadable-${Date.now()}`
  inTab(key, (storage) => {
    storage.setItem(aside, text)
    storage.removeItem(name)
  })
  throw new Error(keptAside(subjectOf(key), found.left, aside))
}
