// Phaser as its guides advise: a tile map layer that lives on the GPU, a blitter for things that only move, and images
// of one texture for things that turn or grow.

import Phaser from 'phaser'
import * as A from './action.js'
import { castOf, cellsOf, packed, type Cast } from './cast.js'
import * as B from './scenes.js'

type Update = (frame: number) => void

function crowd(stage: Phaser.Scene, { atlas, members, changes, poseOf }: Cast): Update {
  const texture = stage.textures.addCanvas('atlas', atlas.canvas)!
  cellsOf(atlas).forEach(({ x, y, side }, cell) => texture.add(cell, 0, x, y, side, side))
  if (!changes) {
    const blitter = stage.add.blitter(-atlas.side / 2, -atlas.side / 2, 'atlas')
    const bobs = members.map(({ cell, rgb }) => blitter.create(0, 0, cell).setTint(packed(rgb)))
    return (frame) =>
      bobs.forEach((bob, index) => {
        const { x, y } = poseOf(index, frame)
        bob.setPosition(x, y)
      })
  }
  const images = members.map(({ cell, rgb }) => stage.add.image(0, 0, 'atlas', cell).setTint(packed(rgb)))
  return (frame) =>
    images.forEach((image, index) => {
      const { x, y, angle, scale, alpha } = poseOf(index, frame)
      if (changes === 'angle') image.setPosition(x, y).setRotation(angle)
      else image.setPosition(x, y).setScale(scale).setAlpha(alpha)
    })
}

async function tileMap(stage: Phaser.Scene, density: number): Promise<Update> {
  stage.load.spritesheet('sheet', (await A.loadSheet()).url, { frameWidth: A.cellSide })
  stage.load.image('hills', (await A.loadBackdrop()).url)
  await new Promise((resolve) => stage.load.once('complete', resolve).start())
  const zoom = A.map.zoom * density
  const hills = stage.add.tileSprite(0, 0, A.width * density, A.height * density, 'hills')
  hills.setOrigin(0).setTileScale(zoom).setScrollFactor(0)
  const map = stage.make.tilemap({ data: A.tiles() as number[][], tileWidth: A.cellSide, tileHeight: A.cellSide })
  map.createLayer(0, map.addTilesetImage('sheet')!, 0, 0, true).setScale(zoom)
  const walkers = A.drifters(A.map.walkers)
  const images = walkers.map(() => stage.add.image(0, 0, 'sheet').setScale(zoom).setScrollFactor(0))
  return (frame) => {
    const { x, y, slide } = A.cameraAt(frame)
    stage.cameras.main.setScroll(x * density, y * density)
    hills.tilePositionX = slide / A.map.zoom
    walkers.forEach((walker, index) => {
      const image = images[index]!.setFrame(A.walkerCell(walker, frame))
      image.setPosition(A.xOf(walker, frame) * density, A.yOf(walker, frame) * density)
    })
  }
}

export const withPhaser: B.Contestant = async (scene, density) => {
  const canvas = B.canvasFor(scene, density)
  const cast = scene.kind === 'tileMap' ? undefined : await castOf(scene, density)
  const stage = await new Promise<Phaser.Scene>(
    (resolve) =>
      new Phaser.Game({
        type: Phaser.WEBGL,
        canvas,
        parent: null,
        width: canvas.width,
        height: canvas.height,
        backgroundColor: '#fff',
        banner: false,
        audio: { noAudio: true },
        render: { antialias: cast?.isSmooth ?? false, antialiasGL: false },
        scene: {
          create(this: Phaser.Scene) {
            resolve(this)
          },
        },
      }),
  )
  const update = cast ? crowd(stage, cast) : await tileMap(stage, density)
  // The race owns the loop.
  stage.game.loop.stop()
  return {
    canvas,
    draw(frame) {
      update(frame)
      stage.game.step((frame * 1000) / 60, 1000 / 60)
    },
  }
}
