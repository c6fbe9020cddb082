// The files that the present command reads, so that it never writes over one.

import { realpathSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import * as O from 'fp-ts/lib/Option.js'

/** Where each was read, by its identity. */
const inputs = new Map<string, string | URL>()

/** What is the same for every spelling of a path, and for every link to it. A path that leads nowhere has none. */
const identityOf = (path: string | URL): O.Option<string> =>
  O.tryCatch(() => {
    const { dev, ino } = statSync(path, { bigint: true })
    // Some network drives give every file the number 0.
    return ino === 0n ? realpathSync.native(path) : `${dev}:${ino}`
  })

/** Counts a file or a folder among the inputs, if it exists. */
export function noteInput(path: string | URL): void {
  const identity = identityOf(path)
  if (O.isSome(identity)) inputs.set(identity.value, path)
}

/** Begins a command, which has read nothing yet. */
export const forgetInputs = (): void => inputs.clear()

/** Whether a path leads to an input. The number of one that has since been deleted may have gone to a new file. */
export function isInput(path: string): boolean {
  const identity = O.toUndefined(identityOf(path))
  const input = identity && inputs.get(identity)
  return !!input && O.toUndefined(identityOf(input)) === identity
}

/** Whether a file that exists lies anywhere beneath a folder that is an input. */
export function liesInInput(file: string): boolean {
  for (let path = realpathSync(file); path !== dirname(path); path = dirname(path))
    if (isInput(dirname(path))) return true
  return false
}
