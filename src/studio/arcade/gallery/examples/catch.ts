import { black, circleSolid, color, inWindow, label, magV, orange } from 'sheen'
import { pictures, play, pointSub, rotateV, translate, white } from 'sheen'
import type { GameEvent, Picture, Point } from 'sheen'

type World = { readonly ball: Point; readonly radius: number; readonly score: number }
const start: World = { ball: [0, 110], radius: 60, score: 0 }

const render = ({ ball, radius, score }: World): Picture =>
  pictures([color(white, label(48, `${score}`)), translate(...ball, color(orange, circleSolid(radius)))])

function handle(event: GameEvent, world: World): World {
  if (event.kind !== 'button' || event.state !== 'down') return world
  const isHit = magV(pointSub(event.at, world.ball)) <= world.radius
  return isHit ? { ball: rotateV(2, world.ball), radius: start.radius, score: world.score + 1 } : world
}

const update = (seconds: number, world: World): World =>
  world.radius <= 0 ? start : { ...world, radius: world.radius - (20 + 4 * world.score) * seconds }

play(inWindow('Catch', [400, 400]), black, 60, start, render, handle, update)
