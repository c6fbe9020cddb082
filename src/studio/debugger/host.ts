import type { MakeGame } from '../player/open-recording.js'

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
}
