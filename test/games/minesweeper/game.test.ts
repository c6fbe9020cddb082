import * as O from 'fp-ts/lib/Option.js'
import { allCells, hostMessages, message, noModifiers, pointAdd, toSvg, white, type Cell, type Picture } from 'sheen'
import { dig, levels, minesweeper, newBoard, showMines, status, type Options } from 'sheen/minesweeper'
import { fuzz, press } from 'sheen/timeline'
import { describe, expect, test } from 'vitest'
import { oneTick, step } from '../../../src/core/step.js'
import { faceAt } from '../../../src/games/minesweeper/view/camera.js'
import { button, finger, motion, Table } from './support.js'

const table = (...rows: readonly string[]): Table => new Table(minesweeper({ board: rows.join('\n') }))
const huge = (): Table => new Table(minesweeper({ width: 300, height: 300, mines: 15_000 }))
const drawn = ({ game, world }: Table): string =>
  toSvg(game.render(world), { size: world.camera.screen, background: white })
const outcomeOf = ({ game, world }: Table): unknown => O.toNullable(game.outcome!(world))

function nodesOf(picture: Picture): Set<Picture> {
  const nodes = new Set([picture])
  for (const node of nodes)
    for (const child of 'pictures' in node ? node.pictures : 'picture' in node ? [node.picture] : []) nodes.add(child)
  return nodes
}

function clearByHand(play: Table): Table {
  const mines = showMines(play.world.board).split('\n')
  for (const [x, y] of allCells(play.world.board))
    if (mines[y]![x] === '.' && play.view.split('\n')[y]![x] === '.') play.click([x, y])
  return play
}

describe('the mouse', () => {
  test('flags on the press and digs on the release', () => {
    const play = table('.*.*')
    expect(play.send(button('down', 'right', play.at([1, 0]))).view).toBe('.F..')
    play.send(button('up', 'right', play.at([1, 0])))
    const resting = drawn(play)
    expect(play.send(button('down', 'left', play.at([0, 0]))).view).toBe('.F..')
    expect(drawn(play)).not.toBe(resting)
    expect(play.send(button('up', 'left', play.at([0, 0]))).view).toBe('1F..')
  })

  test('sliding off cancels, sliding back does not, and nor does a shaky hand', () => {
    const play = table('.*.*.')
    const [first, other] = [play.at([0, 0]), play.at([2, 0])]
    play.send(button('down', 'left', first), motion(other), button('up', 'left', other))
    play.send(button('down', 'left', first), motion([390, 290]), button('up', 'left', [390, 290]))
    play.send(button('down', 'left', first), button('up', 'left', first, { cancelled: true }))
    expect(play.view).toBe('.....')
    expect(
      play.send(button('down', 'left', first), motion(other), motion(first), button('up', 'left', first)).view,
    ).toBe('1....')
    const edge = pointAdd(other, [play.world.camera.zoom / 2 - 2, 0])
    expect(play.send(button('down', 'left', edge), button('up', 'left', pointAdd(edge, [4, 0]))).view).toBe('1.2..')
  })

  const chords: Record<string, (play: Table, at: readonly [number, number]) => Table> = {
    'a click on the number': (play) => play.click([1, 1]),
    'the middle button': (play) => play.click([1, 1], 'middle'),
    'left then right': (play, at) =>
      play.send(
        button('down', 'left', at),
        button('down', 'right', at),
        button('up', 'right', at),
        button('up', 'left', at),
      ),
    'right then left': (play, at) =>
      play.send(
        button('down', 'right', at),
        button('down', 'left', at),
        button('up', 'left', at),
        button('up', 'right', at),
      ),
    Shift: (play, at) =>
      play.send(button('down', 'left', at, { modifiers: { ...noModifiers, shift: true } }), button('up', 'left', at)),
  }
  test.each(Object.entries(chords))('chords by %s, as one click', (_, chord) => {
    const play = table('*...*', '....*', '...*.').click([1, 1]).click([0, 0], 'right')
    expect(chord(play, play.at([1, 1])).view).toBe('F102.\n1113.\n001..')
    expect(play.world.clicks).toBe(3)
  })

  test('the 1.5-click flags, slides and chords', () => {
    const play = table('*..', '...', '...').click([1, 1])
    const [mine, number] = [play.at([0, 0]), play.at([1, 1])]
    play.send(
      button('down', 'right', mine),
      motion(number),
      button('down', 'left', number),
      button('up', 'left', number),
    )
    expect(play.view).toBe('F10\n110\n000')
  })

  test('both buttons on a closed cell neither dig nor flag it', () => {
    const play = table('.*.')
    expect(chords['left then right']!(play, play.at([0, 0])).view).toBe('...')
  })

  test('the face and N ask for a new game, and a click off the board does nothing', () => {
    const play = table('.*.')
    const [before, face] = [play.world, faceAt(play.world.board, play.world.camera)]
    expect(play.send(button('down', 'left', [300, 0]), button('up', 'left', [300, 0])).world).toBe(before)
    expect(play.send(button('down', 'left', face), button('up', 'left', face), ...press('n')).effects).toEqual([
      'restart',
      'restart',
    ])
  })

  test('after panning and zooming, a click still lands on the cell under it', () => {
    const play = huge()
    const cell: Cell = [153, 148]
    const from = play.at(cell)
    play.send(
      button('down', 'left', from),
      motion(pointAdd(from, [-90, 60])),
      button('up', 'left', pointAdd(from, [-90, 60])),
    )
    expect([play.at(cell)[0] - from[0], play.world.clicks]).toEqual([expect.closeTo(-90, 0), 0])
    const pivot = play.at(cell)
    play.send({ kind: 'wheel', by: 3, at: pivot })
    expect(play.world.camera.zoom).toBeGreaterThan(40)
    expect(Math.abs(play.at(cell)[0] - pivot[0])).toBeLessThan(1.5)
    expect(play.click(cell, 'right').view.split('\n')[148]![153]).toBe('F')
  })
})

