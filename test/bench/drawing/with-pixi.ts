// PixiJS as its performance tips advise: tinted sprites that share textures, and what does not change is cached.

import { Application, CanvasSource, Container, Graphics, Sprite, Texture } from 'pixi.js'
import { updaterOf, type Toolkit } from './retained.js'
import * as B from './scenes.js'

export const withPixi: B.Contestant = async (scene) => {
  const app = new Application()
  const antialias = scene.kind === 'swarm' && scene.of === 'rectangles'
  const look = { width: B.width, height: B.height, background: '#fff', antialias }
  await app.init({ ...look, preference: 'webgl', autoStart: false, preserveDrawingBuffer: true })

  const textures = new Map<string, Texture>()
  const textured = (key: string, side: number, paint: (context: CanvasRenderingContext2D) => void): Sprite => {
    if (!textures.has(key)) {
      const resource = B.newCanvas(side, side)
      paint(resource.getContext('2d')!)
      textures.set(
        key,
        new Texture({ source: new CanvasSource({ resource, scaleMode: key === 'ball' ? 'nearest' : 'linear' }) }),
      )
    }
    return new Sprite(textures.get(key))
  }
  const kit: Toolkit<Container> = {
    rectangle: (width, height, rgb) => new Sprite({ texture: Texture.WHITE, width, height, tint: B.css(rgb) }),
    disc(rgb) {
      const reach = B.discRadius + 1
      const disc = textured('disc', 2 * reach, (context) => {
        context.fillStyle = '#fff'
        context.arc(reach, reach, B.discRadius, 0, 2 * Math.PI)
        context.fill()
      })
      return Object.assign(disc, { anchor: 0.5, tint: B.css(rgb) })
    },
    sprite: () => textured('ball', B.spriteSide, (context) => context.putImageData(B.spritePixels(), 0, 0)),
    polygon: (corners, rgb) => new Graphics().poly(corners.flat()).fill(B.css(rgb)),
    label(text, fontSize, x, y) {
      const side = Math.ceil(fontSize)
      const left = Math.floor(x - side / 2)
      const glyph = textured(text, side, (context) => {
        Object.assign(context, {
          font: `${fontSize}px ${B.fontFamily}`,
          textAlign: 'center',
          textRendering: 'geometricPrecision',
        })
        context.fillText(text, x - left, side - 1)
      })
      return kit.move(glyph, left, y - side + 1)
    },
    cached(nodes) {
      const group = new Container({ children: [...nodes] })
      group.cacheAsTexture(true)
      return group
    },
    move: (node, x, y) => (node.position.set(x, y), node),
    add: (node) => app.stage.addChild(node),
    remove: (node) => node.destroy({ children: true }),
    moveAll: (x, y) => void app.stage.position.set(x, y),
  }
  const update = updaterOf(kit, scene)
  return {
    canvas: app.canvas,
    draw(frame) {
      update(frame)
      app.render()
    },
    dispose: () => app.destroy(),
  }
}
