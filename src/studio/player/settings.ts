import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import * as t from 'io-ts'
import { shelf } from '../../browser/effects/shelf.js'

const settings = shelf(['settings'], 'The sound setting', t.type({ muted: t.boolean }))
let muted: boolean | undefined

/** Whether the player has switched sound off, on this visit or an earlier one. */
export function isMuted(): boolean {
  if (muted !== undefined) return muted
  const stored = settings.read()
  return (muted = E.isRight(stored) && O.isSome(stored.right) && stored.right.value.muted)
}

/** Switches sound off or on for every game. If it cannot be stored, it holds for this visit. */
export function setMuted(isOff: boolean): void {
  muted = isOff
  settings.write({ muted })
}
