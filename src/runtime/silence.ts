import type { Performers, SoundEffectKind } from './effects.js'

/** The performers of a host that has no sound. */
export const silence: Pick<Performers, SoundEffectKind> = {
  playSound() {},
  adjustSound() {},
  fadeOutSound() {},
  pauseSound() {},
  resumeSound() {},
  stopSound() {},
  stopAllSounds() {},
}
