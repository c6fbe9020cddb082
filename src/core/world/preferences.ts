import { hostMessages, type GameEvent } from '../event.js'

/** What the player has told their system about how things should look. */
export type Preferences = { readonly dark: boolean; readonly reducedMotion: boolean }

/** What to assume until the host has answered `watchPreferences`. */
export const defaultPreferences: Preferences = { dark: false, reducedMotion: false }

/** Follows the answers to `watchPreferences`. Any other event leaves the preferences as they are. */
export function trackPreferences(event: GameEvent, preferences: Preferences): Preferences {
  if (event.kind !== 'message' || event.name !== hostMessages.preferences) return preferences
  const answer: Partial<Record<keyof Preferences, unknown>> = Object(event.value)
  const dark = answer.dark === true
  const reducedMotion = answer.reducedMotion === true
  return dark === preferences.dark && reducedMotion === preferences.reducedMotion
    ? preferences
    : { dark, reducedMotion }
}
