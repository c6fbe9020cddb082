// A minute in a simulated room, in which no player ever rests.

import { cos, message, range, sin, type GameEvent } from 'sheen'
import { press } from 'sheen/timeline'
import type { TogetherRules } from 'sheen/together'
import { tidyCoordinate } from '../../../src/core/event.js'
import { act, receive, tick } from '../../../src/together/rollback/session.js'
import { sharedGame } from '../../../src/together/rules.js'
import { newSimulation, onMachine, simulateFrame, withoutEffects } from '../../../src/together/simulation.js'

export { hockeyRules } from 'sheen/hockey'

const seconds = 60
/** What WebSocket adds to a short message, each way. */
const framing = { sent: 6, received: 2 }

const habits = {
  keys: (frame: number): GameEvent | undefined =>
    frame % 10 === 0 ? press(frame % 40 < 20 ? 'ArrowLeft' : 'ArrowRight')[(frame / 10) % 2] : undefined,
  pointer: (frame: number): GameEvent => ({
    kind: 'motion',
    at: [tidyCoordinate(150 * sin(frame / 11)), tidyCoordinate(110 * cos(frame / 7) - 150)],
    pointer: 0,
  }),
  stick: (frame: number): GameEvent =>
    message('sheen:gamepad', {
      index: 0,
      leftStick: [sin(frame / 11), cos(frame / 11)],
      held: [cos(frame / 11) > 0 ? 'leftStickUp' : 'leftStickDown'],
    }),
}

export function simulate<W>(rules: TogetherRules<W>, habit: keyof typeof habits) {
  const { players } = rules
  let ticks = 0
  const counted = { ...rules, update: (step: number, world: W) => (ticks++, rules.update(step, world)) }
  const games = range(players).map((player) => sharedGame(counted, player))
  const timedGames = range(players).map((player) => sharedGame(rules, player))
  let room = newSimulation<W>(players, players, 1, { delay: 200, jitter: 0 })
  const seen = new WeakSet<object>()
  const bytes = { sent: 0, received: 0 }
  const milliseconds = range(60 * seconds).map((frame) => {
    const events = range(players).map((player) => habits[habit](frame + 37 * player))
    // The first machine's frame is played once more by itself, to be timed without the others and the relay.
    const { id, session: before } = room.machines[0]!
    const arriving = room.toPlayers.filter((packet) => packet.id === id && packet.due <= room.now + 1)
    const began = performance.now()
    const ticked = tick(timedGames, events[0] ? act(timedGames, events[0], before) : before)
    arriving.reduce((session, packet) => receive(timedGames, packet.message, session), ticked)
    const took = performance.now() - began

    for (const [player, event] of events.entries())
      if (event) room = onMachine(player, (session) => act(games, event, session), room)
    room = withoutEffects(simulateFrame(games, room))
    for (const [way, packets] of [
      ['sent', room.toRelay],
      ['received', room.toPlayers],
    ] as const) {
      for (const packet of packets.filter((one) => !seen.has(one))) {
        seen.add(packet)
        bytes[way] += JSON.stringify(packet.message).length + framing[way]
      }
    }
    return took
  })
  const each = (total: number): number => total / players / seconds
  return { milliseconds, replayed: each(ticks) / 60 - 1, sent: each(bytes.sent), received: each(bytes.received) }
}
