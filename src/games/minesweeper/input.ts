import * as t from 'io-ts'
import { hostMessages, trackPreferences, type GameEvent, type Json } from 'sheen'
import { resized } from './view/camera.js'
import { obey } from './input/commands.js'
import { askNext, giveUp, takeAnswer } from './help/ask.js'
import { handleKey } from './input/keys.js'
import { handleButton, handleMouseMotion, handleWheel } from './input/mouse.js'
import { handleFinger, handleFingerMotion } from './input/touch.js'
import { noGrip, withCamera, withHands, type World } from './world.js'

/** The world after an event. Whatever the event leaves the solver to do is asked for at once. */
export const handle = (event: GameEvent, world: World): World => askNext(react(event, world))

function react(event: GameEvent, world: World): World {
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

const failureCodec = t.type({ name: t.string })

function handleMessage(name: string, value: Json, world: World): World {
  switch (name) {
    case hostMessages.pause:
      return world.paused ? world : withHands({ grip: noGrip, arrow: null }, { ...world, paused: true })
    case hostMessages.resume:
      return world.paused ? { ...world, paused: false } : world
    case hostMessages.failed:
      return failureCodec.is(value) && value.name === world.help.asking?.job
        ? giveUp('The solver stopped before it had an answer; ask again.', world)
        : world
    default:
      if (name === world.help.asking?.job) return takeAnswer(name, value, world)
      return world.paused ? world : obey(name, world)
  }
}
