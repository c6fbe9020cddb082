import * as t from 'io-ts'
import { pageStore } from '../../browser/store/page-store.js'
import { Slot } from '../../browser/store/slot.js'

let slot: Slot<{ muted: boolean }> | undefined

/** The settings of every game. Open them before the first sound, and watch them to follow other tabs. */
export function settings(): Slot<{ muted: boolean }> {
  const codec = t.type({ muted: t.boolean })
  // A switch has no two versions worth keeping.
  return (slot ??= new Slot(pageStore(), ['settings'], { subject: 'The sound setting', codec, includes: () => true }))
}

/** Whether the player has switched sound off, on this visit or an earlier one. */
export const isMuted = (): boolean => settings().kept?.value.muted ?? false

/** Switches sound off or on for every game. If that cannot be stored, it holds for this visit. */
export const toggleSound = (): Promise<boolean> => settings().write({ muted: !isMuted() })
