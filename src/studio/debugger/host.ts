import type { Repl } from '../../repl/repl.js'
import type { Eventually } from '../../runtime/queue.js'
import type { MakeGame } from '../player/open-recording.js'

/** A REPL that may be running elsewhere. */
export type ReplEngine = { [Name in keyof Repl]: (text: string) => Eventually<Awaited<ReturnType<Repl[Name]>>> }

/** What the page round a debugger can do for it. Every field may be left out. */
export type DebuggerHost<W> = {
  /** Makes the game with other options, for opening a recording that has them. */
  readonly withOptions?: MakeGame<W>['withOptions']
  /** The address that reopens a packed recording. */
  readonly linkTo?: (packed: string) => string
  /** The game's own exports, for the REPL. */
  readonly loadScope?: () => Promise<object>
  /** Loads the game's code again. */
  readonly reload?: () => void
  /** For a game whose worlds are in a sandbox: the one in view as text, and the REPL in there. */
  readonly sandbox?: { readonly world?: string; readonly repl: ReplEngine }
}
