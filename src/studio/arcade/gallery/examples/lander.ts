import { blank, clamp, color, degToRad, hex, inWindow, isHeld, label } from 'sheen'
import { mulSV, nothingHeld, orange, pictures, pipe, play, pointAdd } from 'sheen'
import { polygon, rectangleSolid, rotate, rotateV, trackHeld, translate, white } from 'sheen'
import type { GameEvent, Held, Picture, Point, Vector } from 'sheen'

type World = { readonly at: Point; readonly velocity: Vector; readonly tilt: number; readonly held: Held }

const ground = -126
const third = 400 / 3
const gravity: Vector = [0, -40]
const thrust: Vector = [0, 110]
const degreesPerSecond = 150

const start: World = { at: [0, 120], velocity: [0, 0], tilt: 0, held: nothingHeld }

const handle = (event: GameEvent, world: World): World => ({ ...world, held: trackHeld(event, world.held) })

/** Each arrow on the ground stands for a key, and has a third of the window to itself. */
const arrows = [
  { key: 'ArrowLeft', sign: '←', x: -third },
  { key: 'ArrowUp', sign: '↑', x: 0 },
  { key: 'ArrowRight', sign: '→', x: third },
]

const keyAt = ([x]: Point): string | undefined => arrows.find((arrow) => Math.abs(x - arrow.x) <= third / 2)?.key

const isDown = (key: string, { held }: World): boolean =>
  isHeld(key, held) || held.some((press) => press.kind === 'button' && keyAt(press.at) === key)

const isBurning = (world: World): boolean => isDown('ArrowUp', world)

function update(seconds: number, world: World): World {
  const turn = Number(isDown('ArrowRight', world)) - Number(isDown('ArrowLeft', world))
  const tilt = world.tilt + turn * degreesPerSecond * seconds
  const push = isBurning(world) ? pointAdd(gravity, rotateV(degToRad(-tilt), thrust)) : gravity
  const velocity = pointAdd(world.velocity, mulSV(seconds, push))
  const [x, y] = pointAdd(world.at, mulSV(seconds, velocity))
  const at: Point = [clamp(-185, 185, x), clamp(ground, 185, y)]
  return { ...world, tilt, at, velocity: at[0] === x && at[1] === y ? velocity : [0, 0] }
}

const hull = color(
  white,
  polygon([
    [0, 22],
    [14, -14],
    [0, -6],
    [-14, -14],
  ]),
)
const flame = color(
  orange,
  polygon([
    [-6, -11],
    [6, -11],
    [0, -32],
  ]),
)

const drawArrows = (world: World): Picture =>
  pictures(
    arrows.map(({ key, sign, x }) =>
      pipe(label(26, sign), color(isDown(key, world) ? orange : white), translate(x, 0)),
    ),
  )

const render = (world: World): Picture =>
  pictures([
    translate(0, ground - 44, pictures([color(hex('#5c5f77'), rectangleSolid(400, 60)), drawArrows(world)])),
    pipe(pictures([isBurning(world) ? flame : blank, hull]), rotate(world.tilt), translate(...world.at)),
  ])

play(inWindow('Lander', [400, 400]), hex('#14162b'), 60, start, render, handle, update)
