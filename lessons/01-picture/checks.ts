import { blue, circleSolid, color, rectangleSolid, red } from 'sheen'
import { colourLetters, picture, value, type Checks } from 'sheen/checks'
import type * as Main from './solution.js'

export const checks: Checks<typeof Main> = {
  'mine is a black ball with a white shine': (main) => [picture('mine()', 80, () => main.mine())],
  'beside moves one picture left and the other right': (main) => [
    picture('beside(a red disc, a blue square)', 180, () =>
      main.beside(color(red, circleSolid(20)), color(blue, rectangleSolid(40, 40))),
    ),
    // A picture is compared at only some points, so small shapes pin the places down.
    value('the colours at [-50, 0] and [50, 0] of beside(a red dot, a blue dot)', () => {
      const letterAt = colourLetters(main.beside(color(red, circleSolid(0.4)), color(blue, circleSolid(0.4))))
      return [letterAt([-50, 0]), letterAt([50, 0])]
    }),
  ],
  'the screen shows the mine on the right': (_, game) => [
    value('the screen at (50, 0)', () =>
      colourLetters(game.render(game.init(1)))([55, -5]) === '#' ? 'the mine' : 'no mine',
    ),
    value('the screen at (-50, 0)', () =>
      colourLetters(game.render(game.init(1)))([-85, 35]) === '.' ? 'no tile' : 'the tile',
    ),
  ],
}
