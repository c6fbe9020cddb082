// A program that fills the memory can bring its tab down before the sandbox is closed. It must not do so on reload too.

import * as O from 'fp-ts/lib/Option.js'
import { keyOf } from '../../browser/store/store.js'

const key = keyOf(['program-running'])

/** Notes that a program is running. Only a crash leaves the note behind. */
export function noteRunning(): void {
  O.tryCatch(() => sessionStorage.setItem(key, 'yes'))
  addEventListener('pagehide', noteStopped)
}

export function noteStopped(): void {
  O.tryCatch(() => sessionStorage.removeItem(key))
}

/** Whether this tab crashed while a program was running. */
export const hasCrashed = (): boolean => O.toUndefined(O.tryCatch(() => sessionStorage.getItem(key))) === 'yes'
