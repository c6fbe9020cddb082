import { hostMessages, trackPreferences, type GameEvent, type Json } from 'sheen'
import { takeReply } from './help/ask.js'
import { runCommand } from './input/commands.js'
import { handleKey } from './input/keys.js'
import { handleButton, handleMouseMotion, handleWheel } from './input/mouse.js'
import { handleFinger, handleFingerMotion } from './input/touch.js'
import { resized } from './view/camera.js'
import { noGrip, withCamera, withHands, type World } from './world.js'

/** The world after an event. The mouse, fingers and keys each lead to `playAction` or `runCommand`. */
export function handle(event: GameEvent, world: World): World {
  // Nothing may be played on a board that is hidden.
  if (world.paused && event.kind !== 'message' && event.kind !== 'resize') return world
  switch (event.kind) {
    case 'motion':
      return world.hands.grip.kind === 'touch' ? handleFingerMotion(event, world) : handleMouseMotion(event.at, world)
    case 'button':
      return event.touch ? handleFinger(event, world) : handleButton(event, world)
    case 'wheel':
      return handleWheel(event.by, event.at, world)
    case 'key':
      return handleKey(event, world)
    case 'resize':
      return withCamera(resized(event.size, world.board, world.camera), world)
    case 'message': {
      const preferences = trackPreferences(event, world.preferences)
      return preferences === world.preferences
        ? handleMessage(event.name, event.value, world)
        : { ...world, preferences }
    }
  }
}

function handleMessage(name: string, value: Json, world: World): World {
  switch (name) {
    case hostMessages.pause:
      return world.paused ? world : withHands({ grip: noGrip, arrow: null }, { ...world, paused: true })
    case hostMessages.resume:
      return world.paused ? { ...world, paused: false } : world
    default:
      return takeReply(name, value, world) ?? (world.paused ? world : runCommand(name, world))
  }
}
