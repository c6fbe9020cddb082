import type { AskTypes } from '../../repl/questions.js'
import type { DebuggerHost } from '../debugger/host.js'
import type { SandboxedGame } from './sandboxed-game.js'
import { replOf } from './sandboxed-repl.js'

/** All that `<sheen-debugger>` needs of a game in a sandbox. Make it once for each game. */
export function debuggerHostOf(game: SandboxedGame, askTypes?: AskTypes): DebuggerHost<unknown> {
  const repl = replOf(game)
  return {
    askTypes,
    get sandbox() {
      return { world: game.status.world, repl }
    },
  }
}
