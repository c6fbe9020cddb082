// Turns keys, the pointer and messages into changes of the world. Held keys act later, in `update`.

import { hostMessages, trackHeld, trackPreferences, shortcutOf } from 'sheen'
import type { Command, GameEvent, Json, KeyEvent } from 'sheen'
import { hasEnded, interlude, movePaddle, pause, resume, serve, type World } from './world.js'

export function handle(event: GameEvent, world: World): World {
  const preferences = trackPreferences(event, world.preferences)
  if (preferences !== world.preferences) return { ...world, preferences }
  switch (event.kind) {
    case 'key': {
      const holding = { ...world, held: trackHeld(event, world.held) }
      return event.state === 'down' ? handleKey(event, holding) : holding
    }
    case 'motion':
      return follow(event.at[0], world)
    case 'button':
      if (event.button !== 'left' || event.cancelled) return world
      // Serving on release lets a finger place the paddle first.
      return event.state === 'down' ? follow(event.at[0], world) : carryOn(world)
    case 'message':
      return handleMessage(event.name, event.value, world)
    default:
      return world
  }
}

const follow = (x: number, world: World): World => (world.autopilot ? world : movePaddle(x, world))

function handleKey(event: KeyEvent, world: World): World {
  const key = shortcutOf(event)
  const { modifiers } = event
  if (modifiers.ctrl || modifiers.meta || modifiers.alt) return world
  if (key === ' ' || key === 'Enter' || key === 'ArrowUp') return carryOn(world)
  if (key === 'p') return world.paused ? resume(world) : pause(world)
  return world
}

export const commands = (world: World): readonly Command[] => [
  { name: 'serve', label: 'Serve', key: 'Space', disabled: world.phase !== 'serving' },
  { name: 'autopilot', label: 'Autopilot', pressed: world.autopilot, disabled: hasEnded(world) },
]

function handleMessage(name: string, value: Json, world: World): World {
  switch (name) {
    case 'serve':
      return serve(resume(world))
    case 'autopilot':
      return hasEnded(world) ? world : { ...world, autopilot: !world.autopilot, helped: true }
    case hostMessages.pause:
      return pause(world)
    case hostMessages.resume:
      // Coming back to the page does not mean that the player is ready.
      return value === 'shown' ? world : resume(world)
    default:
      return world
  }
}

/** One button does whatever comes next. At the end it waits a moment, so that the result is seen. */
function carryOn(world: World): World {
  if (world.paused) return resume(world)
  if (hasEnded(world)) return world.phaseAge >= interlude ? { ...world, playAgain: true } : world
  return serve(world)
}
