import { defaultPreferences, type Cell, type Point, type Preferences } from 'sheen'
import { noHelp, toggleOdds, type Help } from './help/state.js'
import { hasStarted, type Board } from './rules/board.js'
import type { Setup } from './setup/setup.js'
import { firstCamera, showing, type Camera } from './view/camera.js'

/** Everything that can change in a game. The clock ticks often, so what a tick must copy is kept small. */
export type World = {
  readonly board: Board
  /** The boards before the latest moves, oldest first, for undo. */
  readonly past: readonly Board[]
  /** Goes up whenever cells open or close, so that advice about an earlier board can be told from fresh. */
  readonly turn: number
  /** Hundredths of a second played. */
  readonly ticks: number
  readonly clicks: number
  readonly paused: boolean
  readonly origin: Setup['origin']
  /** The cell that the first dig must open, on a daily board. */
  readonly start: Cell | null
  /** How many new games have been asked for. The host does the restarting. */
  readonly restarts: number
  readonly camera: Camera
  readonly preferences: Preferences
  readonly hands: Hands
  readonly help: Help
  /** A sentence shown under the board. */
  readonly note: string
  /** A sentence for a screen reader. */
  readonly news: string
}

/** What the player is doing with the mouse, fingers and keys. */
export type Hands = {
  readonly grip: Grip
  /** The keyboard's cell. It follows the pointer's moves too, but is drawn only after a key. */
  readonly cursor: Cell
  readonly cursorShown: boolean
  /** The arrow that is being held, and the ticks until it moves the cursor again. */
  readonly arrow: Arrow | null
  /** Whether a tap or a left click flags a closed cell, and the right button digs. */
  readonly flagMode: boolean
}

export type Grip =
  | { readonly kind: 'none' }
  /** The right button is down, ready for a chord. On a number it has `played` nothing yet, and counts as no click. */
  | { readonly kind: 'right'; readonly played: boolean }
  /** Letting go now would dig the cell, if the pointer is still `on` it. */
  | { readonly kind: 'dig'; readonly cell: Cell; readonly from: Point; readonly on: boolean }
  /** Letting go now would chord. `rightHeld` keeps the right button in mind for the next chord. */
  | { readonly kind: 'chord'; readonly cell: Cell; readonly rightHeld: boolean }
  | { readonly kind: 'face' }
  | { readonly kind: 'drag'; readonly last: Point }
  /** One finger that has not moved is a tap. Anything more pans and zooms. */
  | { readonly kind: 'touch'; readonly fingers: readonly Finger[]; readonly tap: boolean }

export type Arrow = { readonly key: string; readonly stride: Point; readonly wait: number }

export type Finger = { readonly pointer: number; readonly at: Point }

export const ticksPerSecond = 100

export const noGrip: Grip = { kind: 'none' }

/** The world before anything has happened. */
export function firstWorld({ origin, start, boardFor }: Setup, seed: number): World {
  const board = boardFor(seed)
  const cursor = start ?? ([Math.floor(board.width / 2), Math.floor(board.height / 2)] as const)
  return {
    board,
    past: [],
    turn: 0,
    ticks: 0,
    clicks: 0,
    paused: false,
    origin,
    start: start ?? null,
    restarts: 0,
    camera: firstCamera([800, 600], board),
    preferences: defaultPreferences,
    hands: { grip: noGrip, cursor, cursorShown: false, arrow: null, flagMode: false },
    help: origin === 'position' ? toggleOdds(false, noHelp) : noHelp,
    note: welcomes[origin],
    news: '',
  }
}

const welcomes = {
  dealt: '',
  daily: 'One board for everyone. Start at the marked cell.',
  imported: 'An imported board: the first dig may be a mine, and the time is not ranked.',
  position: 'Each closed cell shows its chance of a mine, in per cent. Ask for a hint to see the best move.',
}

/** Whether the next dig is promised to be safe. An imported board or a pasted position makes no such promise. */
export const awaitsFirstDig = ({ board, origin }: World): boolean =>
  !hasStarted(board) && (origin === 'dealt' || origin === 'daily')

export const secondsOf = ({ ticks }: World): number => ticks / ticksPerSecond

export const withHands = (changes: Partial<Hands>, world: World): World => ({
  ...world,
  hands: { ...world.hands, ...changes },
})

export const withGrip = (grip: Grip, world: World): World =>
  grip === world.hands.grip ? world : withHands({ grip }, world)

export const withCamera = (camera: Camera, world: World): World =>
  camera === world.camera ? world : { ...world, camera }

/** Moves the cursor to a cell, and the camera after it. */
export const pointAt = (cursor: Cell, world: World): World =>
  withCamera(showing(cursor, world.board, world.camera), withHands({ cursor }, world))

/** Shows a sentence and speaks it. */
export const saying = (sentence: string, world: World): World => ({ ...world, note: sentence, news: sentence })
