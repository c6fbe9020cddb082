import * as E from 'fp-ts/lib/Either.js'
import { allCells, cellCenter, pictures, scale, translate, type Picture } from 'sheen'
import { jawbreaker, type Options, type World } from 'sheen/jawbreaker'
import { reasonOf } from '../../../core/errors/reason.js'
import { showScore } from '../../../games/jawbreaker/rules/text.js'
import { drawBall } from '../../../games/jawbreaker/view/balls.js'
import type { Listing, Query, Variant } from './listing.js'
import { numberIn } from '../routes.js'

export const listing: Listing<World> = {
  fromQuery: (query) => E.tryCatch(() => jawbreaker(optionsIn(query)), reasonOf),
  fromOptions: (options) => jawbreaker(options as Options),
  variants: (): readonly Variant[] => [
    { label: "Dodo' Breaker", query: {} },
    { label: 'SameGame', query: { rules: 'samegame' } },
    { label: 'Pocket', query: { rules: 'samegame', width: '8', height: '9', colors: '4' } },
  ],
  controls: [
    ['Hover, or tap once', 'Show a group and its points'],
    ['Click, or tap again', 'Pop the group'],
    ['Arrow keys, then Space', 'Choose a group and pop it'],
    ['U', 'Undo'],
    ['H', 'Show a good move; the score is then not ranked'],
  ],
  cover,
  showScore,
}

/** The game checks every option. */
function optionsIn({ rules, width, height, colors }: Query): Options {
  return {
    rules: rules?.trim().toLowerCase(),
    width: numberIn(width),
    height: numberIn(height),
    colors: numberIn(colors),
  } as Options
}

function cover(): Picture {
  const rows = ['2000003', '2140533', '5111524', '3312244']
  const layout = { width: 7, height: rows.length, pitch: 100 }
  const balls = allCells(layout).flatMap((cell) => {
    const ball = Number(rows[cell[1]]![cell[0]])
    return ball === 0 ? [] : [translate(...cellCenter(cell, layout), drawBall(ball))]
  })
  return scale(0.42, 0.42, pictures(balls))
}
