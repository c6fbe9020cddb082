import type { Source } from '../../../course/lesson.js'
import { entry } from './paths.js'

const code = `import { azure, circleSolid, color, fitted, hex, label } from 'sheen'
import { pictures, play, translate, white } from 'sheen'
import type { GameEvent, Picture, Point } from 'sheen'

// Change anything. The game follows, and replays your clicks.

type Bubble = { readonly at: Point; readonly radius: number }
type World = readonly Bubble[]

export const drawBubble = ({ at: [x, y], radius }: Bubble): Picture =>
  translate(x, y, color(azure, circleSolid(radius)))

export const render = (world: World): Picture =>
  pictures([
    ...world.map(drawBubble),
    color(white, label(16, 'Click anywhere')),
  ])

export const handle = (event: GameEvent, world: World): World =>
  event.kind === 'button' && event.state === 'down'
    ? [...world, { at: event.at, radius: 40 }]
    : world

export const update = (seconds: number, world: World): World =>
  world
    .map((bubble) => ({ ...bubble, radius: bubble.radius - 8 * seconds }))
    .filter((bubble) => bubble.radius > 0)

const screen = fitted('Bubbles', [400, 400])

play<World>(screen, hex('#1f2330'), 60, [], render, handle, update)
`

/** What a new project begins with. */
export const starter: Source = { entry, files: { [entry]: code } }
