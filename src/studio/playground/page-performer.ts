// Carries out the effects that the sandbox passes out to the page.

import { hostMessages, message, type Sound } from 'sheen'
import { bufferFor, keyOfSound } from '../../browser/effects/sound-buffers.js'
import { createSpeaker, type Speaker } from '../../browser/effects/speaker.js'
import { devicePerformers } from '../../browser/input/devices.js'
import { reasonOf } from '../../core/errors/reason.js'
import { soundFailure } from '../../core/sound.js'
import type { Answer, DeviceEffectKind, Performers } from '../../runtime/effects.js'
import type { PagePlayer } from '../player/page-player.js'
import { isMuted, settings } from '../player/settings.js'
import { roomLine, type RoomLine } from './room-line.js'
import type { PageEffect } from './sandbox/page-effects.js'

/** Each different melody becomes samples in the page's memory, so a program gets only so much. */
const maxMelodySeconds = 600
/** Even the shortest melody counts for this much. */
const leastSeconds = 0.1

/** About how many characters of a `data:` address make a second of sound, at the least. */
const charactersPerSecond = 10_000

/** What the page round a stand-in does for its sounds. `addressOf` knows only the program's own assets. */
export type SoundFiles = { addressOf(address: string): string | undefined; onFault(sentence: string): void }

type Devices = Pick<Performers, DeviceEffectKind>

const subjectOf = (effect: PageEffect): string | null =>
  'name' in effect ? effect.name : 'key' in effect ? effect.key : null

/** A way to carry out effects for a player's stand-in. What they set up lasts as long as the run that asked. */
export function performerFor({ live, canvas }: PagePlayer<null>, files: SoundFiles): (effect: PageEffect) => void {
  const answer: Answer = (name, value) => live.send(message(name, value))
  const melodies = new Set<string>()
  let melodySeconds = 0
  let run: { readonly ending: AbortController; devices?: Devices; speaker?: Speaker; line?: RoomLine } = {
    ending: new AbortController(),
  }

  void settings().open()
  live.watch(({ kind }) => {
    if (kind !== 'begin' && !live.halts.has('ended')) return
    run.ending.abort()
    run = { ending: new AbortController() }
  })

  function count(sound: Sound): void {
    if (melodies.has(keyOfSound(sound))) return
    const seconds =
      sound.kind === 'notes'
        ? sound.notes.reduce((total, note) => total + note.seconds, leastSeconds)
        : leastSeconds + sound.url.length / charactersPerSecond
    if (melodySeconds + seconds > maxMelodySeconds)
      throw new Error(`Here a program may play ${maxMelodySeconds} seconds of different melodies; reload the page.`)
    melodies.add(keyOfSound(sound))
    melodySeconds += seconds
  }

  /** A sound that the page can play with no network: one that the program made up, or one of its assets. */
  function playable(sound: Sound): Sound {
    if (sound.kind === 'notes') return sound
    const url = sound.url.startsWith('data:') ? sound.url : files.addressOf(sound.url)
    if (url === undefined) throw new Error(soundFailure(sound.url))
    return { kind: 'file', url }
  }

  async function perform(asked: PageEffect): Promise<void> {
    const { signal } = run.ending
    const effect = 'sound' in asked ? { ...asked, sound: playable(asked.sound) } : asked
    const makesSamples = effect.kind === 'playSound' || effect.kind === 'decodeSound'
    if (makesSamples && !(effect.sound.kind === 'file' && effect.sound.url.startsWith('blob:'))) count(effect.sound)
    if (effect.kind === 'decodeSound') return void (await bufferFor(effect.sound))
    if (effect.kind === 'playSound') run.speaker ??= createSpeaker(live, isMuted, signal)
    run.devices ??= devicePerformers(live, canvas.element, answer, signal)
    run.line ??= roomLine(live.game.name, answer, signal)
    // With no speaker yet, there is no sound to change or to stop.
    await { ...run.speaker, ...run.devices, ...run.line }[effect.kind]?.(effect as never)
  }

  function onFailure(effect: PageEffect, thrown: unknown): void {
    const name = 'sound' in effect && effect.sound.kind === 'file' ? effect.sound.url.slice(0, 200) : null
    const reason = name === null ? reasonOf(thrown) : reasonOf(thrown).replace(/blob:\S+/, () => name)
    if (name !== null) files.onFault(reason)
    answer(hostMessages.failed, {
      effect: effect.kind === 'decodeSound' ? 'preload' : effect.kind,
      name: name ?? subjectOf(effect),
      reason,
    })
  }

  return (effect) => {
    if (!live.halts.has('ended')) perform(effect).catch((thrown) => onFailure(effect, thrown))
  }
}
