import { openDatabase } from './database.js'
import { openJournal } from './journal.js'
import { Store } from './store.js'

let store: Store | undefined
let hasAsked = false

/** The store of this page. */
export function pageStore(): Store {
  store ??= new Store(
    openDatabase(),
    openJournal(() => localStorage),
    new BroadcastChannel('sheen'),
  )
  return store
}

/** Asks the browser not to clear the site's storage by itself. Firefox asks the person, so call it only for real work. */
export function askToPersist(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => undefined)
  hasAsked = true
}
