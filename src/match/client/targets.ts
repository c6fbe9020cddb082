// Everything that can be pressed, on every screen. Drawing, the pointer, the keys and the toolbar all read this list.

import { dotV, detV, pointAdd, pointSub, type Json, type Point, type Vector } from 'sheen'
import { otherSeat } from '../rules.js'
import type { MatchDesign } from './design.js'
import { latest, progressOf, type Stage } from './stage.js'
import { canMove, isAsking, type AnyWorld, type MatchWorld } from './world.js'

export type Action =
  | 'queue'
  | 'host'
  | 'join'
  | 'computer'
  | 'friend'
  | 'rename'
  | 'look'
  | 'rematch'
  | 'askToLeave'
  | 'keepPlaying'
  | 'leave'

/** One with a `label` is drawn as a button. The `main` one is what Enter presses when nothing has the focus. */
export type Target<Move> = {
  readonly name: string
  readonly does: { readonly action: Action } | { readonly move: Move }
  readonly at: Point
  readonly size: Point
  readonly label?: string
  /** For a part of the board, the label of the button that does the same. */
  readonly twin?: string
  readonly key?: string
  readonly main?: boolean
}

export const fieldSize: Point = [520, 600]
export const boardCentre: Point = [0, 12]
export const nickField = { at: [0, 22], size: [400, 52] } as const

const buttonHeight = 56
const bottomRow = -250

const button = (action: Action, label: string, at: Point, width: number, main = false): Target<never> => ({
  name: action,
  does: { action },
  at,
  size: [width, buttonHeight],
  label,
  main,
})

/** `askToLeave` asks first if the match is still on. */
const leaveButton = ({ guards }: AnyWorld): Target<never> =>
  button(guards ? 'askToLeave' : 'leave', 'Leave', [-176, bottomRow], 128)

/** Neither answer lies where Leave was, and Enter gives the one that costs nothing. */
const answers = [
  button('keepPlaying', 'Keep playing', [-108, -46], 204, true),
  button('leave', 'Leave the match', [108, -46], 204),
]

export function targetsOf<State, Move extends Json, View extends Json>(
  design: MatchDesign<State, Move, View>,
  world: MatchWorld<State, View>,
): readonly Target<Move>[] {
  if (world.play === null) return menuTargets(world)
  if (world.play.kind === 'watching') return [button('leave', 'Stop watching', [0, bottomRow], 180)]
  if (world.stage === null) return [button('leave', 'Cancel', [0, bottomRow], 180)]
  if (isAsking(world)) return answers
  if (latest(world.stage).ending) return endTargets(design.moveSeconds ?? 0, world.stage, world)
  return playTargets(design, world.stage, world)
}

function menuTargets({ server, invitation }: AnyWorld): readonly Target<never>[] {
  const rename: Target<never> = { name: 'rename', does: { action: 'rename' }, ...nickField }
  const computer = (at: Point, width: number, main = false): Target<never> =>
    button('computer', 'Play the computer', at, width, main)
  const friend = (at: Point, width: number): Target<never> => button('friend', 'Two on one screen', at, width)
  if (server === 'absent') {
    return [
      rename,
      computer([0, -52], 400, true),
      friend([0, -118], 400),
      button('look', 'Look again', [0, bottomRow], 180),
    ]
  }
  const first =
    invitation === null
      ? button('queue', 'Find an opponent', [0, -52], 400, true)
      : button('join', 'Join the match', [0, -52], 400, true)
  return [
    rename,
    first,
    button('host', 'Invite a friend', [0, -118], 400),
    computer([-103, -184], 194),
    friend([103, -184], 194),
  ]
}

function playTargets<State, Move extends Json, View extends Json>(
  design: MatchDesign<State, Move, View>,
  stage: Stage<View>,
  world: MatchWorld<State, View>,
): readonly Target<Move>[] {
  const table = latest(stage)
  const choices = canMove(world, table) ? design.choices(table.view) : []
  const onBoard = choices.map(({ move, at, size, key, label }) => ({
    name: `move ${JSON.stringify(move)}`,
    does: { move },
    at: pointAdd(boardCentre, at),
    size,
    key,
    twin: label,
  }))
  const labelled = choices.filter(({ label }) => label !== undefined)
  const room = 350 / labelled.length
  const buttons = labelled.map(({ move, label }, index): Target<Move> => ({
    name: typeof move === 'string' ? move : JSON.stringify(move),
    does: { move },
    at: [-100 + room * (index + 0.5) - 5, bottomRow],
    size: [room - 10, buttonHeight],
    label,
    main: index === 0,
  }))
  return [...onBoard, ...buttons, leaveButton(world)]
}

function endTargets(moveSeconds: number, stage: Stage<unknown>, world: AnyWorld): readonly Target<never>[] {
  const leave = leaveButton(world)
  const { seat, presence } = latest(stage)
  // Enter must not start another match before the player has seen how this one ended.
  const isShown =
    stage.backlog.length === 0 && (world.preferences.reducedMotion || progressOf(moveSeconds, stage) === 1)
  if (!isShown) return [leave]
  if (presence[otherSeat(seat)] === 'gone')
    return [button('queue', 'Find another opponent', [70, bottomRow], 340, true), leave]
  return presence[seat] === 'ready' ? [leave] : [button('rematch', 'Rematch', [70, bottomRow], 340, true), leave]
}

/** What Enter presses. */
export const currentTarget = <Move>({ focus }: AnyWorld, targets: readonly Target<Move>[]): Target<Move> | undefined =>
  targets.find(({ name }) => name === focus) ?? targets.find(({ main }) => main)

/** A rectangle, by its centre. */
export type Area = { readonly at: Point; readonly size: Point }

export const targetAt = <A extends Area>([x, y]: Point, targets: readonly A[]): A | undefined =>
  targets.find(({ at, size }) => Math.abs(x - at[0]) <= size[0] / 2 && Math.abs(y - at[1]) <= size[1] / 2)

/** The nearest target in a direction, preferring those straight ahead. */
export function targetTowards<Move>(
  direction: Vector,
  from: Target<Move>,
  targets: readonly Target<Move>[],
): Target<Move> {
  const ahead = ({ at }: Target<Move>): number => dotV(direction, pointSub(at, from.at))
  const aside = ({ at }: Target<Move>): number => Math.abs(detV(direction, pointSub(at, from.at)))
  const cost = (target: Target<Move>): number => ahead(target) + 1.5 * aside(target)
  return targets.filter((target) => ahead(target) > 0).toSorted((a, b) => cost(a) - cost(b))[0] ?? from
}
