// A program that fills the memory can bring its tab down before the sandbox is closed. It must not do so on reload too.
// So a note is kept while one runs, which only a crash leaves behind. A duplicated tab gets a copy of the note, but
// there the note names a lock that the first tab still holds.

import * as O from 'fp-ts/lib/Option.js'
import { keyOf } from '../../browser/store/store.js'

const key = keyOf(['program-running'])
const ownLock = `${key}/${Math.random()}`

/** The games on this page that are running a program. */
const running = new Set<object>()
let releaseLock: (() => void) | undefined
let hasRun = false

/** A site that is not served securely has no locks, and there a duplicate is taken for a crash. */
const locks = (): LockManager | undefined => navigator.locks

/** Notes that a game is running a program. */
export function noteRunning(game: object): void {
  hasRun = true
  running.add(game)
  O.tryCatch(() => sessionStorage.setItem(key, ownLock))
  addEventListener('pagehide', removeNote)
  if (releaseLock) return
  const released = new Promise<void>((resolve) => (releaseLock = resolve))
  locks()
    ?.request(ownLock, () => released)
    .catch(() => undefined)
}

export function noteStopped(game: object): void {
  if (running.delete(game) && running.size === 0) removeNote()
}

function removeNote(): void {
  O.tryCatch(() => sessionStorage.removeItem(key))
  releaseLock?.()
  releaseLock = undefined
}

/** Whether this tab crashed while a program was running, and has run none since. */
export async function hasCrashed(): Promise<boolean> {
  const note = O.toUndefined(O.tryCatch(() => sessionStorage.getItem(key)))
  // A browser that puts a tab to sleep to save memory gives it no chance to remove the note.
  if (!note || hasRun || Reflect.get(document, 'wasDiscarded')) return false
  const snapshot = await locks()
    ?.query()
    .catch(() => undefined)
  return !snapshot?.held?.some(({ name }) => name === note)
}
