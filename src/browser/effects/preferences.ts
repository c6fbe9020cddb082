import type { Preferences } from '../../core/world/preferences.js'

const queries = { dark: '(prefers-color-scheme: dark)', reducedMotion: '(prefers-reduced-motion: reduce)' }

/** What the player's system says now. */
export const currentPreferences = (): Preferences => ({
  dark: matchMedia(queries.dark).matches,
  reducedMotion: matchMedia(queries.reducedMotion).matches,
})

/** Tells the player's preferences now, and each time that they change until the signal aborts. */
export function watchPreferences(tell: (preferences: Preferences) => void, signal: AbortSignal): void {
  for (const query of Object.values(queries))
    matchMedia(query).addEventListener('change', () => tell(currentPreferences()), { signal })
  tell(currentPreferences())
}
