// Konva and PixiJS both keep a tree of nodes that a game changes in place, so their grids are arranged in one way.

import * as B from './scenes.js'

/** What differs between the two libraries. Positions are of a node's top left. */
export type Toolkit<Node> = {
  rectangle(width: number, height: number, rgb: B.Rgb): Node
  polygon(corners: readonly (readonly [number, number])[], rgb: B.Rgb): Node
  /** Centred on x, and standing on y. */
  label(text: string, fontSize: number, x: number, y: number): Node
  /** Nodes that do not change, drawn once into an image. */
  cached(nodes: readonly Node[]): Node
  move(node: Node, x: number, y: number): Node
  add(node: Node): Node
  remove(node: Node): void
  moveAll(x: number, y: number): void
}

type Update = (frame: number) => void

/** Each row is cached, and only the row that changed is made again. */
function table<Node>(kit: Toolkit<Node>): Update {
  const { cellWidth, cellHeight, fontSize, baseline } = B.table
  const { rows, change } = B.tableState()
  const addRow = (row: number): Node => {
    const cells = rows[row]!.flatMap((digit, column) => [
      kit.move(kit.rectangle(cellWidth, cellHeight, B.cellColors[digit]!), column * cellWidth, 0),
      kit.label(String(digit), fontSize, (column + 0.5) * cellWidth, baseline),
    ])
    return kit.add(kit.move(kit.cached(cells), 0, row * cellHeight))
  }
  const nodes = rows.map((_, row) => addRow(row))
  return (frame) => {
    const [, row] = change(frame)
    kit.remove(nodes[row]!)
    nodes[row] = addRow(row)
  }
}

/** The board is cut into cached tiles, which exist only while they are in view. */
function board<Node>(kit: Toolkit<Node>, scene: B.Board): Update {
  const { side, fontSize, baseline, isClosed, bevels } = B.cellLayout(scene)
  const tileSide = 10
  const addTile = (left: number, top: number): Node => {
    const cells = Array.from({ length: tileSide * tileSide }, (_, index) => {
      const [column, row] = [index % tileSide, Math.floor(index / tileSide)]
      const [x, y, digit] = [column * scene.pitch, row * scene.pitch, B.digitAt(left + column, top + row)]
      const marks = isClosed(digit)
        ? bevels.map((corners, at) => kit.move(kit.polygon(corners, B.bevelColors[at]!), x, y))
        : [kit.label(String(digit), fontSize, x + side / 2, y + baseline)]
      return [kit.move(kit.rectangle(side, side, B.cellColors[digit]!), x, y), ...marks]
    })
    return kit.add(kit.move(kit.cached(cells.flat()), left * scene.pitch, top * scene.pitch))
  }
  let tiles = new Map<string, Node>()
  return (frame) => {
    const view = B.viewOf(scene, frame)
    const inView = new Map<string, Node>()
    for (let top = view.row - (view.row % tileSide); top < view.row + view.rows; top += tileSide) {
      for (let left = view.column - (view.column % tileSide); left < view.column + view.columns; left += tileSide) {
        inView.set(`${left},${top}`, tiles.get(`${left},${top}`) ?? addTile(left, top))
      }
    }
    for (const [key, tile] of tiles) if (!inView.has(key)) kit.remove(tile)
    tiles = inView
    kit.moveAll(-view.x, -view.y)
  }
}

export const updaterOf = <Node>(kit: Toolkit<Node>, scene: B.Table | B.Board): Update =>
  scene.kind === 'board' ? board(kit, scene) : table(kit)
