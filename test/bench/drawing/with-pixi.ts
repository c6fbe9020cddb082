// PixiJS as its performance tips advise: particle containers that upload only what changes, tinted sprites that share
// textures, and what does not change is cached.

import { Application, CanvasSource, Container, Graphics, ImageSource, Particle, ParticleContainer } from 'pixi.js'
import { Rectangle, Sprite, Texture, TilingSprite, type TextureSource } from 'pixi.js'
import * as A from './action.js'
import { castOf, cellsOf, packed, type Cast } from './cast.js'
import { updaterOf, type Toolkit } from './retained.js'
import * as B from './scenes.js'

type Update = (frame: number) => void

const part = (source: TextureSource, x: number, y: number, side: number): Texture =>
  new Texture({ source, frame: new Rectangle(x, y, side, side) })

function crowd(stage: Container, { atlas, isSmooth, members, changes, poseOf }: Cast): Update {
  const source = new CanvasSource({ resource: atlas.canvas, scaleMode: isSmooth ? 'linear' : 'nearest' })
  const cells = cellsOf(atlas).map(({ x, y, side }) => part(source, x, y, side))
  const particles = members.map(
    ({ cell, rgb }) => new Particle({ texture: cells[cell]!, tint: packed(rgb), anchorX: 0.5, anchorY: 0.5 }),
  )
  const [turns, fades] = [changes === 'angle', changes === 'scale and alpha']
  const dynamicProperties = { position: true, rotation: turns, vertex: fades, color: fades }
  stage.addChild(new ParticleContainer({ particles, dynamicProperties })).update()
  return (frame) =>
    particles.forEach((particle, index) => {
      const { x, y, angle, scale, alpha } = poseOf(index, frame)
      particle.x = x
      particle.y = y
      if (turns) particle.rotation = angle
      if (!fades) return
      particle.scaleX = particle.scaleY = scale
      particle.alpha = alpha
    })
}

/** The tiles are particles with nothing that changes, so they are uploaded once. */
async function tileMap(stage: Container, density: number): Promise<Update> {
  const sourceOf = ({ image }: A.Art): ImageSource => new ImageSource({ resource: image, scaleMode: 'nearest' })
  const [sheet, { zoom }] = [sourceOf(await A.loadSheet()), A.map]
  const cells = Array.from({ length: 2 * A.sheetColumns }, (_, at) =>
    part(sheet, A.cellLeft(at), A.cellTop(at), A.cellSide),
  )
  const texture = new Texture({ source: sourceOf(await A.loadBackdrop()) })
  const hills = new TilingSprite({ texture, width: A.width, height: A.height, tileScale: { x: zoom, y: zoom } })
  const particles = A.tiles().flatMap((row, down) =>
    row.flatMap((cell, across) =>
      cell < 0 ? [] : [new Particle({ texture: cells[cell]!, x: across * A.cellSide, y: down * A.cellSide })],
    ),
  )
  const level = new ParticleContainer({ particles, dynamicProperties: { position: false }, scale: zoom })
  level.update()
  const walkers = A.drifters(A.map.walkers)
  const sprites = walkers.map(() => new Sprite({ anchor: 0.5, scale: zoom }))
  stage.addChild(hills, level, ...sprites)
  stage.scale = density
  return (frame) => {
    const { x, y, slide } = A.cameraAt(frame)
    hills.tilePosition.x = -slide
    // Between whole pixels, the tiles would show seams.
    level.position.set(-Math.round(x * density) / density, -Math.round(y * density) / density)
    walkers.forEach((walker, index) => {
      sprites[index]!.texture = cells[A.walkerCell(walker, frame)]!
      sprites[index]!.position.set(A.xOf(walker, frame), A.yOf(walker, frame))
    })
  }
}

function toolkit(stage: Container): Toolkit<Container> {
  const textures = new Map<string, Texture>()
  const textured = (key: string, side: number, paint: (context: CanvasRenderingContext2D) => void): Sprite => {
    if (!textures.has(key)) {
      const resource = B.newCanvas(side, side)
      paint(resource.getContext('2d')!)
      textures.set(key, new Texture({ source: new CanvasSource({ resource }) }))
    }
    return new Sprite(textures.get(key))
  }
  const kit: Toolkit<Container> = {
    rectangle: (width, height, rgb) => new Sprite({ texture: Texture.WHITE, width, height, tint: B.css(rgb) }),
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
    add: (node) => stage.addChild(node),
    remove: (node) => node.destroy({ children: true }),
    moveAll: (x, y) => void stage.position.set(x, y),
  }
  return kit
}

async function updaterFor(stage: Container, scene: B.Scene, density: number): Promise<Update> {
  if (scene.kind === 'table' || scene.kind === 'board') return updaterOf(toolkit(stage), scene)
  return scene.kind === 'tileMap' ? tileMap(stage, density) : crowd(stage, await castOf(scene, density))
}

export const withPixi: B.Contestant = async (scene, density) => {
  const [app, canvas] = [new Application(), B.canvasFor(scene, density)]
  const { width, height } = canvas
  await app.init({ canvas, width, height, background: '#fff', preference: 'webgl', autoStart: false })
  const update = await updaterFor(app.stage, scene, density)
  return {
    canvas,
    draw(frame) {
      update(frame)
      app.render()
    },
    dispose: () => app.destroy(),
  }
}
