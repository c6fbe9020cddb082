// What the game says, on the screen and to a screen reader.

import * as O from 'fp-ts/lib/Option.js'
import { isBreakable } from '../rules/field.js'
import type { Settings } from '../setup/options.js'
import { levelName, type World } from '../world.js'

const livesLeft = ({ lives }: World): string => `${lives} ${lives === 1 ? 'life' : 'lives'} left`

/** A title and the lines under it, for every moment but a rally. */
export function news(settings: Settings, world: World): O.Option<readonly [title: string, ...lines: string[]]> {
  const again = 'Tap or press Enter to play again'
  const level = `Level ${world.level + 1}`
  if (world.paused) return O.some(['Paused', 'Tap or press Space to go on'])
  switch (world.phase) {
    case 'serving':
      return O.some([O.getOrElse(() => level)(levelName(settings, world)), 'Tap or press Space to serve'])
    case 'flying':
      return O.none
    case 'missed':
      return O.some(['Missed', livesLeft(world)])
    case 'cleared':
      return O.some([`${level} cleared`, `${world.score} points`])
    case 'lost':
      return O.some(['Game over', `${world.score} points, on level ${world.level + 1}`, again])
    case 'won':
      return O.some(['You win!', `${world.score} points, with ${livesLeft(world)}`, again])
  }
}

export function announce(settings: Settings, world: World): string {
  const lines = O.getOrElse((): readonly string[] => [`${world.bricks.filter(isBreakable).length} bricks left`])
  return lines(news(settings, world))
    .map((line) => (line.endsWith('!') ? line : `${line}.`))
    .join(' ')
}

export function describe(settings: Settings, world: World): string {
  const { level, score, ball, paddleX, bricks } = world
  return [
    `Level ${level + 1} of ${settings.levels.length}, score ${score}, ${livesLeft(world)}, ${bricks.length} bricks standing.`,
    `The ball is at ${ball.at.map(Math.round).join(', ')} and the paddle at ${Math.round(paddleX)}.`,
    announce(settings, world),
  ].join('\n')
}
