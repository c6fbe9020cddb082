import type { AskTypes } from '../../repl/questions.js'
import type { ReplEngine } from '../../repl/with-types.js'
import type { MakeGame } from '../player/open-recording.js'
import type { Inspector, Locate } from './inspector.js'

/** What the page round a debugger can do for it. Every field may be left out. */
export type DebuggerHost<W> = {
  /** Makes the game with other options, for opening a recording that has them. */
  readonly withOptions?: MakeGame<W>['withOptions']
  /** The address that reopens a packed recording. */
  readonly linkTo?: (packed: string) => string
  /** The game's own names, for the REPL, or a function that gives them afresh. */
  readonly loadScope?: () => Promise<object>
  /** Answers the REPL's questions about types. */
  readonly askTypes?: AskTypes
  /** Loads the game's code again. */
  readonly reload?: () => void
  /** Finds the line that drew a shape. */
  readonly locate?: Locate
  /** For a game whose worlds are in a sandbox: the way to ask about them, and the REPL in there. */
  readonly sandbox?: { readonly inspector: Inspector; readonly repl: ReplEngine }
}
