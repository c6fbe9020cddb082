import { pipe } from 'fp-ts/lib/function.js'
import * as O from 'fp-ts/lib/Option.js'
import {
  backdrop,
  banner,
  blank,
  cellCenter,
  clamp,
  color,
  easeOut,
  fittedLabel,
  hex,
  label,
  lazy,
  lerp,
  line,
  lineWidth,
  opacity,
  pictures,
  polygon,
  readout,
  rotate,
  roundedRectangleSolid,
  scale,
  sin,
  themeFor,
  translate,
  type Picture,
  type Point,
  type Theme,
} from 'sheen'
import { cellOf, gap, isHome, isSolved, sizeOf, stepToGap } from './rules/tiles.js'
import { result, showClock, showPar, statusLines, whyUnranked } from './view/sentences.js'
import { boardSide, isHidden, layoutOf, suggestedTile, timing, type World } from './world.js'

export const fieldSize: Point = [480, 620]

/** How a tile looks: away from its place, in it, or picked out by a hint. */
type Look = 'away' | 'home' | 'hinted'

const lightTiles = {
  away: { face: hex('#fffdf8'), edge: hex('#c9c2b0'), ink: hex('#1f2330') },
  home: { face: hex('#a9e5bd'), edge: hex('#68b585'), ink: hex('#12432a') },
  hinted: { face: hex('#5b5bd6'), edge: hex('#3d3da3'), ink: hex('#ffffff') },
}

const darkTiles = {
  away: { face: hex('#3b435c'), edge: hex('#282e42'), ink: hex('#f2f3f9') },
  home: { face: hex('#2b7d58'), edge: hex('#1a523a'), ink: hex('#eafff2') },
  hinted: { face: hex('#9b9bff'), edge: hex('#6a6ad0'), ink: hex('#12151d') },
}

export function render(world: World): Picture {
  const theme = themeFor(world.preferences.dark)
  return pictures([
    backdrop(theme, fieldSize),
    translate(-150, 266, readout(theme, 130, 'Moves', `${world.moves}`)),
    translate(0, 266, readout(theme, 130, 'Time', showClock(world.seconds))),
    translate(150, 266, readout(theme, 130, 'Par', showPar(world))),
    color(theme.well, roundedRectangleSolid(boardSide + 16, boardSide + 16, 22)),
    isHidden(world) ? drawPaused(theme) : drawPlay(theme, world),
    isSolved(world.tiles) ? drawEnding(theme, world) : blank,
  ])
}

/** It keeps above the middle, where a host may put its own button. */
const drawPaused = (theme: Theme): Picture => translate(0, 110, color(theme.faint, label(27, 'Paused', { bold: true })))

const drawPlay = (theme: Theme, world: World): Picture =>
  pictures([
    ...world.tiles.filter((tile) => tile !== gap).map((tile) => placeTile(tile, world)),
    translate(0, -265, drawStatus(theme, world)),
  ])

/** Help and the result are large enough to read on a phone that is held sideways. */
function drawStatus(theme: Theme, world: World): Picture {
  const isNews = world.help !== 'none' || isSolved(world.tiles)
  return color(isNews ? theme.ink : theme.faint, fittedLabel(468, isNews ? 21 : 15, statusLines(world).join('\n')))
}

function placeTile(tile: number, world: World): Picture {
  const { tiles, previous, sinceSlide, preferences } = world
  const layout = layoutOf(tiles)
  const progress = preferences.reducedMotion ? 1 : easeOut(sinceSlide / timing.slide)
  const from = cellOf(tile, previous)
  const to = cellOf(tile, tiles)
  const [x, y] = cellCenter([lerp(from[0], to[0], progress), lerp(from[1], to[1], progress)], layout)
  const hinted = world.help === 'hint' && O.toUndefined(suggestedTile(world)) === tile
  const look = hinted ? 'hinted' : isHome(tile, tiles) ? 'home' : 'away'
  const zoom = (layout.pitch / 100) * (1 + 0.12 * cheer(tile, world))
  const face = drawTile(tile, look, preferences.dark)
  return translate(x, y, scale(zoom, zoom, hinted ? pictures([face, drawArrow(tile, world)]) : face))
}

/** From 0 to 1 and back as a wave crosses the solved board. */
function cheer(tile: number, { tiles, sinceSlide, preferences }: World): number {
  if (preferences.reducedMotion || !isSolved(tiles)) return 0
  const [column, row] = cellOf(tile, tiles)
  const begins = timing.slide + (0.25 * (column + row)) / sizeOf(tiles)
  return sin(Math.PI * clamp(0, 1, (sinceSlide - begins) / 0.35))
}

/** A tile for a cell 100 wide. One in its place has a tick, so that colour is not the only sign. */
export const drawTile = lazy((tile: number, look: Look, dark: boolean): Picture => {
  const { face, edge, ink } = (dark ? darkTiles : lightTiles)[look]
  // prettier-ignore
  const tick = lineWidth(3, line([[23, 30], [27, 26], [35, 35]]))
  return pictures([
    translate(0, -2.5, color(edge, roundedRectangleSolid(92, 88, 14))),
    translate(0, 2.5, color(face, roundedRectangleSolid(92, 88, 14))),
    translate(0, 2.5, color(ink, label(30, `${tile}`, { bold: true }))),
    look === 'home' ? color(ink, tick) : blank,
  ])
})

/** A small triangle on the side of a tile that faces the gap. */
function drawArrow(tile: number, { tiles, preferences }: World): Picture {
  const step = stepToGap(tile, tiles)
  if (O.isNone(step)) return blank
  const [columns, rows] = step.value
  // prettier-ignore
  return pipe(
    polygon([[31, -8], [41, 0], [31, 8]]),
    rotate(columns < 0 ? 180 : 90 * rows),
    translate(0, 2.5),
    color((preferences.dark ? darkTiles : lightTiles).hinted.ink),
  )
}

function drawEnding(theme: Theme, world: World): Picture {
  const fadeSeconds = 0.4
  const shown = easeOut(1 - (timing.celebration - world.sinceSlide) / fadeSeconds)
  const par = O.toUndefined(world.par)
  const perfect = !world.helped && par?.shortest && world.moves <= par.slides.length
  const card = banner(theme, perfect ? 'Solved in par!' : 'Solved!', [
    result(world),
    ...whyUnranked(world),
    'Tap or press Enter to play again',
  ])
  return world.preferences.reducedMotion ? card : pipe(card, translate(0, 16 * (shown - 1)), opacity(shown))
}
