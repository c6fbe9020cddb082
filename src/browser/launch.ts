import type { Game } from '../core/game.js'
import { launcherSlot, type Launcher } from '../runtime/catch-launch.js'
import { forgetfulFold, type Fold, type Moment } from '../runtime/fold.js'
import { createLive, failureSentence, freshSeed, type Controller, type Live } from '../runtime/live.js'
import { showOnPage } from './page/page.js'
import { showPanel } from './page/panel.js'

/** How to launch a game. Every field may be left out. */
export type LaunchOptions = {
  /** The first run's seed; a fresh one by default. */
  readonly seed?: number
  /** An element to put the game in, in place of where its display says. */
  readonly parent?: Element
  /** Starts a worker that calls `serveJobs`. Without one, the game's `jobs` run on the page's own thread. */
  readonly worker?: () => Worker
  /** True draws with WebGL wherever there is any, and false never does. By default, it is used where it is quicker. */
  readonly gpu?: boolean
}

const hasPage = (): boolean => typeof document !== 'undefined'

/**
 * Starts a game. Without a page it opens nothing and starts no clock, and the controller works all the same.
 * @example const start = (game: Game<number>): Controller<number> => launch(game, { seed: 7 })
 */
export function launch<W>(game: Game<W>, options: LaunchOptions = {}): Controller<W> {
  const launcher: Launcher<LaunchOptions> | undefined = Reflect.get(globalThis, launcherSlot)
  return launcher ? launcher(game, options) : openLive(game, options, forgetfulFold())
}

/** Starts a game on any fold, on the page if there is one. */
export function openLive<W>(game: Game<W>, options: LaunchOptions, fold: Fold<W>): Live<W> {
  const live = createLive(firstMoment(game, options.seed ?? freshSeed(), fold), fold)
  if (hasPage()) showOnPage(live, options)
  else live.watch((news) => news.kind === 'failure' && console.error(news.sentence))
  live.begin(live.moment())
  return live
}

function firstMoment<W>(game: Game<W>, seed: number, fold: Fold<W>): Moment<W> {
  try {
    if (!(game.fps >= 0 && game.fps <= 10_000)) throw new Error(`fps is ${game.fps}; give a number from 0 to 10000.`)
    return fold.start(game, seed)
  } catch (thrown) {
    // With no first world there is nothing to control, so this one failure is thrown on.
    if (hasPage()) showPanel(failureSentence('starting it', thrown))
    throw thrown
  }
}