describe('fingers', () => {
  const tap = (play: Table, cell: Cell): Table =>
    play.send(finger('down', 1, play.at(cell)), finger('up', 1, play.at(cell)))
  function hold(play: Table, cell: Cell): Table {
    const at = play.at(cell)
    return play.send(
      finger('down', 1, at),
      finger('up', 1, at, { cancelled: true }),
      finger('down', 1, at, { button: 'right' }),
      finger('up', 1, at, { button: 'right' }),
    )
  }

  test('tap to dig and hold to flag, and the other way round in flag mode', () => {
    const play = table('.*.*.')
    expect(hold(tap(play, [0, 0]), [1, 0]).view).toBe('1F...')
    expect(hold(tap(play.command('flagMode'), [3, 0]), [2, 0]).view).toBe('1F2F.')
  })

  test('drag to pan and pinch to zoom, and neither digs', () => {
    const play = huge()
    const { focus, zoom } = play.world.camera
    play.send(finger('down', 1, [0, 0]), motion([2 * zoom, 0], 1), finger('up', 1, [2 * zoom, 0]))
    expect(play.world.camera.focus).toEqual([focus[0] - 2, focus[1]])
    play.send(finger('down', 1, [-30, 0]), finger('down', 2, [30, 0]), motion([-60, 0], 1), motion([60, 0], 2))
    play.send(finger('up', 1, [-60, 0]), finger('up', 2, [60, 0]))
    expect([play.world.camera.zoom, play.world.clicks]).toEqual([expect.closeTo(2 * zoom), 0])
  })

  test('from too far to aim, a tap zooms in', () => {
    const play = tap(huge().send(...press('0')), [150, 150])
    expect([play.world.camera.zoom, play.world.clicks]).toEqual([28, 0])
  })
})

test('a whole game plays by keyboard, and is spoken', () => {
  const play = table('*..', '...', '..*')
  const heard = (name: string): string => play.game.announce!(play.send(...press(name)).world)
  expect(heard(' ')).toBe('Opened 1 cell: 2, row 2, column 2.')
  expect(heard('Home')).toBe('closed, row 2, column 1.')
  expect(heard('ArrowLeft')).toBe('Edge: closed, row 2, column 1.')
  heard('ArrowUp')
  expect(heard('f')).toBe('Flagged row 1, column 1; 1 mine left.')
  expect(heard('s')).toBe('Above: edge. This row: flag, closed. Below: closed, 2. 1 mine left, 0 seconds.')
  play.tick(250).send(...press('End'), ...press('PageDown'), ...press('F'), ...press('ArrowUp'), ...press('ArrowLeft'))
  expect(heard('Enter')).toBe('Cleared in 2.50 s: 3BV 2, 0.80 3BV/s, efficiency 50%.')
})

