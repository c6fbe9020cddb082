// Carries out the effects that the sandbox passes out to the page.

import { hostMessages, message, type Sound } from 'sheen'
import { keyOfSound } from '../../browser/effects/sound-buffers.js'
import { createSpeaker, type Speaker } from '../../browser/effects/speaker.js'
import { devicePerformers } from '../../browser/input/devices.js'
import { reasonOf } from '../../core/errors/reason.js'
import type { Answer, DeviceEffectKind, Performers } from '../../runtime/effects.js'
import type { PagePlayer } from '../player/page-player.js'
import { isMuted, settings } from '../player/settings.js'
import type { PageEffect } from './sandbox/page-effects.js'

/** Each different melody becomes samples in the page's memory, so a program gets only so much. */
const maxMelodySeconds = 600
/** Even the shortest melody counts for this much. */
const leastSeconds = 0.1

type Devices = Pick<Performers, DeviceEffectKind>

/** A way to carry out effects for a player's stand-in. What they set up lasts as long as the run that asked. */
export function performerFor({ live, canvas }: PagePlayer<null>): (effect: PageEffect) => void {
  const answer: Answer = (name, value) => live.send(message(name, value))
  const melodies = new Set<string>()
  let melodySeconds = 0
  let run: { readonly ending: AbortController; devices?: Devices; speaker?: Speaker } = {
    ending: new AbortController(),
  }

  void settings().open()
  live.watch(({ kind }) => {
    if (kind !== 'begin' && !live.halts.has('ended')) return
    run.ending.abort()
    run = { ending: new AbortController() }
  })

  function count(sound: Sound & { kind: 'notes' }): void {
    if (melodies.has(keyOfSound(sound))) return
    const seconds = sound.notes.reduce((total, note) => total + note.seconds, leastSeconds)
    if (melodySeconds + seconds > maxMelodySeconds)
      throw new Error(`Here a program may play ${maxMelodySeconds} seconds of different melodies; reload the page.`)
    melodies.add(keyOfSound(sound))
    melodySeconds += seconds
  }

  async function perform(effect: PageEffect): Promise<void> {
    const { signal } = run.ending
    if (effect.kind === 'playSound') {
      count(effect.sound)
      run.speaker ??= createSpeaker(live, isMuted, signal)
    }
    run.devices ??= devicePerformers(live, canvas.element, answer, signal)
    // With no speaker yet, there is no sound to change or to stop.
    await { ...run.speaker, ...run.devices }[effect.kind]?.(effect as never)
  }

  return (effect) => {
    if (live.halts.has('ended')) return
    perform(effect).catch((thrown) =>
      answer(hostMessages.failed, { effect: effect.kind, name: null, reason: reasonOf(thrown) }),
    )
  }
}
