// In the sandbox: the real game, on a player that follows the page's.

import type { Effect, Game, Json, Preferences } from 'sheen'
import { isTodo } from '../../../core/errors/todo.js'
import { hostMessages, type MessageEvent } from '../../../core/event.js'
import type { Input } from '../../../core/step.js'
import { explain } from '../../../course/explain.js'
import { start } from '../../../runtime/clocked-runs.js'
import { runEffects, type Answer, type Performers } from '../../../runtime/effects.js'
import { runJob } from '../../../runtime/jobs.js'
import { Player } from '../../../runtime/player.js'
import { kindOfFile, preloader } from '../../../runtime/preloading.js'
import { watch } from '../../../runtime/watched-runs.js'
import { describeFailure } from '../../../timeline/replay.js'
import { playScript } from '../../../timeline/run.js'
import { goTo, playing, returnToPresent } from '../../../timeline/time-travel.js'
import { connection, ticketKey } from '../../../together/names.js'
import type { Media } from './media.js'
import { pageEffect, type PageEffect } from './page-effects.js'
import type { Opening, Progress, Reaction } from './protocol.js'

/** What the game has stored. It lasts as long as the sandbox, which is until the next edit, or until a new game. */
export const stored = new Map<string, Json>()

/** What a run is played with. One that is being tuned is not watched for mistakes, and leaves the music as it is. */
type Setting = {
  readonly preferences: Preferences
  readonly media: Pick<Media, 'preload' | 'absenceOf' | 'isBusy' | 'settled'>
  readonly isTuned?: boolean
}

/** As much as a sandbox can do. Nothing is fetched, a job runs in place, and a room is reached through the page. */
const performers = (
  game: Game<unknown>,
  { preferences, media }: Setting,
  answer: Answer,
  passOut: (effect: Effect | PageEffect) => void,
): Performers => ({
  playSound: passOut,
  adjustSound: passOut,
  fadeOutSound: passOut,
  pauseSound: passOut,
  resumeSound: passOut,
  stopSound: passOut,
  stopAllSounds: passOut,
  preload: preloader(async (url) => {
    await media.preload(url)
    if (kindOfFile(url) === 'sound') passOut({ kind: 'decodeSound', sound: { kind: 'file', url } })
  }, answer),
  startTyping: passOut,
  stopTyping: passOut,
  watchGamepads: passOut,
  setCursor: passOut,
  setFullScreen: () => answer(hostMessages.fullScreen, false),
  store(effect) {
    if (effect.key === ticketKey) passOut(effect)
    else stored.set(effect.key, JSON.parse(JSON.stringify(effect.value)))
  },
  load: (effect) => (effect.key === ticketKey ? passOut(effect) : answer(effect.key, stored.get(effect.key) ?? null)),
  request: ({ name, value }) => answer(name, runJob(game.jobs, name, value)),
  watchPreferences: () => answer(hostMessages.preferences, preferences),
  connect(effect) {
    if (effect.name !== connection) throw new Error('There is no network here; download the project to use it.')
    passOut(effect)
  },
  transmit: (effect) => void (effect.name === connection && passOut(effect)),
  disconnect: (effect) => void (effect.name === connection && passOut(effect)),
})

/** The page takes no more than this from one answer. */
const maxPageEffects = 1000

const tooMuch = 'Here a melody has up to 1000 notes, a line up to 1000 characters, and a cursor is a plain name.'

/** A run that is opened after an edit has no start effects, but the page must still set up its devices and music. */
const lastingEffects = (game: Game<unknown>, world: unknown, media: Setting['media']): readonly PageEffect[] =>
  [...(game.startEffects?.(world) ?? [])].flatMap((effect) =>
    pageEffect.is(effect) && !absenceIn(effect, media) && (effect.kind !== 'playSound' || effect.loop) ? [effect] : [],
  )

/** What to say of an effect whose sound file the program does not have. */
const absenceIn = (effect: PageEffect, media: Setting['media']): string | undefined =>
  'sound' in effect && effect.sound.kind === 'file' ? media.absenceOf('sound', effect.sound.url) : undefined

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve))

/** Follows one of the page's runs. The page owns the inputs, so answers and restarts are reported to it, not applied. */
export class Follower {
  readonly player: Player<unknown>
  readonly #media: Setting['media']
  readonly #answers: MessageEvent[] = []
  readonly #pageEffects: PageEffect[] = []
  #restartSeed: number | undefined
  /** The first position that the game cannot reach or get past. */
  #failure: { readonly position: number; readonly sentence: string } | undefined

  constructor(game: Game<unknown>, { kind, seed, script }: Opening, setting: Setting) {
    this.#media = setting.media
    const first = start(game, seed)
    if (!setting.isTuned) watch(first)
    const played = playScript(script, first)
    this.player = new Player(playing(played.run))
    const { live } = this.player
    const passOut = (effect: Effect | PageEffect): void => {
      if (!pageEffect.is(effect)) throw new Error(tooMuch)
      const absence = absenceIn(effect, setting.media)
      if (absence) throw new Error(absence)
      this.#pageEffects.push(effect)
    }
    runEffects(live, { performers: (answer) => performers(game, setting, answer, passOut) }, (answer) =>
      this.#answers.push(answer),
    )
    live.watch((news) => {
      if (news.kind === 'failure') this.#fail(news.thrown, news.input)
      if (news.kind !== 'begin' || !news.isRestart) return
      this.#restartSeed = this.player.run.seed
      live.stop()
    })
    if (played.failure) this.#fail(played.failure.thrown, played.failure.input)
    else if (kind === 'begin') this.player.begin()
    else if (!setting.isTuned)
      this.#pageEffects.push({ kind: 'stopAllSounds' }, ...lastingEffects(game, played.run.world, setting.media))
  }

  /** Plays the page's latest inputs, and goes to the step that it has in view. */
  async follow({ script, position }: Progress): Promise<Reaction> {
    const { player } = this
    if (script.length > 0 && !this.#failure) {
      if (player.time.kind !== 'playing') player.travel(returnToPresent)
      for (const input of script) {
        if (typeof input !== 'number') player.live.send(input)
        else for (let done = 0; done < input; done++) player.live.tick()
      }
    }
    if (position !== player.run.position) player.travel(goTo(position))
    // A performer here waits for nothing but decoding, so all of them have answered by the task after that.
    await nextTask()
    if (this.#media.isBusy) await this.#media.settled().then(nextTask)
    const failure = this.#failure && position >= this.#failure.position ? this.#failure.sentence : undefined
    return {
      answers: this.#answers.splice(0),
      effects: this.#pageEffects.splice(0).slice(-maxPageEffects),
      restartSeed: this.#restartSeed,
      failure,
    }
  }

  #fail(thrown: unknown, input: Input | undefined): void {
    const run = this.player.present
    const atStep = input && !isTodo(thrown) ? describeFailure({ run, failure: { input, thrown } }, explain) : undefined
    this.#failure ??= { position: run.length + (input ? 1 : 0), sentence: atStep ?? explain(thrown) }
  }
}
