// What the game says, on the screen and to a screen reader.

import { isBreakable } from '../rules/field.js'
import type { Settings } from '../setup/options.js'
import type { World } from '../world.js'

const livesLeft = ({ lives }: World): string => `${lives} ${lives === 1 ? 'life' : 'lives'} left`

/** A title and the lines under it. There is nothing to say during a rally. */
export function news(settings: Settings, world: World): readonly string[] {
  const again = 'Tap or press Enter to play again'
  const unranked = world.helped ? ['Not ranked: you used the autopilot'] : []
  const level = `Level ${world.level + 1}`
  if (world.paused) return ['Paused', 'Tap or press Space to go on']
  switch (world.phase) {
    case 'serving':
      return [settings.levels[world.level]?.name || level, 'Tap or press Space to serve']
    case 'flying':
      return []
    case 'missed':
      return ['Missed', livesLeft(world)]
    case 'cleared':
      return [`${level} cleared`, `${world.score} points`]
    case 'lost':
      return ['Game over', `${world.score} points, on level ${world.level + 1}`, ...unranked, again]
    case 'won':
      return ['You win!', `${world.score} points, with ${livesLeft(world)}`, ...unranked, again]
  }
}

export function announce(settings: Settings, world: World): string {
  const lines = news(settings, world)
  if (lines.length === 0) return `${world.bricks.filter(isBreakable).length} bricks left.`
  return lines.map((line) => (line.endsWith('!') ? line : `${line}.`)).join(' ')
}

export function describe(settings: Settings, world: World): string {
  const { level, score, ball, paddleX, bricks } = world
  return [
    `Level ${level + 1} of ${settings.levels.length}, score ${score}, ${livesLeft(world)}, ${bricks.length} bricks standing.`,
    `The ball is at ${ball.at.map(Math.round).join(', ')} and the paddle at ${Math.round(paddleX)}.`,
    announce(settings, world),
  ].join('\n')
}
