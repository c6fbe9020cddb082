// In a game for several, the fuzzer has an imitation of a person in every seat, and they take turns at random.

import { hostMessages, message, type GameEvent } from '../../core/event.js'
import type { Game } from '../../core/game.js'
import { range } from '../../core/geometry/numbers.js'
import { nothingHeld, trackHeld, type Held } from '../../core/world/held.js'
import { hooksOf, seating } from '../recording-hooks.js'
import { inputFrom, roomMessages, seatEventOf } from '../seats.js'
import type { Script } from '../tape.js'
import type { CheckedRun } from './checked-run.js'
import type { Dice } from './dice.js'
import type { Lab } from './lab.js'
import type { Moment } from './moment.js'
import { makePlan, type Plan } from './plan.js'
import { gesturesOf, type Knowledge } from './player.js'

/** The game with every view where its player would see it, so that all are checked and clicks land on things. */
export function withAllViews<W>(game: Game<W>): Game<W> {
  const render = hooksOf(game)[seating]?.render
  return render ? { ...game, render } : game
}

export function trackSeats<W>(input: GameEvent, heldBy: Moment<W>['heldBy']): Moment<W>['heldBy'] {
  const { player, event } = seatEventOf(input)
  return player === 0 ? heldBy : { ...heldBy, [player]: trackHeld(event, heldBy?.[player] ?? nothingHeld) }
}

/** A room never pauses. There, someone who goes away leaves and joins again. */
function inRoom(event: GameEvent): GameEvent {
  if (event.kind !== 'message') return event
  if (event.name === hostMessages.pause) return message(roomMessages.left)
  return event.name === hostMessages.resume ? message(roomMessages.joined) : event
}

/** The gestures of all of a game's players, which for most games is one. */
export function* gesturesOfAll<W>(
  plan: Plan,
  lab: Lab<W>,
  run: CheckedRun<W>,
  knowledge: Knowledge,
  dice: Dice,
): Generator<Script> {
  const players = hooksOf(lab.game)[seating]?.players
  // A repeat is of inputs that name their players already.
  if (players === undefined || plan.style === 'again') return yield* gesturesOf(plan, lab, run, knowledge, dice)
  const leader = dice.pick(range(players))
  const people = range(players).map((player) => {
    const held = (): Held => (player === 0 ? run.moment.held : (run.moment.heldBy?.[player] ?? nothingHeld))
    const own = player === leader ? plan : makePlan(plan.style, knowledge.keys, dice)
    return gesturesOf(own, lab, run, knowledge, dice, held)
  })
  const company = dice.pick([0, 0.5, 1])
  for (;;) {
    const player = dice.chance(company) ? dice.pick(range(players)) : leader
    const gesture: Script = people[player]!.next().value
    yield gesture.map((input) => (typeof input === 'number' ? input : inputFrom({ player, event: inRoom(input) })))
  }
}
