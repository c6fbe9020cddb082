// A game's `smooth` option. It blends pictures, never worlds: half way between two worlds there may be half a life or
// cell 3.5, so `render` is only ever given worlds that the game has made.

import type { Game } from '../../core/game.js'
import type { Picture } from '../../core/picture/picture.js'
import type { Moment } from '../fold.js'
import type { Live } from '../live.js'
import type { Measure } from './motion.js'
import { follow, rewind, untracked, type Passage, type Tracked } from './track.js'

export type Smoother = {
  /** What to draw when this share of the wait for the next tick has passed. Nothing, if the game is to be drawn as it is. */
  pictureAt(progress: number): Picture | undefined
  /** Starts afresh from the world as it is now. */
  forget(): void
}

/** A small display that is fitted to the window is shown at least about this many pixels across. */
const smallestFit = 400
const maxPixelsPerSecond = 12_000

const measureOf = <W>({ display, fps }: Game<W>): Measure => ({
  zoom: display.kind === 'fitted' ? Math.max(1, smallestFit / Math.max(...display.size)) : 1,
  // The longer a tick lasts, the more it shows when a jump is taken for a move.
  firstStep: Math.min(12, fps / 5),
  longestStep: maxPixelsPerSecond / fps,
})

/** Watches a live game, and draws between the worlds before and after its latest tick. */
export function createSmoother<W, M extends Moment<W>>(
  live: Live<W, M>,
  render = ({ game, world }: M): Picture => game.render(world),
): Smoother {
  let latest = live.moment()
  /** The latest tick, until it is drawn, and how many came before it that never will be. */
  let tick: { readonly before: M; readonly after: M; readonly skipped: number } | undefined
  let shown: (Tracked & { readonly world: W }) | undefined

  function forget(): void {
    tick = shown = undefined
  }

  live.watch((news) => {
    const before = latest
    latest = live.moment()
    if (news.kind === 'begin' || news.kind === 'jump' || news.kind === 'halt') forget()
    if (news.kind === 'step' && news.input.kind === 'tick') {
      tick = { before, after: latest, skipped: tick ? tick.skipped + 1 : 0 }
    }
  })

  function moveTo(moment: M, passage: Passage): Tracked {
    const { game, world } = moment
    const picture = shown && shown.world === world ? shown.picture : render(moment)
    try {
      shown = { ...(shown ? follow(shown, picture, passage, measureOf(game)) : untracked(picture)), world }
    } catch {
      // It is no proper picture, and the renderer is better at saying why.
      shown = { ...untracked(picture), world }
    }
    return shown
  }

  function pictureAt(progress: number): Picture | undefined {
    if (!live.game.smooth || live.halts.size > 0) return undefined
    if (tick) {
      const { before, after, skipped } = tick
      tick = undefined
      moveTo(before, { kind: 'skip', ticks: skipped })
      moveTo(after, { kind: 'tick' })
    }
    return rewind(moveTo(latest, { kind: 'skip', ticks: 0 }), 1 - progress)
  }

  return { pictureAt, forget }
}
