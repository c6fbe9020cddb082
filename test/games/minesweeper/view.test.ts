import { mixColors, type Picture, type Point } from 'sheen'
import { levels, minesweeper, status, type World } from 'sheen/minesweeper'
import { press } from 'sheen/timeline'
import { describe, expect, test } from 'vitest'
import { noAdvice } from '../../../src/games/minesweeper/help/hint.js'
import { tooHard } from '../../../src/games/minesweeper/solver/position.js'
import { windowOf } from '../../../src/games/minesweeper/view/camera.js'
import { drawAdvice } from '../../../src/games/minesweeper/view/marks.js'
import { dark, light } from '../../../src/games/minesweeper/view/palette.js'
import { drawBar } from '../../../src/games/minesweeper/view/panel.js'
import { isWithin, phones, shareStandingOut, textOf, writingIn } from '../support.js'
import { Table } from './support.js'

function nodesOf(picture: Picture): Set<Picture> {
  const nodes = new Set([picture])
  for (const node of nodes)
    for (const child of 'pictures' in node ? node.pictures : 'picture' in node ? [node.picture] : []) nodes.add(child)
  return nodes
}

describe('frames', () => {
  test('a running clock makes no new picture until a digit changes, and then only a handful of nodes', () => {
    const play = new Table(minesweeper(levels.expert)).click([9, 9]).tick(1100)
    const before = play.game.render(play.world)
    expect(play.game.render(play.tick(99).world)).toBe(before)
    const known = nodesOf(before)
    const fresh = [...nodesOf(play.game.render(play.tick(1).world))].filter((node) => !known.has(node))
    expect(fresh.length).toBeGreaterThan(0)
    expect(fresh.length).toBeLessThan(10)
  })

  test('a frame holds what is in view, whatever the size of the board and the zoom', () => {
    const play = new Table(minesweeper({ width: 1000, height: 1000, mines: 110_000 })).click([500, 500])
    for (let zooms = 0; zooms < 9; zooms++)
      expect(nodesOf(play.game.render(play.command('zoomOut').world)).size).toBeLessThan(12_000)
  })
})

describe.each([
  ['light', light],
  ['dark', dark],
])('in the %s theme', (_name, palette) => {
  const odds = [1, 50, 99].map((percent) => mixColors(100 - percent, percent, palette.face, palette.risky))
  const closedColors = [palette.closed, palette.safe, palette.flag, palette.blast, ...odds]

  test.each([
    ['mines', closedColors],
    ['safe', closedColors],
    ['guess', closedColors],
    ['numbers', [palette.open]],
  ])("a hint's mark for %s stands out on every colour that its cell can have", (kind, grounds) => {
    const mark = drawAdvice({ ...noAdvice, [kind]: [[0, 0]] }, palette)
    for (const ground of grounds) expect(shareStandingOut(mark, [0.5, -0.5], 1, ground)).toBeGreaterThan(0.15)
  })
})

describe.each(phones.map((size) => [size]))('on a canvas of %j', (size: Point) => {
  const onPhone = (options: object, seed = 1): Table =>
    new Table(minesweeper(options), seed).send({ kind: 'resize', size })

  /** All of the note is under the board and on the canvas, in capitals at least this many pixels tall. */
  function expectReadable(least: number, { game }: Table, world: World): void {
    const window = windowOf(world.board, world.camera)
    const frame = window.centre[1] - window.size[1] / 2 - 4
    const under = writingIn(game.render(world)).filter(({ bounds }) => bounds.bottom < frame)
    expect(textOf(under)).toBe(world.note)
    expect(under.filter(({ bounds }) => bounds.top > frame || !isWithin(size, bounds))).toEqual([])
    expect(under[0]!.size).toBeGreaterThanOrEqual(least)
  }

  test.each([
    ['beginner', 1],
    ['beginner', 2],
    ['tutorial', 1],
  ] as const)('every hint and the result can be read on the %s board with seed %i', (level, seed) => {
    const play = onPhone(levels[level], seed)
    while (status(play.world.board) === 'playing') {
      expectReadable(8, play, play.command('hint').answer().world)
      play.send(...press(' ')).answer()
    }
    expectReadable(7.5, play, play.world)
  })

  test.each([
    [
      7.5,
      'The marked numbers force mines into the circled cells, and then the 7 has all 7 of its mines, so row 1000, column 1000 is safe, and its flag is wrong.',
    ],
    [
      7.5,
      'The 7 must get the rest of its mines from the cells it shares with the marked 6, so row 1000, column 1000 is safe, and its flag is wrong.',
    ],
    [
      7.5,
      'No cell is safe; try row 1000, column 1000, with a 50% risk: if it is a mine, nothing will ever show that, so it is best tried now.',
    ],
    [
      6.5,
      `Hit a mine after 1234.56 s: 3BV 1200 of 1800, 0.97 3BV/s, efficiency 100%. A loss is not ranked. ${tooHard}`,
    ],
  ])('one of the longest notes can be read: %#', (least, note) => {
    const play = onPhone(levels.expert)
    expectReadable(least, play, { ...play.world, note })
  })

  test('long counters keep clear of the face and the edges', () => {
    const digits = writingIn(drawBar(size[0] - 8, '999999', '12345.67', 'won', light))
    expect(digits).toHaveLength(14)
    expect(digits.filter(({ bounds }) => (bounds.left < 19 && bounds.right > -19) || !isWithin(size, bounds))).toEqual(
      [],
    )
  })
})
