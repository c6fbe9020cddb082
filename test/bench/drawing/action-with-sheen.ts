// The action scenes as a game would write them. What never changes is made once; the rest is built for each frame.

import * as S from 'sheen'
import { circleSolid, color, image, pictures, rotate, scale, translate, type Picture } from 'sheen'
import * as A from './action.js'
import type * as B from './scenes.js'

type Render = (frame: number) => Picture

/** A picture of each cell of the sheet, at a size. */
async function loadCells(side: number): Promise<readonly Picture[]> {
  const { url } = await A.loadSheet()
  return S.range(2 * A.sheetColumns).map((cell) =>
    image(url, [side, side], {
      smooth: false,
      section: { pos: [A.cellLeft(cell), A.cellTop(cell)], size: [A.cellSide, A.cellSide] },
    }),
  )
}

const placed = (drifter: A.Drifter, frame: number, picture: Picture): Picture =>
  translate(A.xOf(drifter, frame), -A.yOf(drifter, frame), picture)

const turned = (drifter: A.Drifter, frame: number, picture: Picture): Picture =>
  placed(drifter, frame, rotate(S.radToDeg(A.angleOf(drifter, frame)), picture))

async function tileMap(): Promise<Render> {
  const [cells, walkers, { zoom }] = [await loadCells(A.cellSide), A.drifters(A.map.walkers), A.map]
  const drawRow = (row: readonly number[], down: number): Picture =>
    pictures(
      row.flatMap((cell, across) =>
        cell < 0 ? [] : [translate((across + 0.5) * A.cellSide, -(down + 0.5) * A.cellSide, cells[cell]!)],
      ),
    )
  const level = scale(zoom, zoom, pictures(A.tiles().map(drawRow)))
  const hillsWidth = A.backdrop.width * zoom
  const hill = image((await A.loadBackdrop()).url, [hillsWidth, A.height], { smooth: false })
  const hills = pictures(
    S.range(A.backdropCopies).map((copy) => translate((copy + 0.5) * hillsWidth, -A.height / 2, hill)),
  )
  return (frame) => {
    const { x, y, slide } = A.cameraAt(frame)
    const drawWalker = (walker: A.Drifter): Picture =>
      placed(walker, frame, scale(zoom, zoom, cells[A.walkerCell(walker, frame)]!))
    return pictures([translate(-slide, 0, hills), translate(-x, y, level), pictures(walkers.map(drawWalker))])
  }
}

async function sprites(count: number): Promise<Render> {
  const [cells, ships] = [await loadCells(A.spriteSide), A.drifters(count)]
  return (frame) => pictures(ships.map((ship) => turned(ship, frame, cells[ship.cell]!)))
}

function discs(count: number): Render {
  const sparks = A.drifters(count)
  const colors = sparks.map(({ rgb }) => S.rgbI(...rgb))
  return (frame) =>
    pictures(
      sparks.map((spark, index) => {
        const life = A.lifeOf(spark, frame)
        return placed(spark, frame, color(S.withAlpha(1 - life, colors[index]!), circleSolid(A.radiusAt(life))))
      }),
    )
}

function outlines(count: number): Render {
  const rocks = A.drifters(count)
  const shapes = rocks.map((_, index) => S.lineLoop(A.rockCorners(index).map(([x, y]) => [x, -y])))
  return (frame) => pictures(rocks.map((rock, index) => turned(rock, frame, shapes[index]!)))
}

/** The picture's origin is the canvas's top left. */
export function actionRenderOf(scene: B.Action): Promise<Render> | Render {
  switch (scene.kind) {
    case 'tileMap':
      return tileMap()
    case 'turningSprites':
      return sprites(scene.count)
    case 'fadingDiscs':
      return discs(scene.count)
    case 'turningOutlines':
      return outlines(scene.count)
  }
}
