import { traced } from './errors/trace.js'

/** One beep of a made-up sound. */
export type Note = {
  /** In hertz; 440 is the A above middle C, and 0 is a rest. */
  readonly pitch: number
  readonly seconds: number
  /** A pitch to slide to while the note lasts. */
  readonly slideTo?: number
  /** `sine` by default. */
  readonly wave?: 'sine' | 'triangle' | 'square' | 'sawtooth'
  /** From 0 to 1; 0.3 by default. */
  readonly volume?: number
}

/** Something to hear, as plain data. `playSound` makes an effect of it. */
export type Sound =
  { readonly kind: 'file'; readonly url: string } | { readonly kind: 'notes'; readonly notes: readonly Note[] }

/**
 * A sound file. The host loads it when it is first played.
 * @example const bite = sound('bite.wav')
 */
export const sound = (url: string): Sound => traced({ kind: 'file', url })

/**
 * A sound made of notes played one after another, which needs no file.
 * @example const coin = melody([{ pitch: 988, seconds: 0.08 }, { pitch: 1319, seconds: 0.3 }])
 */
export const melody = (notes: readonly Note[]): Sound => ({ kind: 'notes', notes })

/** What to say of a sound file that is missing or unreadable. */
export const soundFailure = (url: string): string =>
  `The sound ${String(url).slice(0, 200)} could not be loaded; check its address and that it is a WAV, MP3 or Ogg file.`
