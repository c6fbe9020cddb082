import { pipe } from 'fp-ts/lib/function.js'
import {
  backdrop,
  banner,
  blank,
  circleSolid,
  color,
  easeOut,
  fittedLabel,
  lazy,
  opacity,
  pictures,
  range,
  readout,
  rectangleSolid,
  rotate,
  roundedRectangleSolid,
  scale,
  themeFor,
  translate,
  withAlpha,
  type Picture,
  type Point,
  type Theme,
} from 'sheen'
import { ballRadius, brickSize, halfField, paddle, type Brick } from './rules/field.js'
import { ahead } from './rules/sweep.js'
import type { Settings } from './setup/options.js'
import { debrisSeconds } from './update.js'
import { news } from './view/sentences.js'
import { ballSprite, brickColors, brickSprite, heartSprite, paddleSprite } from './view/sprites.js'
import { hasEnded, type Debris, type World } from './world.js'

/** The field, with the scores above it and room below for a finger that does not hide the paddle. */
export const displaySize: Point = [840, 1040]

/** The field is large, so the library's signs are drawn larger to match. */
const enlarged = scale(1.7, 1.7)

export function render(settings: Settings, world: World): Picture {
  const { dark, reducedMotion } = world.preferences
  const theme = themeFor(dark)
  const advice = world.autopilot ? 'The autopilot is playing.' : 'Steer with a finger, the mouse or the arrow keys.'
  return pictures([
    backdrop(theme, displaySize),
    color(theme.well, roundedRectangleSolid(2 * halfField, 2 * halfField, ballRadius)),
    translate(0, halfField + 52, enlarged(drawScores(theme, settings, world.level, world.score, world.lives))),
    drawBricks(world.bricks),
    reducedMotion ? blank : pictures(world.debris.map(drawDebris)),
    translate(world.paddleX, paddle.top - paddle.thickness / 2, paddleSprite()),
    drawBall(theme, world),
    translate(0, -halfField - 52, color(theme.faint, fittedLabel(780, 21, advice))),
    drawNews(theme, settings, world),
  ])
}

const drawScores = lazy((theme: Theme, settings: Settings, level: number, score: number, lives: number): Picture => {
  const spacing = Math.min(26, 140 / settings.lives)
  const heart = (index: number): Picture =>
    pipe(
      heartSprite(index < lives ? brickColors.red : withAlpha(0.25, theme.faint)),
      scale(spacing / 21, spacing / 21),
      translate(spacing * (index - (settings.lives - 1) / 2), -10),
    )
  return pictures([
    translate(-160, 0, readout(theme, 130, 'Level', `${level + 1} / ${settings.levels.length}`)),
    readout(theme, 160, 'Score', `${score}`),
    translate(160, 0, pictures([readout(theme, 130, 'Lives', ''), ...range(settings.lives).map(heart)])),
  ])
})

export const drawBricks = lazy((bricks: readonly Brick[]): Picture =>
  pictures(bricks.map(({ at, look, strength }) => translate(...at, brickSprite(look, strength)))),
)

/** Six shards that fly apart, fall and shrink. */
function drawDebris({ brick, age }: Debris): Picture {
  const gone = age / debrisSeconds
  const shard = rectangleSolid(((1 - gone) * brickSize.width) / 3, ((1 - gone) * brickSize.height) / 2)
  const shards = [-1, 0, 1].flatMap((across) =>
    [-1, 1].map((up) =>
      pipe(shard, rotate(200 * gone * (across + up / 2)), translate(across * (19 + 45 * gone), up * (7 + 25 * gone))),
    ),
  )
  return pipe(pictures(shards), color(brickColors[brick.look]), translate(brick.at[0], brick.at[1] - 110 * gone * gone))
}

/** The ball, with dots that show its aim before the serve and a trail after it. */
function drawBall(theme: Theme, { phase, ball, trail, preferences }: World): Picture {
  if (phase !== 'serving' && phase !== 'flying') return blank
  const aim = range(6).map((dot) => ahead(ball, 30 + 24 * dot))
  const dots = phase === 'serving' ? aim : preferences.reducedMotion ? [] : trail
  const radius = phase === 'serving' ? 4 : ballRadius - 1
  const drawDot = (at: Point, index: number): Picture =>
    translate(...at, color(withAlpha(0.42 - 0.06 * index, theme.accent), circleSolid(radius * (1 - 0.09 * index))))
  return pictures([...dots.map(drawDot), translate(...ball.at, ballSprite(theme.accent))])
}

function drawNews(theme: Theme, settings: Settings, world: World): Picture {
  const [title, ...lines] = news(settings, world)
  if (title === undefined) return blank
  const shown = world.paused || world.preferences.reducedMotion ? 1 : easeOut(world.phaseAge / 0.4)
  const height = hasEnded(world) ? 0 : -90
  return pipe(banner(theme, title, lines), enlarged, translate(0, height - 24 * (1 - shown)), opacity(shown))
}
