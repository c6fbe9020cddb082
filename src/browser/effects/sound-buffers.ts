// From a `Sound` to samples, which all the games on a page share.

import { soundFailure, type Note, type Sound } from '../../core/sound.js'

const maxCachedSounds = 500
const maxMelodySeconds = 120
/** Fading each note in and out this quickly stops it from clicking. */
const fadeSeconds = 0.005

let context: AudioContext | undefined
/** The last used is last. */
const buffers = new Map<string, Promise<AudioBuffer>>()

/** The page's Web Audio. */
export function pageAudio(): AudioContext {
  if (context) return context
  const audio = (context = new AudioContext())
  // Browsers keep audio asleep until the player has done something, and Safari wakes it only during that very event.
  for (const type of ['pointerup', 'keydown', 'click'])
    addEventListener(type, () => audio.state !== 'running' && void audio.resume(), { capture: true })
  return audio
}

/** Equal sounds have equal keys. */
export const keyOfSound = (sound: Sound): string => JSON.stringify(sound)

/** A sound's samples. It rejects with a sentence if there are none to be had. */
export function bufferFor(sound: Sound): Promise<AudioBuffer> {
  const key = keyOfSound(sound)
  const buffer = buffers.get(key) ?? (sound.kind === 'file' ? download(sound.url) : synthesise(sound.notes))
  buffers.delete(key)
  buffers.set(key, buffer)
  if (buffers.size > maxCachedSounds) buffers.delete(buffers.keys().next().value!)
  buffer.catch(() => buffers.delete(key))
  return buffer
}

async function download(url: string): Promise<AudioBuffer> {
  try {
    return await pageAudio().decodeAudioData(await (await fetch(url)).arrayBuffer())
  } catch {
    throw new Error(soundFailure(url))
  }
}

type Instrument = { readonly tone: OscillatorNode; readonly loudness: GainNode }

function createInstrument(wave: OscillatorType, studio: BaseAudioContext): Instrument {
  const tone = new OscillatorNode(studio, { type: wave })
  const loudness = new GainNode(studio, { gain: 0 })
  tone.connect(loudness).connect(studio.destination)
  tone.start()
  return { tone, loudness }
}

async function synthesise(notes: readonly Note[]): Promise<AudioBuffer> {
  const seconds = notes.reduce((total, note) => total + note.seconds, 0)
  if (!(seconds <= maxMelodySeconds))
    throw new Error(`A melody lasts at most ${maxMelodySeconds} seconds; use a sound file.`)
  const { sampleRate } = pageAudio()
  const studio = new OfflineAudioContext(1, Math.max(1, Math.round(seconds * sampleRate)), sampleRate)
  // With an oscillator for each note, the time taken would grow with the square of a tune's length.
  const instruments = new Map<OscillatorType, Instrument>()
  let start = 0
  for (const { pitch, seconds: length, slideTo = pitch, wave = 'sine', volume = 0.3 } of notes) {
    const end = start + length
    const { tone, loudness } = instruments.get(wave) ?? createInstrument(wave, studio)
    instruments.set(wave, { tone, loudness })
    tone.frequency.setValueAtTime(pitch, start).linearRampToValueAtTime(slideTo, end)
    loudness.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(pitch > 0 ? volume : 0, Math.min(end, start + fadeSeconds))
      .linearRampToValueAtTime(0, end)
    start = end
  }
  return studio.startRendering()
}
