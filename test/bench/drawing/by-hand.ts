// Plain Canvas 2D that redraws the frame. Colours are made once, state is set outside the loops where it can be, and
// only the visible part of a board is drawn.

import { actionByHand } from './action-by-hand.js'
import * as B from './scenes.js'

type Context = CanvasRenderingContext2D
type Draw = (frame: number) => void

function swarm(context: Context, { of, count }: B.Swarm): Draw {
  const movers = B.movers(count)
  const fills = movers.map(({ rgb }) => B.css(rgb))
  const sprite = B.spriteCanvas()
  const side = B.rectangleSide
  context.imageSmoothingEnabled = false
  return (frame) => {
    for (let index = 0; index < count; index++) {
      const x = B.xOf(movers[index]!, frame)
      const y = B.yOf(movers[index]!, frame)
      if (of === 'sprites') {
        context.drawImage(sprite, x - B.spriteSide / 2, y - B.spriteSide / 2)
        continue
      }
      context.fillStyle = fills[index]!
      if (of === 'rectangles') {
        context.fillRect(x - side / 2, y - side / 2, side, side)
      } else {
        context.beginPath()
        context.arc(x, y, B.discRadius, 0, 2 * Math.PI)
        context.fill()
      }
    }
  }
}

const fills = B.cellColors.map(B.css)

function table(context: Context): Draw {
  const { cellWidth, cellHeight, fontSize, baseline } = B.table
  const { rows, change } = B.tableState()
  context.font = `${fontSize}px ${B.fontFamily}`
  return (frame) => {
    change(frame)
    rows.forEach((digits, row) =>
      digits.forEach((digit, column) => {
        context.fillStyle = fills[digit]!
        context.fillRect(column * cellWidth, row * cellHeight, cellWidth, cellHeight)
        context.fillStyle = '#000'
        context.fillText(String(digit), (column + 0.5) * cellWidth, row * cellHeight + baseline)
      }),
    )
  }
}

function board(context: Context, scene: B.Board): Draw {
  const { side, fontSize, baseline, isClosed, bevels } = B.cellLayout(scene)
  const bevelFills = B.bevelColors.map(B.css)
  context.font = `${fontSize}px ${B.fontFamily}`
  return (frame) => {
    const view = B.viewOf(scene, frame)
    for (let row = view.row; row < view.row + view.rows; row++) {
      for (let column = view.column; column < view.column + view.columns; column++) {
        const digit = B.digitAt(column, row)
        const x = column * scene.pitch - view.x
        const y = row * scene.pitch - view.y
        context.fillStyle = fills[digit]!
        context.fillRect(x, y, side, side)
        if (isClosed(digit)) {
          bevels.forEach((corners, index) => {
            context.fillStyle = bevelFills[index]!
            context.beginPath()
            for (const corner of corners) context.lineTo(x + corner[0], y + corner[1])
            context.fill()
          })
        } else {
          context.fillStyle = '#000'
          context.fillText(String(digit), x + side / 2, y + baseline)
        }
      }
    }
  }
}

function field(context: Context, { block }: B.Field, density: number): Draw {
  const [columns, rows] = [B.width / block, B.height / block]
  const image = new ImageData(columns, rows)
  const small = block * density !== 1 ? B.newCanvas(columns, rows).getContext('2d')! : context
  context.imageSmoothingEnabled = false
  return (frame) => {
    const { data } = image
    for (let row = 0, at = 0; row < rows; row++) {
      const y = 1 - (2 * row + 1) / rows
      for (let column = 0; column < columns; column++, at += 4) {
        const x = (2 * column + 1) / columns - 1
        data[at] = B.ripple(x, y, frame) * 255
        data[at + 1] = x * x * 255
        data[at + 2] = y * y * 255
        data[at + 3] = 255
      }
    }
    small.putImageData(image, 0, 0)
    if (small !== context) context.drawImage(small.canvas, 0, 0, B.width, B.height)
  }
}

function painterOf(context: Context, scene: B.Scene, density: number): Promise<Draw> | Draw {
  if (B.isAction(scene)) return actionByHand(context, scene, density)
  if (scene.kind === 'field') return field(context, scene, density)
  return scene.kind === 'swarm'
    ? swarm(context, scene)
    : scene.kind === 'table'
      ? table(context)
      : board(context, scene)
}

export const byHand: B.Contestant = async (scene, density) => {
  const canvas = B.canvasFor(scene, density)
  const context = canvas.getContext('2d')!
  context.textAlign = 'center'
  context.textRendering = 'geometricPrecision'
  const paint = await painterOf(context, scene, density)
  const coversCanvas = scene.kind === 'field' || scene.kind === 'tileMap'
  return {
    canvas,
    draw(frame) {
      context.setTransform(density, 0, 0, density, 0, 0)
      context.fillStyle = '#fff'
      if (!coversCanvas) context.fillRect(0, 0, ...B.sizeOf(scene))
      paint(frame)
    },
  }
}
