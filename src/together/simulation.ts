// A whole room on one machine: the real relay and real sessions, over a network that is only a list.

import type { Effect } from '../core/effect.js'
import { range } from '../core/geometry/numbers.js'
import { makeRng, randomFloat, type Rng } from '../core/world/random.js'
import { emptied, hadBy, newSession, receive, tick, type Games, type Session } from './rollback/session.js'
import { hear, passTime, spacings } from './room/relaying.js'
import { defaultRoomLimits, membersOf, newRoom, type Change, type Occasion, type Room } from './room/room.js'
import { enter, leave } from './room/seating.js'
import { framesPerSecond, protocol, type ClientMessage, type ServerMessage } from './wire/messages.js'

/** In milliseconds: a round trip to the relay takes `delay`, and each way may take up to `jitter` more. */
export type Conditions = { readonly delay: number; readonly jitter: number }

/** A message on its way along the connection `id`. */
type Packet<Message> = { readonly id: number; readonly due: number; readonly message: Message }

/** A machine has no `id` while it is not connected. `effects` are those of the latest change to the simulation. */
type Machine<W> = {
  readonly id: number | null
  readonly session: Session<W>
  readonly effects: readonly Effect[]
}

export type Simulation<W> = {
  readonly now: number
  readonly rng: Rng
  readonly conditions: Conditions
  readonly room: Room
  readonly machines: readonly Machine<W>[]
  readonly connections: number
  readonly toRelay: readonly Packet<ClientMessage>[]
  readonly toPlayers: readonly Packet<ServerMessage>[]
}

const occasionOf = <W>({ now }: Simulation<W>): Occasion => ({ now, limits: defaultRoomLimits })

/** A room that some machines have just asked to enter. They get their seats in order, and any more watch. */
export function newSimulation<W>(
  players: number,
  machines: number,
  seed: number,
  conditions: Conditions,
): Simulation<W> {
  const empty: Simulation<W> = {
    now: 0,
    rng: makeRng(seed),
    conditions: { delay: 0, jitter: 0 },
    room: newRoom('simulated', players, seed),
    machines: range(machines).map(() => ({ id: null, session: newSession, effects: [] })),
    connections: 0,
    toRelay: [],
    toPlayers: [],
  }
  return { ...range(machines).reduce((sofar, index) => connected(index, sofar), empty), conditions }
}

/** As over TCP, a packet may be late, but never overtakes another on its connection. */
function sent<Message>(
  id: number,
  message: Message,
  packets: readonly Packet<Message>[],
  { now, rng, conditions }: Pick<Simulation<unknown>, 'now' | 'rng' | 'conditions'>,
): readonly [readonly Packet<Message>[], Rng] {
  const [extra, next] = randomFloat(0, conditions.jitter, rng)
  const arrives = now + Math.round(((conditions.delay / 2 + extra) * framesPerSecond) / 1000)
  const due = Math.max(arrives, packets.findLast((packet) => packet.id === id)?.due ?? 0)
  return [[...packets, { id, due, message }], next]
}

/** Changes one machine's session, and sends what it has to say. */
export function onMachine<W>(
  index: number,
  change: (session: Session<W>) => Session<W>,
  before: Simulation<W>,
): Simulation<W> {
  const { id, session: old, effects } = before.machines[index]!
  const session = change(old)
  const machine = { id, session: emptied(session), effects: [...effects, ...session.effects] }
  let simulation: Simulation<W> = { ...before, machines: before.machines.with(index, machine) }
  if (id === null) return simulation
  for (const message of session.outbox) {
    const [toRelay, rng] = sent(id, message, simulation.toRelay, simulation)
    simulation = { ...simulation, toRelay, rng }
  }
  return simulation
}

function inRoom<W>([room, posts]: Change, before: Simulation<W>): Simulation<W> {
  let simulation: Simulation<W> = { ...before, room }
  for (const { to, message } of posts) {
    for (const id of to) {
      const [toPlayers, rng] = sent(id, message, simulation.toPlayers, simulation)
      simulation = { ...simulation, toPlayers, rng }
    }
  }
  return simulation
}

/** Gives a machine a new connection, on which it asks for its seat. */
export function connected<W>(index: number, simulation: Simulation<W>): Simulation<W> {
  const id = simulation.connections + 1
  const { code, seats } = simulation.room
  const machines = simulation.machines.with(index, { ...simulation.machines[index]!, id })
  const hello = { kind: 'hello', protocol, program: 'simulated', players: seats.length, room: code } as const
  const greet = (session: Session<W>): Session<W> => ({
    ...session,
    outbox: [{ ...hello, token: session.token, had: hadBy(session) }],
  })
  return onMachine(index, greet, { ...simulation, machines, connections: id })
}

/** Cuts a machine's connection, and loses all that was on its way. */
export function dropped<W>(index: number, simulation: Simulation<W>): Simulation<W> {
  const machine = simulation.machines[index]!
  if (machine.id === null) return simulation
  return inRoom(leave(occasionOf(simulation), machine.id, simulation.room), {
    ...simulation,
    machines: simulation.machines.with(index, { ...machine, id: null }),
    toRelay: simulation.toRelay.filter(({ id }) => id !== machine.id),
  })
}

function atRelay<W>({ id, message }: Packet<ClientMessage>, simulation: Simulation<W>): Simulation<W> {
  const { room } = simulation
  const occasion = occasionOf(simulation)
  if ('kind' in message && message.kind === 'hello')
    return inRoom(enter(occasion, { id, token: `token${id}`, isCodeShared: false }, message, room), simulation)
  return membersOf(room).some((member) => member.id === id)
    ? inRoom(hear(occasion, id, message, room), simulation)
    : simulation
}

/** The simulation one frame later. A machine that is not `isAwake` hears the relay but has no tick, like a hidden tab. */
export function simulateFrame<W>(
  games: Games<W>,
  before: Simulation<W>,
  isAwake: (index: number) => boolean = () => true,
): Simulation<W> {
  const now = before.now + 1
  const isDue = ({ due }: Packet<unknown>): boolean => due <= now
  let simulation: Simulation<W> = { ...before, now }
  for (const index of range(before.machines.length).filter(isAwake))
    simulation = onMachine(index, (session) => tick(games, session), simulation)

  const { toRelay } = simulation
  simulation = { ...simulation, toRelay: toRelay.filter((one) => !isDue(one)) }
  for (const packet of toRelay.filter(isDue)) simulation = atRelay(packet, simulation)
  simulation = inRoom(passTime(occasionOf(simulation), spacings.least, simulation.room), simulation)

  const { toPlayers } = simulation
  simulation = { ...simulation, toPlayers: toPlayers.filter((one) => !isDue(one)) }
  for (const { id, message } of toPlayers.filter(isDue)) {
    const index = simulation.machines.findIndex((machine) => machine.id === id)
    if (index >= 0) simulation = onMachine(index, (session) => receive(games, message, session), simulation)
  }
  return simulation
}

/** The simulation once its machines' effects have been taken. */
export const withoutEffects = <W>(simulation: Simulation<W>): Simulation<W> => ({
  ...simulation,
  machines: simulation.machines.map((machine) => ({ ...machine, effects: [] })),
})
