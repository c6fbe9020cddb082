// The panes never read a world. They ask an inspector, whose answers are plain data, so a game may be in a sandbox.

import { currentPreferences } from '../../browser/effects/preferences.js'
import type { Eventually } from '../../runtime/queue.js'
import { createForecaster } from '../../timeline/future/forecast.js'
import { originsOfShape, searchForChange, shapeView } from '../../timeline/inspect/shape-view.js'
import type { Pointing, Search, ShapeView } from '../../timeline/inspect/shape-view.js'
import { differencesBetween, worldView } from '../../timeline/inspect/world-view.js'
import type { Differences, Opened, WorldView } from '../../timeline/inspect/world-view.js'
import { invariantProblem } from '../../timeline/invariant.js'
import type { Run } from '../../timeline/run.js'
import { sceneOf, type Scene } from '../../timeline/inspect/appearance.js'
import type { PagePlayer } from '../player/page-player.js'

/** The two runs in the Branches pane. */
export type BranchesView = Differences & { readonly rival: Scene; readonly own: Scene }

/** Answers questions about the run that a player has in view. Each may throw or reject with a sentence. */
export interface Inspector {
  /** Changes when the same questions would get other answers, as they do after an edit. */
  readonly edition?: unknown
  /** Calls a function when `edition` may have changed, until the function that this returns is called. */
  watch(onChange: () => void): () => void
  world(opened: Opened): Eventually<WorldView>
  /** A sentence, if the game's invariant is broken. */
  invariant(): Eventually<string | undefined>
  branches(rival: Run<unknown>, own: Run<unknown>): Eventually<BranchesView>
  shape(pointing: Pointing): Eventually<ShapeView | undefined>
  /** Which line drew a shape, such as `game.ts:12`. It is asked about nothing when the pointing ends. */
  lineOf(pointing: Pointing | undefined): Eventually<string | undefined>
  searchForChange(pointing: Pointing, from: number): Eventually<Search>
  /** Has so many of the coming seconds drawn as trails, whenever time is stopped. */
  showFuture(seconds: number): void
}

/** Turns an error into the place in the program's source where it was made, if that is known. */
export type Locate = (made: Error) => Promise<string | undefined>

const clock = (): number => performance.now()

/** The inspector of a game that runs on this page. */
export const pageInspector = (player: PagePlayer, locate?: Locate): Inspector => ({
  watch: () => () => {},
  world: (opened) => worldView(player.run, opened),
  invariant: () => invariantProblem(player.run),
  branches: (rival, own) => ({
    ...differencesBetween(rival.world, own.world),
    rival: sceneOf(currentPreferences(), rival),
    own: sceneOf(currentPreferences(), own),
  }),
  shape: (pointing) => shapeView(pointing, player.run),
  async lineOf(pointing) {
    for (const origin of pointing && locate ? originsOfShape(pointing, player.run) : []) {
      const line = await locate!(origin)
      if (line) return line
    }
    return undefined
  },
  searchForChange: (pointing, from) => searchForChange(pointing, from, player.run, clock),
  showFuture(seconds) {
    const forecast = createForecaster(clock)
    player.setOverlay(seconds > 0 ? (run) => forecast(run, seconds, currentPreferences()) : undefined)
  },
})
