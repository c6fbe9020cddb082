import { clamp } from '../../core/geometry/numbers.js'
import type { Sound } from '../../core/sound.js'
import type { Performers, SoundEffectKind } from '../../runtime/effects.js'
import type { Live } from '../../runtime/live.js'
import { bufferFor, keyOfSound, pageAudio } from './sound-buffers.js'
import { Voice } from './voice.js'

/** Plays one run's sounds. */
export type Speaker = Pick<Performers, SoundEffectKind>

const maxVoices = 64
/** A sound that began just before a restart may ring on into the new run for this long. */
const ringingSeconds = 2
const muteCheckMilliseconds = 100

function within(low: number, high: number, name: string, value: number): number {
  if (!Number.isFinite(value)) throw new Error(`A sound's ${name} is ${value}; give a number from ${low} to ${high}.`)
  return clamp(low, high, value)
}
const volumeOf = (volume: number): number => within(0, 4, 'volume', volume)
const rateOf = (rate: number): number => within(0.0625, 16, 'rate', rate)
const secondsOf = (seconds: number): number => within(0, 3600, 'fade', seconds)

/** A speaker on the page's Web Audio. Its sounds wait while the game is halted, and end with the run. */
export function createSpeaker<W>(live: Live<W>, isMuted: () => boolean, signal: AbortSignal): Speaker {
  const audio = pageAudio()
  const output = new GainNode(audio)
  /** The oldest is first. */
  const voices = new Map<Voice, { readonly key: string; readonly loop: boolean }>()
  let loopingMelodies: Promise<unknown> = Promise.resolve()
  let stopFollowing: (() => void) | undefined

  function voicesOf(sound: Sound): readonly Voice[] {
    const wanted = keyOfSound(sound)
    return [...voices].flatMap(([voice, { key }]) => (key === wanted ? [voice] : []))
  }

  function followGame(): void {
    output.gain.value = isMuted() ? 0 : 1
    // iOS says `interrupted` after a call or a locked screen, and refuses to resume until that is over.
    const isAsleep = audio.state !== 'running' && audio.state !== 'closed'
    if (isAsleep && navigator.userActivation?.hasBeenActive !== false) audio.resume().catch(() => {})
    for (const voice of voices.keys()) {
      if (live.halts.has('ended')) voice.end()
      else voice.hold('halted', live.halts.size > 0)
    }
  }

  /** The speaker is wired up only while it has voices, so that a finished run leaves nothing behind. */
  function startFollowing(): () => void {
    const timer = setInterval(followGame, muteCheckMilliseconds)
    const unwatch = live.watch(({ kind }) => kind === 'halt' && followGame())
    output.connect(audio.destination)
    return () => {
      clearInterval(timer)
      unwatch()
      output.disconnect()
      stopFollowing = undefined
    }
  }

  function addVoice(sound: Sound, loop: boolean, volume: number, rate: number): Voice {
    if (voices.size >= maxVoices) ([...voices].find(([, other]) => !other.loop) ?? [...voices][0]!)[0].end()
    const onEnd = (): unknown => voices.delete(voice) && voices.size === 0 && stopFollowing?.()
    const voice = new Voice(output, { loop, volume, rate, onEnd })
    voices.set(voice, { key: keyOfSound(sound), loop })
    stopFollowing ??= startFollowing()
    followGame()
    return voice
  }

  function leaveRun(): void {
    for (const [voice, { loop }] of voices) voice.fadeOut(loop ? 0 : ringingSeconds)
  }
  signal.addEventListener('abort', leaveRun)

  return {
    async playSound({ sound, loop, volume = 1, rate = 1, fadeIn = 0 }) {
      const [level, pace, seconds] = [volumeOf(volume), rateOf(rate), secondsOf(fadeIn)]
      const isTooEarly = navigator.userActivation?.hasBeenActive === false
      if (!loop && (isMuted() || live.halts.size > 0 || isTooEarly)) return
      const buffer = bufferFor(sound)
      const voice = addVoice(sound, loop, 0, pace)
      voice.glide({ volume: level }, seconds)
      if (signal.aborted) leaveRun()
      // The parts of a tune are asked for together, and must start together.
      const isPart = loop && sound.kind === 'notes'
      if (isPart) loopingMelodies = Promise.allSettled([loopingMelodies, buffer]).then(() => undefined)
      try {
        const samples = await buffer
        if (isPart) await loopingMelodies
        voice.load(samples)
      } catch (thrown) {
        voice.end()
        throw thrown
      }
    },
    adjustSound({ sound, volume, rate, seconds }) {
      const levels = {
        volume: volume === undefined ? volume : volumeOf(volume),
        rate: rate === undefined ? rate : rateOf(rate),
      }
      for (const voice of voicesOf(sound)) voice.glide(levels, secondsOf(seconds))
    },
    fadeOutSound: ({ sound, seconds }) => voicesOf(sound).forEach((voice) => voice.fadeOut(secondsOf(seconds))),
    pauseSound: ({ sound }) => voicesOf(sound).forEach((voice) => voice.hold('paused', true)),
    resumeSound: ({ sound }) => voicesOf(sound).forEach((voice) => voice.hold('paused', false)),
    stopSound: ({ sound }) => voicesOf(sound).forEach((voice) => voice.end()),
    stopAllSounds: () => voices.forEach((_, voice) => voice.end()),
  }
}
