// Konva as its performance tips advise: no listening, no perfect drawing, and what does not change is cached.

import Konva from 'konva'
import { updaterOf, type Toolkit } from './retained.js'
import * as B from './scenes.js'

const quick = { listening: false, perfectDrawEnabled: false }

function swarm(world: Konva.Group, { of, count }: B.Swarm): (frame: number) => void {
  const [movers, image, side] = [B.movers(count), B.spriteCanvas(), B.rectangleSide]
  const nodes = movers.map(({ rgb }) =>
    of === 'discs'
      ? new Konva.Circle({ ...quick, radius: B.discRadius, fill: B.css(rgb) })
      : of === 'sprites'
        ? new Konva.Image({ ...quick, image })
        : new Konva.Rect({ ...quick, width: side, height: side, fill: B.css(rgb) }),
  )
  world.add(...nodes)
  const half = { discs: 0, sprites: B.spriteSide / 2, rectangles: side / 2 }[of]
  return (frame) =>
    movers.forEach((mover, index) =>
      nodes[index]!.position({ x: B.xOf(mover, frame) - half, y: B.yOf(mover, frame) - half }),
    )
}

export const withKonva: B.Contestant = (scene) => {
  Konva.autoDrawEnabled = false
  const stage = new Konva.Stage({ container: document.createElement('div'), width: B.width, height: B.height })
  const layer = new Konva.Layer({ listening: false, imageSmoothingEnabled: scene.kind !== 'swarm' })
  const world = new Konva.Group()
  stage.add(layer.add(new Konva.Rect({ ...quick, width: B.width, height: B.height, fill: '#fff' }), world))
  const kit: Toolkit<Konva.Shape | Konva.Group> = {
    rectangle: (width, height, rgb) => new Konva.Rect({ ...quick, width, height, fill: B.css(rgb) }),
    polygon: (corners, rgb) => new Konva.Line({ ...quick, points: corners.flat(), closed: true, fill: B.css(rgb) }),
    label(text, fontSize, x, y) {
      const label = new Konva.Text({ ...quick, text, fontSize, fontFamily: 'Arial', fill: '#000' })
      return label.position({ x: x - label.width() / 2, y: y - 0.85 * fontSize })
    },
    cached(nodes) {
      const group = new Konva.Group().add(...nodes)
      group.cache()
      return group
    },
    move: (node, x, y) => node.position({ x, y }),
    add: (node) => (world.add(node), node),
    remove: (node) => void node.destroy(),
    moveAll: (x, y) => void world.position({ x, y }),
  }
  const update = scene.kind === 'swarm' ? swarm(world, scene) : updaterOf(kit, scene as B.Table | B.Board)
  return {
    canvas: layer.getNativeCanvasElement(),
    draw(frame) {
      update(frame)
      layer.drawScene()
    },
    dispose: () => void stage.destroy(),
  }
}
