// How tools get hold of the game in a program that calls `play`, with no change to the program.

import type { Game } from '../core/game.js'
import { noteLaunch } from '../timeline/mistakes/origins.js'
import { forgetfulFold } from './fold.js'
import { createLive, type Controller } from './live.js'

/** A tool that takes the place of `launch`. */
export type Launcher<Options = { readonly seed?: number }> = <W>(game: Game<W>, options: Options) => Controller<W>

/** Where on `globalThis` a tool leaves its `Launcher`. It is found there by every copy of the library. */
export const launcherSlot: symbol = /* @__PURE__ */ Symbol.for('sheen.launcher')

/** A game that a program asked to have launched, with the seed that it named, if any. */
export type Launched = { readonly game: Game<unknown>; readonly seed: number | undefined }

/** From now on, `play` and `launch` only report their game. Returns a function that ends this. */
export function divertLaunches(report: (launched: Launched) => void): () => void {
  const launcher: Launcher = <W>(game: Game<W>, { seed }: { readonly seed?: number }) => {
    if (typeof game?.init !== 'function')
      throw new Error('launch was not given a game; check that its file exports one, under the name that you import.')
    noteLaunch(game)
    report({ game, seed })
    const fold = forgetfulFold<W>()
    return createLive(fold.start(game, seed ?? 1), fold)
  }
  const outer: unknown = Reflect.get(globalThis, launcherSlot)
  Reflect.set(globalThis, launcherSlot, launcher)
  return () => Reflect.set(globalThis, launcherSlot, outer)
}

/** Does some work with `play` and `launch` diverted, and gives the last game that they were called with. */
export async function catchLaunch(work: () => Promise<unknown>): Promise<Launched | undefined> {
  let last: Launched | undefined
  const stop = divertLaunches((launched) => (last = launched))
  await work().finally(stop)
  return last
}
