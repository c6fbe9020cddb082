import type { Note, Sound } from '../../core/sound.js'

/** Plays one run's sounds. */
export interface Speaker {
  play(sound: Sound, loop: boolean): Promise<void>
  stop(sound: Sound): void
}

const maxCachedSounds = 200
const maxMelodySeconds = 120
/** Fading each note in and out this quickly stops it from clicking. */
const fadeSeconds = 0.005

let context: AudioContext | undefined
const buffers = new Map<string, Promise<AudioBuffer>>()

/** A speaker on the page's Web Audio. Loops fall silent while `isSilent`, and end with the run. */
export function createSpeaker(isSilent: () => boolean, signal: AbortSignal): Speaker {
  const audio = (context ??= new AudioContext())
  const playing = new Set<{ readonly key: string; readonly source: AudioBufferSourceNode }>()
  const loops = new GainNode(audio)
  loops.connect(audio.destination)
  let loopWatch: number | undefined

  function followSilence(): void {
    loops.gain.value = isSilent() ? 0 : 1
    // Browsers keep audio asleep until the player has done something.
    if (audio.state === 'suspended' && navigator.userActivation?.hasBeenActive !== false) void audio.resume()
  }

  signal.addEventListener('abort', () => {
    clearInterval(loopWatch)
    for (const { source } of playing) if (source.loop) source.disconnect()
  })

  return {
    async play(sound, loop) {
      followSilence()
      const isTooEarly = navigator.userActivation?.hasBeenActive === false
      if (!loop && (isSilent() || isTooEarly)) return
      const voice = { key: JSON.stringify(sound), source: new AudioBufferSourceNode(audio, { loop }) }
      playing.add(voice)
      try {
        voice.source.buffer = await bufferFor(voice.key, sound, audio)
      } catch (thrown) {
        playing.delete(voice)
        throw thrown
      }
      if (!playing.has(voice) || (loop && signal.aborted)) return
      if (loop) loopWatch ??= window.setInterval(followSilence, 100)
      voice.source.onended = () => playing.delete(voice)
      voice.source.connect(loop ? loops : audio.destination)
      voice.source.start()
    },
    stop(sound) {
      const key = JSON.stringify(sound)
      for (const voice of playing) {
        if (voice.key !== key) continue
        playing.delete(voice)
        if (voice.source.buffer) voice.source.stop()
      }
    },
  }
}

function bufferFor(key: string, sound: Sound, audio: AudioContext): Promise<AudioBuffer> {
  if (buffers.size >= maxCachedSounds) buffers.clear()
  const buffer =
    buffers.get(key) ?? (sound.kind === 'file' ? download(sound.url, audio) : synthesise(sound.notes, audio.sampleRate))
  buffers.set(key, buffer)
  buffer.catch(() => buffers.delete(key))
  return buffer
}

async function download(url: string, audio: AudioContext): Promise<AudioBuffer> {
  try {
    return await audio.decodeAudioData(await (await fetch(url)).arrayBuffer())
  } catch {
    throw new Error(`The sound ${url} could not be loaded; check its address and that it is a WAV, MP3 or Ogg file.`)
  }
}

async function synthesise(notes: readonly Note[], sampleRate: number): Promise<AudioBuffer> {
  const seconds = notes.reduce((total, note) => total + note.seconds, 0)
  if (!(seconds <= maxMelodySeconds))
    throw new Error(`A melody lasts at most ${maxMelodySeconds} seconds; use a sound file.`)
  const studio = new OfflineAudioContext(1, Math.ceil(seconds * sampleRate) + 1, sampleRate)
  let start = 0
  for (const { pitch, seconds: length, slideTo = pitch, wave = 'sine', volume = 0.3 } of notes) {
    const end = start + length
    const tone = new OscillatorNode(studio, { type: wave })
    const loudness = new GainNode(studio, { gain: 0 })
    tone.frequency.setValueAtTime(pitch, start).linearRampToValueAtTime(slideTo, end)
    loudness.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(pitch > 0 ? volume : 0, Math.min(end, start + fadeSeconds))
      .linearRampToValueAtTime(0, end)
    tone.connect(loudness).connect(studio.destination)
    tone.start(start)
    tone.stop(end)
    start = end
  }
  return studio.startRendering()
}
