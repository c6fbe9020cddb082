import { type Picture } from 'sheen'
import { levels, minesweeper } from 'sheen/minesweeper'
import { describe, expect, test } from 'vitest'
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
