// Every player's view of a simulated room, with sliders for its network.

import type { GameEvent } from '../../core/event.js'
import { clamp, range } from '../../core/geometry/numbers.js'
import type { SeatEvent } from '../../timeline/seats.js'
import { act } from '../rollback/session.js'
import { newSimulation, onMachine, simulateFrame, withoutEffects } from '../simulation.js'
import type { Conditions, Simulation } from '../simulation.js'
import { isInBox, onStage, sliderBox, sliderNames, sliders, stageOf, viewTiles, type Stage } from './layout.js'
import { firstEventsOfAll } from './machine.js'
import type { Setup } from './options.js'
import { newSharing, share } from './sharing.js'
import { asking, showing, type Develop, type TogetherWorld } from './world.js'

const firstConditions: Conditions = { delay: 200, jitter: 20 }
/** With no delay, every machine has had its first beat by then. */
const framesToBegin = 6
const sliderStep = 10

export function develop<W>(setup: Setup<W>, client: TogetherWorld<W>): TogetherWorld<W> {
  const { players } = setup.rules
  const entered = newSimulation<W>(players, players, client.seed, { delay: 0, jitter: 0 })
  const begun = range(framesToBegin).reduce((sofar) => simulateFrame(setup.games, sofar), entered)
  const simulation = withEvents(setup, firstEventsOfAll(setup, client), { ...begun, conditions: firstConditions })
  return showDevelop(
    { kind: 'develop', simulation, sharing: newSharing([]), dragged: null },
    { ...client, seed: client.seed + 1 },
  )
}

const withEvents = <W>({ games }: Setup<W>, events: readonly SeatEvent[], simulation: Simulation<W>): Simulation<W> =>
  events.reduce((sofar, { player, event }) => onMachine(player, (one) => act(games, event, one), sofar), simulation)

/** There is one speaker, so only the selected player's effects are carried out. */
function showDevelop<W>(screen: Develop<W>, client: TogetherWorld<W>): TogetherWorld<W> {
  const { effects } = screen.simulation.machines[screen.sharing.selected]!
  return asking(effects, showing({ ...screen, simulation: withoutEffects(screen.simulation) }, client))
}

export const tickDevelop = <W>(setup: Setup<W>, screen: Develop<W>, client: TogetherWorld<W>): TogetherWorld<W> =>
  showDevelop({ ...screen, simulation: simulateFrame(setup.games, screen.simulation) }, client)

export function handleDevelop<W>(
  setup: Setup<W>,
  event: GameEvent,
  screen: Develop<W>,
  client: TogetherWorld<W>,
): TogetherWorld<W> {
  const stage = stageOf(setup, client)
  const slid = slide(stage, event, screen)
  if (slid) return showing(slid, client)
  const [events, sharing] = share(viewTiles(setup, stage), event, screen.sharing)
  return showDevelop({ ...screen, sharing, simulation: withEvents(setup, events, screen.simulation) }, client)
}

/** The screen after an event, if that was meant for a slider. */
function slide<W>(stage: Stage, event: GameEvent, screen: Develop<W>): Develop<W> | undefined {
  if (event.kind !== 'button' && event.kind !== 'motion') return undefined
  const at = onStage(stage, event.at)
  const state = event.kind === 'button' ? event.state : 'moved'
  const name = state === 'down' ? sliderNames.find((one) => isInBox(sliderBox(stage, one), at)) : screen.dragged
  if (!name) return undefined
  const { centre, size } = sliderBox(stage, name)
  const part = clamp(0, 1, (at[0] - centre[0]) / size[0] + 0.5)
  const value = Math.round((part * sliders[name].most) / sliderStep) * sliderStep
  const simulation = { ...screen.simulation, conditions: { ...screen.simulation.conditions, [name]: value } }
  return { ...screen, simulation, dragged: state === 'up' ? null : name }
}