test('a held arrow repeats until it is let go', () => {
  const [down, up] = press('ArrowRight')
  const play = new Table(minesweeper(levels.expert)).send(down)
  expect(play.tick(30).world.hands.cursor).toEqual([16, 8])
  expect(play.tick(20).world.hands.cursor).toEqual([19, 8])
  const still = play.send(up).world
  expect(play.tick(50).world).toBe(still)
})

describe('the clock and the score', () => {
  test('the clock runs only from the first dig to the end, and the time is the score', () => {
    const play = new Table(minesweeper())
    const idle = play.click([0, 0], 'right').click([0, 0], 'right').world
    expect(play.tick(50).send(motion([3, 4])).world).toBe(idle)
    const ended = clearByHand(play.click([4, 4]).tick(1234)).world
    expect(play.tick(50).world).toBe(ended)
    expect(outcomeOf(play)).toEqual({ won: true, score: 12.34, better: 'lower', ranked: true })
  })

  test.each(['hint', 'odds', 'autoplay', 'undo'])('%s takes a game out of the ranking', (name) => {
    const play = new Table(minesweeper()).click([4, 4]).click([4, 4], 'right').command(name).click([4, 4])
    expect(outcomeOf(clearByHand(play))).toMatchObject({ won: true, ranked: false })
  })

  test('an imported board does not rank', () => {
    expect(outcomeOf(table('..*').click([0, 0]))).toMatchObject({ won: true, ranked: false })
  })

  test('a pause hides the board, stops the clock and takes no moves', () => {
    const paused = (rows: string): Table => table(rows).click([0, 0]).send(message(hostMessages.pause))
    const play = paused('.*..*')
    expect(drawn(play)).toBe(drawn(paused('..**.')))
    expect(play.game.describe!(play.world)).toBe('Paused.')
    expect([play.click([2, 0]).command('hint').tick(9).view, play.world.ticks]).toEqual(['1....', 0])
    expect(play.send(message(hostMessages.resume)).tick(9).world.ticks).toBe(9)
  })

  test('undo takes back even a losing move', () => {
    const play = table('.*..*').click([0, 0]).click([1, 0])
    expect([play.command('undo').answer().view, status(play.world.board), play.world.note]).toEqual([
      '1....',
      'playing',
      '',
    ])
  })
})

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

