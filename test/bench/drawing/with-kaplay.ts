// KAPLAY as its optimisation guide advises: no game object for a thing that is only drawn, but `drawSprite` in
// `onDraw`, from its atlas, and nothing that is off screen.

import kaplay, { type KAPLAYCtx } from 'kaplay'
import * as A from './action.js'
import { castOf, type Cast } from './cast.js'
import * as B from './scenes.js'

type Draw = (frame: number) => void

async function crowd(k: KAPLAYCtx, { atlas, members, poseOf }: Cast): Promise<Draw> {
  const sprite = await k.loadSprite('atlas', atlas.canvas, { sliceX: atlas.columns, sliceY: atlas.columns })
  const colors = members.map(({ rgb }) => k.rgb(...rgb))
  return (frame) =>
    members.forEach(({ cell }, index) => {
      const { x, y, angle, scale, alpha } = poseOf(index, frame)
      k.drawSprite({
        sprite,
        frame: cell,
        anchor: 'center',
        pos: k.vec2(x, y),
        angle: k.rad2deg(angle),
        scale,
        color: colors[index]!,
        opacity: alpha,
      })
    })
}

async function tileMap(k: KAPLAYCtx, density: number): Promise<Draw> {
  const sheet = await k.loadSprite('sheet', (await A.loadSheet()).image, { sliceX: A.sheetColumns, sliceY: 2 })
  const hills = await k.loadSprite('hills', (await A.loadBackdrop()).image)
  const [tiles, walkers, side] = [A.tiles(), A.drifters(A.map.walkers), A.tileSide]
  const draw = (sprite: typeof sheet, cell: number, x: number, y: number): void =>
    k.drawSprite({ sprite, frame: cell, pos: k.vec2(x * density, y * density), scale: A.map.zoom * density })
  return (frame) => {
    const { x: left, y: top, slide } = A.cameraAt(frame)
    for (let x = -slide; x < A.width; x += A.backdrop.width * A.map.zoom) draw(hills, 0, x, 0)
    for (let row = Math.floor(top / side); row * side < top + A.height; row++) {
      for (let column = Math.floor(left / side); column * side < left + A.width; column++) {
        const cell = tiles[row]![column]!
        if (cell >= 0) draw(sheet, cell, column * side - left, row * side - top)
      }
    }
    for (const walker of walkers) {
      draw(sheet, A.walkerCell(walker, frame), A.xOf(walker, frame) - side / 2, A.yOf(walker, frame) - side / 2)
    }
  }
}

export const withKaplay: B.Contestant = async (scene, density) => {
  // KAPLAY cannot be asked for one frame, so its requests for the next are caught, and answered by the race.
  let nextFrame: FrameRequestCallback | undefined
  function catchingFrames<T>(work: () => T): T {
    const own = window.requestAnimationFrame
    window.requestAnimationFrame = (callback) => ((nextFrame = callback), 0)
    const result = work()
    window.requestAnimationFrame = own
    return result
  }

  const canvas = B.canvasFor(scene, density)
  const cast = scene.kind === 'tileMap' ? undefined : await castOf(scene, density)
  const k = catchingFrames(() =>
    kaplay({
      canvas,
      width: canvas.width,
      height: canvas.height,
      pixelDensity: 1,
      background: [255, 255, 255],
      texFilter: cast?.isSmooth ? 'linear' : 'nearest',
      global: false,
      debug: false,
    }),
  )
  const paint = await (cast ? crowd(k, cast) : tileMap(k, density))
  let current = 0
  k.onDraw(() => paint(current))
  return {
    canvas,
    draw(frame) {
      current = frame
      catchingFrames(() => nextFrame!(((frame + 1) * 1000) / 60))
    },
  }
}
