// Moves can arrive faster than they can be watched, so they wait their turn to be shown.

import type { Table } from '../wire.js'

export type Stage<View> = {
  readonly shown: Table<View>
  /** The table before `shown`, or null if no move led to it. */
  readonly before: Table<View> | null
  /** Seconds since `shown` came on. It stops counting once the stage is at rest. */
  readonly age: number
  readonly backlog: readonly Table<View>[]
}

/** After its animation, each move stays on show this long before the next. */
const secondsToTakeIn = 0.6

export const latest = <View>({ shown, backlog }: Stage<View>): Table<View> => backlog.at(-1) ?? shown

/** The table before the latest move, if that is known. */
export const beforeLatest = <View>({ before, shown, backlog }: Stage<View>): Table<View> | null =>
  backlog.length === 0 ? before : (backlog.at(-2) ?? shown)

/** Adds a table. One that follows from a move is animated in its turn; any other is shown as it is. */
export function present<View>(table: Table<View>, stage: Stage<View> | null): Stage<View> {
  const newMoves = stage === null ? null : table.moves - latest(stage).moves
  if (stage === null || (newMoves !== 0 && newMoves !== 1)) return { shown: table, before: null, age: 0, backlog: [] }
  if (newMoves === 1) return { ...stage, backlog: [...stage.backlog, table] }
  return stage.backlog.length === 0 ? { ...stage, shown: table } : { ...stage, backlog: stage.backlog.with(-1, table) }
}

/** How far the animation of the move on show has got, from 0 to 1. */
export const progressOf = <View>(moveSeconds: number, { before, age }: Stage<View>): number =>
  before === null || age >= moveSeconds ? 1 : age / moveSeconds

const hasBeenSeen = <View>(moveSeconds: number, { before, age }: Stage<View>): boolean =>
  age >= (before === null ? 0 : moveSeconds) + secondsToTakeIn

export const isAtRest = <View>(moveSeconds: number, stage: Stage<View>): boolean =>
  stage.backlog.length === 0 && hasBeenSeen(moveSeconds, stage)

export function advanceStage<View>(seconds: number, moveSeconds: number, stage: Stage<View>): Stage<View> {
  if (!hasBeenSeen(moveSeconds, stage)) return { ...stage, age: stage.age + seconds }
  const [next, ...backlog] = stage.backlog
  return next === undefined ? stage : { shown: next, before: stage.shown, age: 0, backlog }
}

/** Skips to the end of all animation, so that a player's own move is shown without delay. */
export const skipAnimation = <View>(moveSeconds: number, stage: Stage<View>): Stage<View> => ({
  shown: latest(stage),
  before: beforeLatest(stage),
  age: moveSeconds + secondsToTakeIn,
  backlog: [],
})
