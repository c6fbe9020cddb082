// Each scene as a game would write it: a function from a frame to a picture.

import * as S from 'sheen'
import { bitmap, circleSolid, color, pictures, rectangleSolid, text, translate, type Picture } from 'sheen'
import { createPlainRenderer } from '../../../src/render/plain-renderer.js'
import { actionRenderOf } from './action-with-sheen.js'
import * as A from './action.js'
import * as B from './scenes.js'

type Render = (frame: number) => Picture

const colorOf = (rgb: B.Rgb): S.Color => S.rgbI(...rgb)
const cellColors = B.cellColors.map(colorOf)
const fromTopLeft = (picture: Picture): Picture => translate(-B.width / 2, B.height / 2, picture)
const labelStyle = (fontSize: number): S.TextStyle => ({ size: fontSize * 0.7, align: 'center' })

function swarm({ of, count }: B.Swarm): Render {
  const movers = B.movers(count)
  const colors = movers.map(({ rgb }) => colorOf(rgb))
  const sprite = S.bitmapOfPixels(B.spriteSide, B.spriteSide, B.spritePixels().data)
  const look = (index: number): Picture =>
    of === 'sprites'
      ? bitmap(sprite)
      : color(
          colors[index]!,
          of === 'discs' ? circleSolid(B.discRadius) : rectangleSolid(B.rectangleSide, B.rectangleSide),
        )
  return (frame) =>
    fromTopLeft(
      pictures(movers.map((mover, index) => translate(B.xOf(mover, frame), -B.yOf(mover, frame), look(index)))),
    )
}

function table({ shared }: B.Table): Render {
  const { cellWidth, cellHeight, fontSize, baseline } = B.table
  const { rows, change } = B.tableState()
  const style = labelStyle(fontSize)
  const drawCell = (digit: number): Picture =>
    pictures([
      color(cellColors[digit]!, rectangleSolid(cellWidth, cellHeight)),
      translate(0, cellHeight / 2 - baseline, text(String(digit), style)),
    ])
  const drawRow = (digits: readonly number[]): Picture =>
    pictures(digits.map((digit, column) => translate((column + 0.5) * cellWidth, 0, drawCell(digit))))
  const row = shared ? S.lazy(drawRow) : drawRow
  return (frame) => {
    change(frame)
    return fromTopLeft(pictures(rows.map((digits, index) => translate(0, -(index + 0.5) * cellHeight, row(digits)))))
  }
}

function board(scene: B.Board): Render {
  const { side, fontSize, baseline, isClosed, bevels } = B.cellLayout(scene)
  const drawCell = S.lazy((digit: number) =>
    pictures([
      translate(side / 2, -side / 2, color(cellColors[digit]!, rectangleSolid(side, side))),
      ...(isClosed(digit)
        ? bevels.map((corners, index) =>
            color(colorOf(B.bevelColors[index]!), S.polygon(corners.map(([x, y]) => [x, -y]))),
          )
        : [translate(side / 2, -baseline, text(String(digit), labelStyle(fontSize)))]),
    ]),
  )
  const drawCells = (left: number, top: number, columns: number, rows: number): Picture => {
    const drawRow = (row: number): Picture =>
      pictures(
        S.range(columns).map((at) => translate((left + at) * scene.pitch, 0, drawCell(B.digitAt(left + at, row)))),
      )
    return pictures(S.range(rows).map((at) => translate(0, -(top + at) * scene.pitch, drawRow(top + at))))
  }
  // The plain board is one picture of a million cells. The bevelled one is built anew from the cells in view.
  const whole = scene.bevelled ? undefined : drawCells(0, 0, B.boardSide, B.boardSide)
  return (frame) => {
    const { x, y, column, row, columns, rows } = B.viewOf(scene, frame)
    return fromTopLeft(translate(-x, y, whole ?? drawCells(column, row, columns, rows)))
  }
}

const field =
  ({ block }: B.Field): Render =>
  (frame) =>
    S.makePicture(B.width, B.height, block, block, ([x, y]) => S.rgb(B.ripple(x, y, frame), x * x, y * y))

async function renderOf(scene: B.Scene): Promise<Render> {
  if (B.isAction(scene)) {
    const render = await actionRenderOf(scene)
    return (frame) => translate(-A.width / 2, A.height / 2, render(frame))
  }
  if (scene.kind === 'swarm') return swarm(scene)
  return scene.kind === 'table' ? table(scene) : scene.kind === 'board' ? board(scene) : field(scene)
}

const contestant =
  (create: typeof S.createRenderer): B.Contestant =>
  async (scene, density) => {
    const canvas = B.canvasFor(scene, density)
    const [renderer, render] = [create(canvas), await renderOf(scene)]
    const resolution = { pixelsPerUnit: density, pixelsPerLine: density }
    let picture = S.blank
    return {
      canvas,
      build: (frame) => void (picture = render(frame)),
      draw: () => renderer.draw(picture, S.white, resolution),
      dispose: renderer.dispose,
    }
  }

export const withSheen = contestant(S.createRenderer)
export const withPlainWalk = contestant(createPlainRenderer)
