import { nothingHeld, type Held, type Point, type Vector } from 'sheen'

export const [halfWidth, halfLength, halfGoal] = [190, 290, 72]
export const [puckRadius, malletRadius] = [15, 27]
const goalsToWin = 7

/** The seconds for which the puck is out of play. */
export const waits = { beforeMatch: 1.5, afterGoal: 1.2 }

export type Disc = { readonly at: Point; readonly velocity: Vector }

/** `aim` is where a pointer wants the mallet, until a key or a stick takes over. Both are as its player sees them. */
export type Mallet = Disc & {
  readonly aim: Point | null
  readonly held: Held
  readonly stick: Vector
  readonly isComputer: boolean
  readonly goals: number
}

/** Player 0 defends the bottom goal. The puck is out of play while `wait` counts down. */
export type World = {
  readonly mallets: readonly Mallet[]
  readonly puck: Disc
  readonly wait: number
  readonly scorer: number | null
  readonly hits: number
}

/** Each player sees their own goal at the bottom. This turns their view into the table's, and back. */
export const turned = (player: number, [x, y]: Point): Point => (player === 0 ? [x, y] : [-x, -y])

/** The player who has won, or -1 while nobody has. */
export const winnerOf = ({ mallets }: World): number => mallets.findIndex(({ goals }) => goals >= goalsToWin)

const firstMallet = (player: number): Mallet => ({
  at: turned(player, [0, -220]),
  velocity: [0, 0],
  aim: null,
  held: nothingHeld,
  stick: [0, 0],
  isComputer: false,
  goals: 0,
})

export const firstWorld = (seed: number): World => ({
  mallets: [0, 1].map(firstMallet),
  puck: { at: turned(seed % 2, [0, -90]), velocity: [0, 0] },
  wait: waits.beforeMatch,
  scorer: null,
  hits: 0,
})