describe('help', () => {
  const hintFor = (position: string, mines: number): Table =>
    new Table(minesweeper({ position, mines })).command('hint').answer()

  test.each([
    ['1F1..', 2, 'The marked 1 already touches its mine, so row 1, column 4 is safe.', 1],
    [
      '1.1..',
      2,
      'One marked 1 forces a mine into the circled cell, and then the other has its mine, so row 1, column 4 is safe.',
      2,
    ],
    ['1.1F.', 2, /row 1, column 4 is safe, and its flag is wrong\.$/, 2],
    ['11..\n....', 2, /The 1 must get its mine from the cells it shares with the other 1, so/, 2],
    ['.1...', 1, /^Count the mines/, 1],
    ['.1.', 1, /^No cell is safe; try row 1, column \d, with a 50% risk/, 0],
  ])('a hint for %j explains itself', (position, mines, sentence, numbers) => {
    const { world } = hintFor(position, mines)
    expect(world.note).toMatch(sentence)
    expect(world.help.advice!.numbers).toHaveLength(numbers)
  })

  test('following hints clears a no-guess board', () => {
    const play = new Table(minesweeper({ ...levels.expert, firstClick: 'noGuess' }), 4)
    while (status(play.world.board) === 'playing') {
      expect(play.command('hint').answer().world.help.advice!.safe).toHaveLength(1)
      play.send(...press(' '))
    }
    expect(status(play.world.board)).toBe('won')
  })

  test('an answer about an earlier board is dropped, and only one question is out at a time', () => {
    const play = table('.*....*.').click([0, 0]).command('odds').command('hint').click([2, 0]).click([7, 0])
    expect(play.effects.filter((kind) => kind === 'request')).toHaveLength(1)
    expect(play.answer().world.help).toMatchObject({
      advice: null,
      odds: { turn: 3, own: { 1: 100, 6: 100 }, elsewhere: 0 },
    })
  })

  test('on a large board, chances are worked out for the view, and again when it moves on', () => {
    const play = huge().click([150, 150]).command('odds').answer()
    expect(play.world.help.odds!.area).toEqual([128, 128, 192, 160])
    expect(play.send(...press('Home')).answer().world.help.odds!.area).toEqual([0, 128, 32, 160])
  })

  test('a failed job or a garbled answer costs a sentence and not the game', () => {
    const failed = message(hostMessages.failed, { effect: 'request', name: 'advise', reason: 'gone' })
    const offBoard = message('advise', {
      turn: 1,
      result: { sentence: '', safe: [[99, 0]], guess: [], numbers: [], mines: [] },
    })
    for (const answer of [failed, offBoard, message('advise', 7)]) {
      const play = table('.*..').click([0, 0]).command('hint').send(answer)
      expect(play.world.note).toMatch(/ask again\.$/)
      expect(play.command('hint').answer().world.note).toMatch(/is safe\.$/)
    }
  })

  test('after a loss, it says whether a safe cell existed', () => {
    expect(table('.*..').click([0, 0]).click([1, 0]).answer().world.note).toMatch(
      /2 safe cells existed; the nearest is at row 1, column 3\.$/,
    )
    expect(table('*..').click([1, 0]).click([0, 0]).answer().world.note).toMatch(
      /No safe cell existed: that one had a 50% risk, and none was safer\.$/,
    )
  })

  test('the solver plays a game through, and the inputs alone replay it', () => {
    const play = new Table(minesweeper({ ...levels.intermediate, firstClick: 'noGuess' }))
      .click([15, 15], 'right')
      .command('autoplay')
    while (play.world.help.autoplay) play.answer().tick(20)
    expect(outcomeOf(play)).toMatchObject({ won: true, ranked: false })
    expect(play.inputs.reduce((world, input) => step(play.game, input, world), play.game.init(1))).toEqual(play.world)
  })

  test('a large no-guess board is dealt by a job, just as the rules would deal it', () => {
    const options = { width: 61, height: 50, mines: 600, firstClick: 'noGuess' } as const
    const play = new Table(minesweeper(options)).click([30, 25]).send(oneTick)
    expect([play.world.ticks, play.world.board.field.kind]).toEqual([0, 'unlaid'])
    expect(play.answer().world.board).toEqual(dig([30, 25], newBoard(options, 1)))
  })

  test('the player is told when no no-guess board is found', () => {
    const play = new Table(minesweeper({ width: 3, height: 3, mines: 1, firstClick: 'noGuess' })).click([1, 1])
    expect([play.view, play.world.note]).toEqual(['...\n...\n...', expect.stringMatching(/needs no guess/)])
  })
})

describe('options', () => {
  test('are filled in, and make the same game again', () => {
    expect(minesweeper({ mines: 12 }).options).toEqual({
      width: 9,
      height: 9,
      mines: 12,
      firstClick: 'opening',
      version: 1,
    })
    for (const options of [{}, { daily: '2028-02-29' }, { board: ' .*\r\n..' }, { position: 'f1 .\n', mines: 1 }]) {
      const game = minesweeper(options)
      const again = minesweeper(JSON.parse(JSON.stringify(game.options)))
      expect([again.options, again.init(3)]).toEqual([game.options, game.init(3)])
    }
  })

  test('a daily board is the same whatever the seed and the first click, and differs from day to day', () => {
    const viewOn = (daily: string, seed: number, cell: Cell): string =>
      new Table(minesweeper({ daily }), seed).click(cell).view
    expect(viewOn('2026-03-14', 1, [0, 0])).toBe(viewOn('2026-03-14', 2, [8, 3]))
    expect(viewOn('2026-03-14', 1, [0, 0])).not.toBe(viewOn('2026-03-15', 1, [0, 0]))
  })

  test.each([
    [{ version: 2 }, /update Sheen/],
    [{ widht: 3 }, /no option "widht"/],
    [{ daily: '2026-02-29' }, /real date/],
    [{ daily: '2026-02-01', board: '.*' }, /only one of/],
    [{ position: '3.', mines: 1 }, /No layout/],
    [{ board: 7 }, /board is 7/],
    [null, /should be an object/],
  ])('%j is refused', (options, sentence) => {
    expect(() => minesweeper(options as Options)).toThrow(sentence)
  })
})

test.each([{}, { width: 200, height: 7, mines: 150 }, { position: '.1..\n....', mines: 2 }])(
  'the fuzzer finds no fault with %j',
  (options) => {
    expect(O.toNullable(fuzz(minesweeper(options), { seed: 1, runs: 3, steps: 100 }))).toBeNull()
  },
)
