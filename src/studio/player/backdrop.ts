import * as O from 'fp-ts/lib/Option.js'
import type { Color } from 'sheen'
import type { Run } from 'sheen/timeline'
import { currentPreferences } from '../../browser/effects/preferences.js'
import { placedShapes, type PlacedShape } from '../../render/inspect/placed.js'
import { pictureFor } from '../../timeline/inspect/appearance.js'
import { screenSizeOf } from '../../timeline/screen-size.js'

/** The colour behind a game. One that follows preferences covers its `background` with a shape as large as the screen. */
export function backdropOf<W>(run: Run<W>): Color {
  const [width, height] = screenSizeOf(run)
  const fillsScreen = ({ shape, bounds, color, opacity }: PlacedShape): boolean =>
    (shape.kind === 'rectangle' || shape.kind === 'polygon') &&
    color.a * opacity === 1 &&
    Math.min(-bounds.left, bounds.right) >= width / 2 &&
    Math.min(-bounds.bottom, bounds.top) >= height / 2
  const backdrop = O.tryCatch(() => placedShapes(pictureFor(currentPreferences(), run)).find(fillsScreen))
  return O.toUndefined(backdrop)?.color ?? run.game.background
}
