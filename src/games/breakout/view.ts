import { pipe } from 'fp-ts/lib/function.js'
import {
  backdrop,
  banner,
  blank,
  color,
  easeOut,
  fittedLabel,
  lazy,
  opacity,
  pictures,
  scale,
  themeFor,
  translate,
  type Picture,
  type Point,
  type Theme,
} from 'sheen'
import { halfField, paddle } from './rules/field.js'
import type { Settings } from './setup/options.js'
import { drawField, drawScores } from './view/court.js'
import { drawAim, drawDebris, drawTrail } from './view/motion.js'
import { byColumn, byLook, paletteFor, type Palette } from './view/palette.js'
import { drawBall, drawBricks, drawPaddle } from './view/pieces.js'
import { news } from './view/sentences.js'
import { hasEnded, type World } from './world.js'

/** The field, with the scores above it and room below for a finger that does not hide the paddle. */
export const displaySize: Point = [840, 1040]

export function render(settings: Settings, world: World): Picture {
  const { dark, reducedMotion } = world.preferences
  const theme = themeFor(dark)
  const palette = paletteFor(dark)
  const painting = settings.levels[world.level]!.isOriginal ? byColumn : byLook
  return pictures([
    drawBackdrop(theme, palette, world.autopilot),
    translate(0, halfField + 67, drawScores(theme, settings, world.level, world.score, world.lives)),
    drawBricks(palette, painting, world.bricks),
    reducedMotion ? blank : pictures(world.debris.map((debris) => drawDebris(painting, debris))),
    translate(world.paddleX, paddle.top - paddle.thickness / 2, drawPaddle(palette)),
    drawNews(settings, world),
    drawBallInPlay(palette, world),
  ])
}

const drawBackdrop = lazy((theme: Theme, palette: Palette, autopilot: boolean): Picture => {
  const advice = autopilot ? 'The autopilot is playing.' : 'Steer with a finger, the mouse or the arrow keys.'
  return pictures([
    backdrop(theme, displaySize),
    drawField(palette),
    translate(0, -halfField - 60, color(theme.faint, fittedLabel(810, 24, advice))),
  ])
})

/** The ball, with its aim before the serve and a trail after it. */
function drawBallInPlay(palette: Palette, { phase, ball, trail, preferences }: World): Picture {
  const placed = translate(...ball.at, drawBall(palette))
  if (phase === 'serving') return pictures([drawAim(palette, ball), placed])
  if (phase !== 'flying') return blank
  return preferences.reducedMotion ? placed : pictures([drawTrail(palette, ball.at, trail), placed])
}

/** A pause is told below the middle, where a host may put its own button. */
function drawNews(settings: Settings, world: World): Picture {
  const [title, ...lines] = news(settings, world)
  if (title === undefined) return blank
  const shown = world.paused || world.preferences.reducedMotion ? 1 : easeOut(world.phaseAge / 0.4)
  const height = hasEnded(world) ? 0 : world.paused ? -245 : -70
  return pipe(
    drawCard(world.preferences.dark, title, ...lines),
    translate(0, height - 24 * (1 - shown)),
    opacity(shown),
  )
}

/** The field is large, so the library's card is drawn larger to match. */
const drawCard = lazy((dark: boolean, title: string, ...lines: readonly string[]): Picture =>
  scale(1.8, 1.8, banner({ ...themeFor(dark), card: paletteFor(dark).card }, title, lines)),
)
