import * as E from 'fp-ts/lib/Either.js'
import { pipe } from 'fp-ts/lib/function.js'
import { color, pictures, roundedRectangleSolid, scale, translate, type Game, type Picture } from 'sheen'
import { gameOf } from '../../../games/minesweeper/game.js'
import { levels, orThrow } from '../../../games/minesweeper/rules/options.js'
import { toggleFlag } from '../../../games/minesweeper/rules/moves.js'
import { dig } from '../../../games/minesweeper/setup/deal.js'
import { setupOf } from '../../../games/minesweeper/setup/setup.js'
import { parseBoard } from '../../../games/minesweeper/rules/text.js'
import { dark, light } from '../../../games/minesweeper/view/palette.js'
import { drawTiles } from '../../../games/minesweeper/view/tiles.js'
import type { World } from '../../../games/minesweeper/world.js'
import type { Listing, Query, Variant } from './listing.js'
import { panel } from './minesweeper-panel.js'
import { numberIn } from '../routes.js'

const gameFor = (options: unknown): E.Either<string, Game<World>> => pipe(setupOf(options), E.map(gameOf))

/** Addresses are typed by hand, so case and hyphens do not matter. */
const plain = (word: string): string => word.trim().toLowerCase().replace(/[-_ ]/g, '')

function fromQuery({ level, width, height, mines, firstClick, daily }: Query): E.Either<string, Game<World>> {
  const name = plain(level ?? (daily === undefined ? 'beginner' : 'intermediate'))
  const size = Object.entries(levels).find(([known]) => known === name)?.[1]
  if (!size)
    return E.left(`There is no such level; choose ${Object.keys(levels).join(', ')}, or give width, height and mines.`)
  const click = ['safe', 'opening', 'noGuess'].find((known) => plain(known) === plain(firstClick ?? '')) ?? firstClick
  return gameFor({
    width: numberIn(width) ?? size.width,
    height: numberIn(height) ?? size.height,
    mines: numberIn(mines) ?? size.mines,
    ...(click === undefined ? {} : { firstClick: click }),
    ...(daily === undefined ? {} : { daily }),
  })
}

function cover(isDark: boolean): Picture {
  const board = pipe(
    orThrow(parseBoard('......*.*\n........*\n.....*...\n*.....*..\n.*..*...*')),
    dig([0, 0]),
    dig([5, 0]),
    dig([3, 4]),
    toggleFlag([5, 2]),
    toggleFlag([0, 3]),
  )
  const { width, height } = board
  const palette = isDark ? dark : light
  const cellSize = 34
  const floor = color(palette.open, roundedRectangleSolid(width + 0.2, height + 0.2, 0.2))
  const cells = translate(-width / 2, height / 2, drawTiles(board, palette, cellSize, 0, 0, width, height))
  return scale(cellSize, cellSize, pictures([floor, cells]))
}

/** The player's own date, so that the daily board changes at their midnight. */
const dateOf = (day: Date): string =>
  [day.getFullYear(), day.getMonth() + 1, day.getDate()].map((part) => String(part).padStart(2, '0')).join('-')

export const listing: Listing<World> = {
  fromQuery,
  fromOptions: (options) => orThrow(gameFor(options ?? {})),
  variants: (today): readonly Variant[] => [
    { label: 'Beginner', query: {} },
    { label: 'Intermediate', query: { level: 'intermediate' } },
    { label: 'Expert', query: { level: 'expert' } },
    { label: 'No-guess Expert', query: { level: 'expert', firstClick: 'noGuess' } },
    { label: 'Tutorial', query: { level: 'tutorial' } },
    { label: 'Daily', query: { daily: dateOf(today) } },
  ],
  controls: [
    ['Click, tap or Space', 'Dig a cell. On a number with all its flags, dig the rest round it.'],
    ['Right click, long press or F', 'Place or remove a flag'],
    ['Both buttons or the middle one', 'Dig round a number'],
    ['Arrow keys', 'Move the cursor; five cells with Shift'],
    ['Drag, wheel or pinch', 'Pan and zoom; 0 for the widest view'],
    ['S', 'Have a screen reader say what is round the cursor'],
    ['N or the face', 'New game'],
  ],
  cover,
  showScore: (seconds) => `${Number(seconds).toFixed(2)} s`,
  panel: (page) => panel(gameFor, page),
}
