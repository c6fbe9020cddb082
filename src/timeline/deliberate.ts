// Which inputs are the player's own doing. Time passing, a resize or an effect's answer is nothing worth keeping.

import { hostMessages } from '../core/event.js'
import { isAtRest, trackGamepads } from '../core/world/gamepads.js'
import { sameValue } from './contents.js'
import { scriptOf, type Recording } from './recording.js'
import { inputsOf, type Run } from './run.js'
import { stepsOf, type Script } from './tape.js'

export type IsDeliberate = (input: Script[number]) => boolean

/** The browser's own shortcuts begin with these, as for a reload or another tab. */
const browserKeys = /^(Shift|Control|Alt|Meta|Tab|F\d+)$/

/** The test for a run's game. Moving the pointer counts only if `countsMotion`, as it must where that steers. */
export function deliberateIn<W>({ game, world }: Run<W>, countsMotion = false): IsDeliberate {
  const loaded = (game.startEffects?.(world) ?? []).flatMap((effect) => (effect.kind === 'load' ? [effect.key] : []))
  const answers = new Set([...loaded, ...Object.keys(game.jobs ?? {})])
  return (input) => {
    if (typeof input === 'number') return false
    switch (input.kind) {
      case 'key':
        return input.state === 'down' && !browserKeys.test(input.key)
      case 'button':
        return !input.cancelled
      case 'message':
        if (input.name === hostMessages.text || trackGamepads(input, []).some((pad) => !isAtRest(pad))) return true
        return !input.name.startsWith('sheen:') && !answers.has(input.name)
      case 'motion':
      case 'wheel':
        return countsMotion
      case 'resize':
        return false
    }
  }
}

/** The position at which the player first did something, if they have. */
export function firstDeliberate<W>(run: Run<W>, isDeliberate: IsDeliberate = deliberateIn(run)): number | undefined {
  let position = 0
  for (const input of inputsOf(run)) {
    if (isDeliberate(input)) return position
    position += stepsOf(input)
  }
  return undefined
}

/** Whether one recording is the same game as another, with all that the player did in that one, and perhaps more. */
export function includesPlay(whole: Recording, part: Recording, isDeliberate: IsDeliberate): boolean {
  if (whole.seed !== part.seed || !sameValue(whole.options, part.options)) return false
  const end = [...scriptOf(part)].findLastIndex(isDeliberate) + 1
  return sameValue(whole.inputs.slice(0, end), part.inputs.slice(0, end))
}
