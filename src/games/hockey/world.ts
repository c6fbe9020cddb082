import { nothingHeld, type Held, type Point, type Vector } from 'sheen'

export const [halfWidth, halfLength, halfGoal] = [190, 290, 72]
export const [puckRadius, malletRadius] = [15, 27]
const goalsToWin = 7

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

export const winnerOf = ({ mallets }: World): number => mallets.findIndex(({ goals }) => goals >= goalsToWin)

export const firstWorld = (seed: number): World => ({
  mallets: [0, 1].map((player) => {
    return {
      at: turned(player, [0, -220]),
      velocity: [0, 0],
      aim: null,
      held: nothingHeld,
      stick: [0, 0],
      isComputer: false,
      goals: 0,
    }
  }),
  puck: { at: turned(seed % 2, [0, -90]), velocity: [0, 0] },
  wait: 1.5,
  scorer: null,
  hits: 0,
})
