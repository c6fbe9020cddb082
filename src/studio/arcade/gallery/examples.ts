import type { Game } from 'sheen'
import { catchLaunch } from '../../../runtime/catch-launch.js'
import { createQueue } from '../../../runtime/queue.js'

/** A program in the gallery. All but a project are one file that calls `play` or one of its siblings. */
export type Example = {
  readonly name: string
  readonly kind: 'Still' | 'Animated' | 'Simulated' | 'Interactive' | 'Pixels' | 'Project'
  readonly title: string
  readonly about: string
  game(): Promise<Game<unknown>>
  source(): Promise<string>
}

const programs = import.meta.glob('./examples/*.ts')
const sources = import.meta.glob<string>('./examples/*.ts', { query: '?raw', import: 'default' })

/** Only one program's launches can be caught at a time, so they load in turn. */
const inTurn = createQueue()

const captureGame = (load: () => Promise<unknown>): Promise<Game<unknown>> =>
  inTurn(async () => (await catchLaunch(load))!.game)

function example(name: string, kind: Example['kind'], title: string, about: string): Example {
  const file = `./examples/${name}.ts`
  // A module runs only once, so the game that it launched is kept.
  let game: Promise<Game<unknown>> | undefined
  return { name, kind, title, about, game: () => (game ??= captureGame(programs[file]!)), source: sources[file]! }
}

/** The game on the front page and in the README. */
export const firstGame: Example = example(
  'catch',
  'Interactive',
  'Catch',
  'Click or tap the ball before it shrinks away.',
)

/** The very files that `sheen new --template platformer` copies. */
const platformer: Example = {
  name: 'platformer',
  kind: 'Project',
  title: 'Platformer',
  about: 'A whole game on the kit, with a Tiled map, sprites, music and menus. Play with keys, a pad or your thumbs.',
  game: async () => (await import('../../../../templates/platformer/src/game.js')).default,
  source: async () => (await import('../../../../templates/platformer/src/game.ts?raw')).default,
}

/** The gallery, in order. */
export const examples: readonly Example[] = [
  example(
    'hues',
    'Still',
    'Hues',
    'The twelve named hues, with text in the middle. Drag to pan, and zoom with the buttons or the wheel.',
  ),
  example(
    'snowflake',
    'Still',
    'Snowflake',
    'A picture is a value, so a function can build one out of smaller copies. Tap Zoom in: the lines stay one pixel wide.',
  ),
  example('tree', 'Animated', 'Tree', 'An animation is a function from the time to a picture.'),
  example(
    'invader',
    'Animated',
    'Sprites',
    'Two frames cut from one bitmap, clipped to a screen and faded as a group.',
  ),
  example('life', 'Simulated', 'Life', "Conway's game on a persistent grid, from a seeded random start."),
  example('orbits', 'Simulated', 'Orbits', 'Vectors and gravity. Each step makes new planets from the old ones.'),
  firstGame,
  example(
    'sketch',
    'Interactive',
    'Sketch',
    'Draw with the mouse or a finger, and tap Clear or press any key to start again. The latest event is shown at the foot.',
  ),
  example(
    'lander',
    'Interactive',
    'Lander',
    'Hold ←, ↑ or → to steer and thrust: the keys, or the arrows on the ground. The world keeps track of what is held.',
  ),
  example(
    'lantern',
    'Interactive',
    'Lantern',
    'Move the mouse or a finger to carry a light between walls. Rays are cast into a quadtree.',
  ),
  example('ripples', 'Pixels', 'Ripples', 'No shapes at all: a colour for every point at every moment.'),
  example('julia', 'Pixels', 'Julia', 'Move the mouse or a finger to bend a Julia set.'),
  platformer,
]
