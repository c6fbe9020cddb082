// p5.js in instance mode, with its friendly errors off and its colours made once, as its performance guide advises.

import p5 from 'p5'
import * as B from './scenes.js'

type Draw = (frame: number) => void

function swarm(p: p5, { of, count }: B.Swarm): Draw {
  const movers = B.movers(count)
  const fills = movers.map(({ rgb }) => p.color(...rgb))
  const sprite = p.createImage(B.spriteSide, B.spriteSide)
  sprite.loadPixels()
  B.spritePixels().data.forEach((byte, at) => (sprite.pixels[at] = byte))
  sprite.updatePixels()
  p.noSmooth()
  return (frame) =>
    movers.forEach((mover, index) => {
      const x = B.xOf(mover, frame)
      const y = B.yOf(mover, frame)
      if (of === 'sprites') return p.image(sprite, x - B.spriteSide / 2, y - B.spriteSide / 2)
      p.fill(fills[index]!)
      if (of === 'discs') return p.circle(x, y, 2 * B.discRadius)
      return p.square(x - B.rectangleSide / 2, y - B.rectangleSide / 2, B.rectangleSide)
    })
}

function table(p: p5): Draw {
  const { cellWidth, cellHeight, fontSize, baseline } = B.table
  const { rows, change } = B.tableState()
  const [fills, black] = [B.cellColors.map((rgb) => p.color(...rgb)), p.color(0)]
  p.textSize(fontSize)
  return (frame) => {
    change(frame)
    rows.forEach((digits, row) =>
      digits.forEach((digit, column) => {
        p.fill(fills[digit]!)
        p.rect(column * cellWidth, row * cellHeight, cellWidth, cellHeight)
        p.fill(black)
        p.text(String(digit), (column + 0.5) * cellWidth, row * cellHeight + baseline)
      }),
    )
  }
}

function board(p: p5, scene: B.Board): Draw {
  const { side, fontSize, baseline, isClosed, bevels } = B.cellLayout(scene)
  const [fills, bevelFills] = [B.cellColors, B.bevelColors].map((list) => list.map((rgb) => p.color(...rgb)))
  const black = p.color(0)
  p.textSize(fontSize)
  return (frame) => {
    const view = B.viewOf(scene, frame)
    for (let row = view.row; row < view.row + view.rows; row++) {
      for (let column = view.column; column < view.column + view.columns; column++) {
        const digit = B.digitAt(column, row)
        const x = column * scene.pitch - view.x
        const y = row * scene.pitch - view.y
        p.fill(fills![digit]!)
        p.square(x, y, side)
        if (isClosed(digit)) {
          bevels.forEach((corners, index) => {
            p.fill(bevelFills![index]!)
            p.beginShape()
            for (const corner of corners) p.vertex(x + corner[0], y + corner[1])
            p.endShape(p.CLOSE)
          })
        } else {
          p.fill(black)
          p.text(String(digit), x + side / 2, y + baseline)
        }
      }
    }
  }
}

export const withP5: B.Contestant = (scene) =>
  new Promise((resolve) => {
    p5.disableFriendlyErrors = true
    return new p5((p: p5) => {
      p.setup = () => {
        const canvas = p.createCanvas(B.width, B.height).elt as HTMLCanvasElement
        p.noLoop()
        p.noStroke()
        p.textFont('Arial')
        p.textAlign(p.CENTER, p.BASELINE)
        canvas.getContext('2d')!.textRendering = 'geometricPrecision'
        const paint = scene.kind === 'swarm' ? swarm(p, scene) : scene.kind === 'board' ? board(p, scene) : table(p)
        const draw = (frame: number): void => {
          p.background(255)
          paint(frame)
        }
        resolve({ canvas, draw, dispose: () => void p.remove() })
      }
    })
  })
