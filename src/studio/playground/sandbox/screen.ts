// In the sandbox: the frames of one run.

import { blank, defaultPreferences, pictures, type Picture, type Preferences } from 'sheen'
import type { Player } from '../../../runtime/player.js'
import { createSmoother, type Smoother } from '../../../runtime/smooth/smoother.js'
import { sameParts, sameValue } from '../../../timeline/contents.js'
import { createForecaster } from '../../../timeline/future/forecast.js'
import { pictureFor } from '../../../timeline/inspect/appearance.js'
import { watcherOf } from '../../../timeline/mistakes/watchers.js'
import { screenSizeOf } from '../../../timeline/screen-size.js'
import { Easel } from './draw.js'
import { unlogged } from './log.js'
import type { Media } from './media.js'
import type { Showing } from './protocol.js'

/** Makes a frame only when it would differ from the last. */
export class Screen {
  /** The first thing that could not be drawn in the run being shown. */
  fault: string | undefined
  /** The viewer's, as of the latest frame. */
  preferences: Preferences = defaultPreferences
  /** Whether the next frame would have longer trails than the latest. */
  hasMore = false
  readonly #easel: Easel
  readonly #forecast = createForecaster(() => performance.now())
  #shown: { readonly player: Player<unknown>; readonly smoother: Smoother } | undefined
  /** All that the latest frame was made from. */
  #drawn: readonly unknown[] | undefined

  constructor(media: Media) {
    this.#easel = new Easel(media, (sentence) => {
      if (!watcherOf(this.#shown!.player.run.game)?.hasExplained(sentence)) this.fault ??= sentence
    })
  }

  /** Goes over to another run. */
  show(player: Player<unknown>): void {
    this.#shown = { player, smoother: createSmoother(player.live, (run) => pictureFor(this.preferences, run)) }
    this.#drawn = this.fault = undefined
    this.#easel.forget()
  }

  /** The frame of the step in view, unless it is the one that the page has. It throws if the game cannot draw it. */
  async frame({ pixelsPerUnit, preferences, tickProgress, futureSeconds }: Showing): Promise<ImageBitmap | undefined> {
    const { player, smoother } = this.#shown!
    const { run } = player
    if (!sameValue(preferences, this.preferences)) this.#drawn = undefined
    if (!this.#drawn || tickProgress === undefined) smoother.forget()
    this.preferences = preferences
    const between = tickProgress === undefined ? undefined : smoother.pictureAt(tickProgress)
    const wanted = [run.world, between, pixelsPerUnit, futureSeconds, futureSeconds > 0 && run]
    if (!this.hasMore && sameParts(wanted, this.#drawn)) return undefined
    const picture: Picture = between ?? pictureFor(preferences, run)
    watcherOf(run.game)?.checkPicture(picture, run.world)
    const trails = unlogged(() => this.#forecast(run, futureSeconds, preferences))
    this.hasMore = !trails.isComplete
    const whole = trails.picture === blank ? picture : pictures([picture, trails.picture])
    await this.#easel.draw({ picture: whole, size: screenSizeOf(run), background: run.game.background }, pixelsPerUnit)
    this.#drawn = wanted
    return createImageBitmap(this.#easel.context.canvas)
  }
}
