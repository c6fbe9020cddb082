// The action scenes in plain Canvas 2D. Images are decoded, and colours and paths made, once. Only visible tiles are
// drawn, and on whole pixels. A turned thing costs one `setTransform`, with no `save` or `restore`.

import * as A from './action.js'
import * as B from './scenes.js'

type Context = CanvasRenderingContext2D
type Draw = (frame: number) => void

async function tileMap(context: Context, density: number): Promise<Draw> {
  const [{ image: sheet }, { image: hills }] = [await A.loadSheet(), await A.loadBackdrop()]
  const [tiles, walkers] = [A.tiles(), A.drifters(A.map.walkers)]
  const [side, hillsWidth] = [A.tileSide, A.backdrop.width * A.map.zoom]
  const snap = (length: number): number => Math.round(length * density) / density
  const drawCell = (cell: number, x: number, y: number): void =>
    context.drawImage(sheet, A.cellLeft(cell), A.cellTop(cell), A.cellSide, A.cellSide, x, y, side, side)
  return (frame) => {
    const camera = A.cameraAt(frame)
    const [left, top] = [snap(camera.x), snap(camera.y)]
    for (let x = -snap(camera.slide); x < A.width; x += hillsWidth) context.drawImage(hills, x, 0, hillsWidth, A.height)
    for (let row = Math.floor(top / side); row * side < top + A.height; row++) {
      for (let column = Math.floor(left / side); column * side < left + A.width; column++) {
        const cell = tiles[row]![column]!
        if (cell >= 0) drawCell(cell, column * side - left, row * side - top)
      }
    }
    for (const walker of walkers) {
      drawCell(A.walkerCell(walker, frame), A.xOf(walker, frame) - side / 2, A.yOf(walker, frame) - side / 2)
    }
  }
}

function placeTurned(context: Context, drifter: A.Drifter, frame: number, density: number): void {
  const angle = A.angleOf(drifter, frame)
  const cos = Math.cos(angle) * density
  const sin = Math.sin(angle) * density
  context.setTransform(cos, sin, -sin, cos, A.xOf(drifter, frame) * density, A.yOf(drifter, frame) * density)
}

async function sprites(context: Context, count: number, density: number): Promise<Draw> {
  const [{ image }, ships] = [await A.loadSheet(), A.drifters(count)]
  const [from, to] = [A.cellSide, A.spriteSide]
  return (frame) => {
    for (const ship of ships) {
      placeTurned(context, ship, frame, density)
      context.drawImage(image, A.cellLeft(ship.cell), A.cellTop(ship.cell), from, from, -to / 2, -to / 2, to, to)
    }
  }
}

function discs(context: Context, count: number): Draw {
  const sparks = A.drifters(count)
  const fills = sparks.map(({ rgb }) => B.css(rgb))
  return (frame) => {
    sparks.forEach((spark, index) => {
      const life = A.lifeOf(spark, frame)
      context.globalAlpha = 1 - life
      context.fillStyle = fills[index]!
      context.beginPath()
      context.arc(A.xOf(spark, frame), A.yOf(spark, frame), A.radiusAt(life), 0, 2 * Math.PI)
      context.fill()
    })
    context.globalAlpha = 1
  }
}

function outlines(context: Context, count: number, density: number): Draw {
  const rocks = A.drifters(count)
  const paths = rocks.map((_, index) => new Path2D(`M${A.rockCorners(index).join(' ')}Z`))
  return (frame) =>
    rocks.forEach((rock, index) => {
      placeTurned(context, rock, frame, density)
      context.stroke(paths[index]!)
    })
}

export function actionByHand(context: Context, scene: B.Action, density: number): Promise<Draw> | Draw {
  context.imageSmoothingEnabled = false
  switch (scene.kind) {
    case 'tileMap':
      return tileMap(context, density)
    case 'turningSprites':
      return sprites(context, scene.count, density)
    case 'fadingDiscs':
      return discs(context, scene.count)
    case 'turningOutlines':
      return outlines(context, scene.count, density)
  }
}
