import { color, hex, inWindow, label, line, lineWidth, pictures, play } from 'sheen'
import { roundedRectangleSolid, translate, white } from 'sheen'
import type { GameEvent, Path, Picture, Point } from 'sheen'

/** `pen` is the stroke being drawn. It is empty while no button is down. */
type World = { readonly strokes: readonly Path[]; readonly pen: Path; readonly news: string }

const start: World = { strokes: [], pen: [], news: 'Draw here' }

const ink = hex('#4f4fcb')
const clearButton = translate(
  145,
  165,
  pictures([color(ink, roundedRectangleSolid(90, 50, 10)), color(white, label(16, 'Clear'))]),
)
const isOnClear = ([x, y]: Point): boolean => x > 100 && y > 140

function draw(event: GameEvent, world: World): World {
  switch (event.kind) {
    case 'button':
      if (event.state === 'down' && isOnClear(event.at)) return start
      return event.state === 'down'
        ? { ...world, pen: [event.at, event.at] }
        : { ...world, pen: [], strokes: [...world.strokes, world.pen] }
    case 'motion':
      return world.pen.length > 0 ? { ...world, pen: [...world.pen, event.at] } : world
    case 'key':
      return start
    default:
      return world
  }
}

const handle = (event: GameEvent, world: World): World =>
  'at' in event ? { ...draw(event, world), news: `${event.kind} at ${event.at.map(Math.round).join(', ')}` } : world

const render = ({ strokes, pen, news }: World): Picture =>
  pictures([
    lineWidth(5, color(ink, pictures([...strokes, pen].map(line)))),
    translate(0, -180, color(hex('#5b6072'), label(10, news))),
    clearButton,
  ])

play(inWindow('Sketch', [400, 400]), hex('#fffdf6'), 0, start, render, handle, (_seconds, world) => world)
