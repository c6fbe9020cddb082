import { noModifiers, pointAdd, type Cell } from 'sheen'
import { levels, minesweeper } from 'sheen/minesweeper'
import { press } from 'sheen/timeline'
import { describe, expect, test } from 'vitest'
import { faceAt } from '../../../src/games/minesweeper/view/camera.js'
import { button, drawn, finger, huge, motion, table, Table } from './support.js'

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
  expect(heard('Enter')).toBe(
    'Cleared in 2.50 s: 3BV 2, 0.80 3BV/s, efficiency 50%. Not ranked: you used an imported board.',
  )
})

test('a held arrow repeats until it is let go', () => {
  const [down, up] = press('ArrowRight')
  const play = new Table(minesweeper(levels.expert)).send(down)
  expect(play.tick(30).world.hands.cursor).toEqual([16, 8])
  expect(play.tick(20).world.hands.cursor).toEqual([19, 8])
  const still = play.send(up).world
  expect(play.tick(50).world).toBe(still)
})
