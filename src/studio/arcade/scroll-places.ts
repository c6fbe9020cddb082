import * as E from 'fp-ts/lib/Either.js'
import { pipe } from 'fp-ts/lib/function.js'
import * as t from 'io-ts'
import { reasonOf } from '../../core/errors/reason.js'

const key = 'sheen/scroll-places'
const placesCodec = t.array(t.tuple([t.string, t.number]))
const entryCodec = t.type({ entry: t.string })
/** More than a browser keeps of a tab's history. */
const maxPlaces = 200

const readPlaces = (): t.TypeOf<typeof placesCodec> =>
  pipe(
    E.tryCatch((): unknown => JSON.parse(sessionStorage.getItem(key) ?? '[]'), reasonOf),
    E.flatMap(placesCodec.decode),
    E.getOrElseW(() => []),
  )

/** The name of the history's current entry. One that has none is given one. */
function currentEntry(): string {
  const { state } = history
  if (entryCodec.is(state)) return state.entry
  const entry = String(Math.random())
  history.replaceState({ entry }, '')
  return entry
}

/**
 * Remembers how far down each entry of the tab's history was left, for Back, Forward and a reload. The browser's own
 * attempt comes too soon, while the page is still being fetched.
 */
export class ScrollPlaces {
  readonly #places = new Map(readPlaces())
  #entry = currentEntry()
  /** Where the current entry was left, until its page is there to be scrolled. */
  #due = this.#places.get(this.#entry)

  constructor() {
    history.scrollRestoration = 'manual'
    addEventListener('popstate', () => {
      this.#note()
      this.#entry = currentEntry()
      this.#due = this.#places.get(this.#entry)
    })
    addEventListener('pagehide', () => {
      this.#note()
      E.tryCatch(() => sessionStorage.setItem(key, JSON.stringify([...this.#places].slice(-maxPlaces))), reasonOf)
    })
  }

  /** Call it once the current entry's page is laid out. A first visit is left where it is. */
  restore(): void {
    if (this.#due !== undefined) scrollTo(0, this.#due)
    this.#due = undefined
  }

  #note(): void {
    this.#places.set(this.#entry, this.#due ?? scrollY)
  }
}
