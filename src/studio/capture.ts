import { launcherSlot, type Launcher } from '../browser/launch.js'
import { createLive } from '../browser/live.js'
import type { Game } from '../core/game.js'
import { forgetfulFold } from '../core/moment.js'

let latest: Promise<unknown> = Promise.resolve()

/** The game that a program passes to `play` or `launch` as it loads. The game is not started. */
export function captureGame(load: () => Promise<unknown>): Promise<Game<unknown>> {
  // There is one slot for a launcher, so programs load one at a time.
  const captured = latest.then(async () => {
    const previous: unknown = Reflect.get(globalThis, launcherSlot)
    let found: Game<unknown> | undefined
    const launcher: Launcher = <W>(game: Game<W>) => {
      found ??= game
      return createLive(forgetfulFold<W>().start(game, 0), forgetfulFold())
    }
    Reflect.set(globalThis, launcherSlot, launcher)
    await load().finally(() => Reflect.set(globalThis, launcherSlot, previous))
    if (!found) throw new Error('This program starts no game; call play, or one of its siblings.')
    return found
  })
  latest = captured.catch(() => undefined)
  return captured
}
