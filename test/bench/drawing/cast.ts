// The WebGL libraries all advise drawing many moving things as tinted cells of one texture, so those scenes are
// prepared for them in one way. Everything here is in the canvas's own pixels.

import * as A from './action.js'
import * as B from './scenes.js'

/** Where a thing's centre is, and how it looks. The angle is in radians, clockwise. */
export type Pose = { x: number; y: number; angle: number; scale: number; alpha: number }

export type Cast = {
  /** Square cells, numbered in reading order. */
  readonly atlas: { readonly canvas: HTMLCanvasElement; readonly side: number; readonly columns: number }
  readonly isSmooth: boolean
  readonly members: readonly { readonly cell: number; readonly rgb: B.Rgb }[]
  /** What changes besides position, so that a library can leave the rest alone. */
  readonly changes?: 'angle' | 'scale and alpha'
  /** The same object is filled and returned each time. */
  poseOf(index: number, frame: number): Pose
}

const white: B.Rgb = [255, 255, 255]
export const packed = ([red, green, blue]: B.Rgb): number => (red << 16) | (green << 8) | blue

type Paint = (context: CanvasRenderingContext2D, cell: number) => void

/** Each cell is painted round its centre, in white unless it says otherwise, and has a clear border. */
function atlasOf(cells: number, reach: number, density: number, paint: Paint): Cast['atlas'] {
  const [columns, side] = [Math.ceil(Math.sqrt(cells)), 2 * Math.ceil((reach + 1) * density)]
  const canvas = B.newCanvas(columns * side, columns * side)
  const context = canvas.getContext('2d', { willReadFrequently: true })!
  Object.assign(context, { fillStyle: '#fff', imageSmoothingEnabled: false })
  for (let cell = 0; cell < cells; cell++) {
    const [x, y] = [((cell % columns) + 0.5) * side, (Math.floor(cell / columns) + 0.5) * side]
    context.setTransform(density, 0, 0, density, x, y)
    paint(context, cell)
  }
  return { canvas, side, columns }
}

/** Where each of an atlas's cells is. */
export const cellsOf = ({ side, columns }: Cast['atlas']) =>
  Array.from({ length: columns * columns }, (_, cell) => ({
    x: (cell % columns) * side,
    y: Math.floor(cell / columns) * side,
    side,
  }))

const discAtlas = (radius: number, density: number): Cast['atlas'] =>
  atlasOf(1, radius, density, (context) => {
    context.arc(0, 0, radius, 0, 2 * Math.PI)
    context.fill()
  })

const newPose = (): Pose => ({ x: 0.5, y: 0.5, angle: 0, scale: 1, alpha: 1 })

function swarm({ of, count }: B.Swarm, density: number): Cast {
  const [movers, pose] = [B.movers(count), newPose()]
  const side = of === 'sprites' ? B.spriteSide : B.rectangleSide
  const paint: Paint = (context) =>
    of === 'sprites'
      ? context.drawImage(B.spriteCanvas(), -side / 2, -side / 2)
      : context.fillRect(-side / 2, -side / 2, side, side)
  return {
    atlas: of === 'discs' ? discAtlas(B.discRadius, density) : atlasOf(1, side / 2, density, paint),
    isSmooth: of !== 'sprites',
    members: movers.map(({ rgb }) => ({ cell: 0, rgb: of === 'sprites' ? white : rgb })),
    poseOf(index, frame) {
      pose.x = B.xOf(movers[index]!, frame) * density
      pose.y = B.yOf(movers[index]!, frame) * density
      return pose
    },
  }
}

function turning(drifters: readonly A.Drifter[], density: number): Pick<Cast, 'changes' | 'poseOf'> {
  const pose = newPose()
  return {
    changes: 'angle',
    poseOf(index, frame) {
      pose.x = A.xOf(drifters[index]!, frame) * density
      pose.y = A.yOf(drifters[index]!, frame) * density
      pose.angle = A.angleOf(drifters[index]!, frame)
      return pose
    },
  }
}

async function sprites(count: number, density: number): Promise<Cast> {
  const [{ image }, ships] = [await A.loadSheet(), A.drifters(count)]
  const [from, to] = [A.cellSide, A.spriteSide]
  const atlas = atlasOf(2 * A.sheetColumns, to / 2, density, (context, cell) =>
    context.drawImage(image, A.cellLeft(cell), A.cellTop(cell), from, from, -to / 2, -to / 2, to, to),
  )
  return {
    ...turning(ships, density),
    atlas,
    isSmooth: false,
    members: ships.map(({ cell }) => ({ cell, rgb: white })),
  }
}

function outlines(count: number, density: number): Cast {
  const rocks = A.drifters(count)
  const atlas = atlasOf(count, A.maxRockReach + 1, density, (context, cell) =>
    context.stroke(new Path2D(`M${A.rockCorners(cell).join(' ')}Z`)),
  )
  return { ...turning(rocks, density), atlas, isSmooth: true, members: rocks.map((_, cell) => ({ cell, rgb: white })) }
}

function discs(count: number, density: number): Cast {
  const [sparks, pose] = [A.drifters(count), newPose()]
  return {
    atlas: discAtlas(A.maxRadius, density),
    isSmooth: true,
    members: sparks.map(({ rgb }) => ({ cell: 0, rgb })),
    changes: 'scale and alpha',
    poseOf(index, frame) {
      const life = A.lifeOf(sparks[index]!, frame)
      pose.x = A.xOf(sparks[index]!, frame) * density
      pose.y = A.yOf(sparks[index]!, frame) * density
      pose.scale = A.radiusAt(life) / A.maxRadius
      pose.alpha = 1 - life
      return pose
    },
  }
}

export function castOf(scene: B.Scene, density: number): Promise<Cast> | Cast {
  switch (scene.kind) {
    case 'swarm':
      return swarm(scene, density)
    case 'turningSprites':
      return sprites(scene.count, density)
    case 'turningOutlines':
      return outlines(scene.count, density)
    case 'fadingDiscs':
      return discs(scene.count, density)
    default:
      throw new Error(`A ${scene.kind} is not made of moving things.`)
  }
}
