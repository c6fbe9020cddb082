import { WebSocket } from 'ws'
import { hostMessages } from 'sheen'
import { runEffects } from '../../runtime/effects.js'
import type { Live } from '../../runtime/live.js'
import { networkPerformers } from '../../runtime/network.js'
import { kindOfFile, preloader } from '../../runtime/preloading.js'
import { readImage } from '../images/image-file.js'
import { createJobProcess } from './jobs.js'
import { storedValues } from './stored-values.js'
import { createLineEditor, type LineEditor } from './typing.js'

export type TerminalEffectOptions = {
  /** The shipped game's name or the game's file, for the process that runs its jobs. */
  readonly source: string
  /** The address that relative `connect` addresses start from, as a page's own would. */
  readonly server: string
}

/** Carries out a game's effects in a terminal, until the game ends. It has no sound, pads or cursor. */
export function runTerminalEffects<W>(
  live: Live<W>,
  { source, server }: TerminalEffectOptions,
  editor: LineEditor = createLineEditor(),
): void {
  const values = storedValues(live.game.name)
  const jobs = createJobProcess()
  live.watch(() => live.halts.has('ended') && jobs.close())
  runEffects(live, {
    performers: (answer, signal) => ({
      playSound() {},
      adjustSound() {},
      fadeOutSound() {},
      pauseSound() {},
      resumeSound() {},
      stopSound() {},
      stopAllSounds() {},
      ...editor.performers(answer, signal),
      preload: preloader((url) => kindOfFile(url) === 'image' && readImage(url), answer),
      watchGamepads() {},
      setCursor() {},
      setFullScreen: () => answer(hostMessages.fullScreen, false),
      store: ({ key, value }) => values.store(key, value),
      load: ({ key }) => answer(key, values.load(key)),
      request: async ({ name, value }) =>
        answer(name, await jobs.run({ source, options: live.game.options, name, value }, signal)),
      watchPreferences: () => answer(hostMessages.preferences, { dark: isDark(), reducedMotion: false }),
      ...networkPerformers({ base: server, openSocket: (url) => new WebSocket(url) }, answer, signal),
    }),
  })
}

/** Some terminals name their background in `COLORFGBG`, where 7 and 15 are white. Most others are dark. */
const isDark = (): boolean => !/;(7|15)$/.test(process.env.COLORFGBG ?? '')
