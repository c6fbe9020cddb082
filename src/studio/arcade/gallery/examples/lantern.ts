import * as O from 'fp-ts/lib/Option.js'
import { allCells, applyViewPortToPicture, castSegIntoCellularQuadTree, circleSolid } from 'sheen'
import { color, degToRad, emptyTree, hex } from 'sheen'
import { insertByCoord, invertViewPort, inWindow, mulSV } from 'sheen'
import { pictures, play, pointAdd, polygon } from 'sheen'
import { range, rectangleSolid, squareExtent, translate } from 'sheen'
import { unitVectorAtAngle, white } from 'sheen'
import type { GameEvent, Picture, Point, QuadTree, ViewPort } from 'sheen'

const side = 16
const room = squareExtent(side)
const view: ViewPort = { translate: [-side / 2, -side / 2], rotate: 0, scale: 400 / side }

const pillars = allCells({ width: side, height: side }).filter(([x, y]) => (x * 5 + y * y * 3) % 17 === 1)
const walls = pillars.reduce<QuadTree<'wall'>>(
  (tree, pillar) => O.getOrElse(() => tree)(insertByCoord(room, pillar, 'wall' as const, tree)),
  emptyTree,
)

/** How far the light gets in one direction. */
function reach(lantern: Point, degrees: number): Point {
  const farAway = pointAdd(lantern, mulSV(2 * side, unitVectorAtAngle(degToRad(degrees))))
  const hit = castSegIntoCellularQuadTree(lantern, farAway, room, walls)
  return O.isSome(hit) ? hit.value[0] : farAway
}

const render = (lantern: Point): Picture =>
  applyViewPortToPicture(
    view,
    pictures([
      color(hex('#ffe08a'), polygon(range(360).map((degrees) => reach(lantern, degrees)))),
      color(hex('#5b5bd6'), pictures(pillars.map(([x, y]) => translate(x + 0.5, y + 0.5, rectangleSolid(1, 1))))),
      translate(...lantern, color(white, circleSolid(0.3))),
    ]),
  )

const handle = (event: GameEvent, lantern: Point): Point =>
  event.kind === 'motion' || event.kind === 'button' ? invertViewPort(view, event.at) : lantern

play<Point>(
  inWindow('Lantern', [400, 400]),
  hex('#1a1830'),
  0,
  [8.3, 7.6],
  render,
  handle,
  (_seconds, lantern) => lantern,
)
