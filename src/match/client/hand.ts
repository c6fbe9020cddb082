// A button never turns into another under the hand. For a moment after one has taken another's place, a click there,
// or an Enter, was meant for the old one, and so does nothing.

import type { Point } from 'sheen'
import { currentTarget, targetAt, type Area, type Target } from './targets.js'
import { withGuards, type AnyWorld } from './world.js'

/** A little longer than a double click. */
export const secondsToSettle = 0.6

/** A part of the screen, and what the player takes pressing it to mean. */
type Place = Area & { readonly meaning: string }

/** A place that has gone to something else, and for how much longer a click there is taken to be meant for it. */
type Replaced = Place & { readonly secondsLeft: number }

export type Hand = {
  readonly places: readonly Place[]
  /** Places that have been empty since their targets went. What comes there next replaces them. */
  readonly vacated: readonly Place[]
  readonly replaced: readonly Replaced[]
  /** What the press that is still held came down on. */
  readonly downOn: string | null
  /** What Enter last meant, and for how much longer it does nothing. */
  readonly enter: { readonly meaning: string | null; readonly secondsLeft: number }
}

/** A board's unlabelled parts all mean "move here", so quick moves on one square are never held up. */
const meaningOf = ({ label, twin, does }: Target<unknown>): string =>
  label ?? twin ?? ('action' in does ? does.action : 'the board')

const placeOf = (target: Target<unknown>): Place => ({ at: target.at, size: target.size, meaning: meaningOf(target) })

const overlaps = (a: Area, b: Area): boolean =>
  Math.abs(a.at[0] - b.at[0]) < (a.size[0] + b.size[0]) / 2 && Math.abs(a.at[1] - b.at[1]) < (a.size[1] + b.size[1]) / 2

const isSamePoint = (a: Point, b: Point): boolean => a[0] === b[0] && a[1] === b[1]

const isSamePlace = (a: Place, b: Place): boolean =>
  a.meaning === b.meaning && isSamePoint(a.at, b.at) && isSamePoint(a.size, b.size)

function meaningOfEnter(targets: readonly Target<unknown>[], world: AnyWorld): string | null {
  const target = currentTarget(world, targets)
  return world.draft !== null ? 'rename' : target ? meaningOf(target) : null
}

/** A hand that has not been anywhere yet. */
export const freshHand = (targets: readonly Target<unknown>[], world: AnyWorld): Hand => ({
  places: targets.map(placeOf),
  vacated: [],
  replaced: [],
  downOn: null,
  enter: { meaning: meaningOfEnter(targets, world), secondsLeft: 0 },
})

/** Notes what has changed on the screen. */
export function followTargets(targets: readonly Target<unknown>[], world: AnyWorld, hand: Hand): Hand {
  const meaning = meaningOfEnter(targets, world) ?? hand.enter.meaning
  const secondsLeft = hand.enter.meaning === null ? 0 : secondsToSettle
  const enter = meaning === hand.enter.meaning ? hand.enter : { meaning, secondsLeft }
  const places = targets.map(placeOf)
  if (places.length === hand.places.length && places.every((place, index) => isSamePlace(place, hand.places[index]!)))
    return enter === hand.enter ? hand : { ...hand, enter }

  const gone = [...hand.places, ...hand.vacated].filter((old) => !places.some((place) => isSamePlace(place, old)))
  const isTaken = (old: Place): boolean => places.some((place) => overlaps(place, old))
  const replaced = gone.filter(isTaken).map((old) => ({ ...old, secondsLeft: secondsToSettle }))
  const vacated = gone.filter((old) => !isTaken(old))
  return { ...hand, places, vacated, replaced: [...hand.replaced, ...replaced], enter }
}

export function settleHand(seconds: number, hand: Hand): Hand {
  if (hand.replaced.length === 0 && hand.enter.secondsLeft === 0) return hand
  const replaced = hand.replaced
    .map((old) => ({ ...old, secondsLeft: old.secondsLeft - seconds }))
    .filter(({ secondsLeft }) => secondsLeft > 0)
  return { ...hand, replaced, enter: { ...hand.enter, secondsLeft: Math.max(0, hand.enter.secondsLeft - seconds) } }
}

const changeHand = <W extends AnyWorld>(change: Partial<Hand>, world: W): W =>
  world.guards ? withGuards({ hand: { ...world.guards.hand, ...change } }, world) : world

/** The player has moved the focus on purpose, so Enter works at once. */
export const aim = <W extends AnyWorld>(targets: readonly Target<unknown>[], world: W): W =>
  changeHand({ enter: { meaning: meaningOfEnter(targets, world), secondsLeft: 0 } }, world)

/** What a press at a point is meant for: whatever was there a moment ago, if that was something else. */
function intentAt(point: Point, { places, replaced }: Hand): string | null {
  const meaning = targetAt(point, places)?.meaning ?? null
  const others = replaced.filter((old) => old.meaning !== meaning)
  return targetAt(point, others)?.meaning ?? meaning
}

export const pressDown = <W extends AnyWorld>(point: Point, world: W): W =>
  world.guards ? changeHand({ downOn: intentAt(point, world.guards.hand) }, world) : world

export const pressUp = <W extends AnyWorld>(world: W): W => changeHand({ downOn: null }, world)

/** Whether a click that ends at a point was meant for something other than what is there now. */
export function isMisplacedClick(point: Point, { guards }: AnyWorld): boolean {
  const meaning = guards && targetAt(point, guards.hand.places)?.meaning
  if (!guards || meaning === undefined) return false
  return intentAt(point, guards.hand) !== meaning || (guards.hand.downOn ?? meaning) !== meaning
}

export const isMisplacedEnter = ({ guards }: AnyWorld): boolean => (guards?.hand.enter.secondsLeft ?? 0) > 0
