import type { Color, Game, Picture, Point, Preferences } from 'sheen'
import type { Recording, Run } from 'sheen/timeline'
import type { Question } from './questions.js'

/** Values by name. */
export type Names = { readonly [name: string]: unknown }

/** A picture, with all that is needed to draw it, and words for a host that cannot. */
export type PictureOutput = {
  readonly kind: 'picture'
  readonly picture: Picture
  readonly size: Point
  readonly background: Color
  readonly description: string
}

/** One thing for a host to print. A warning is no failure. Text with a `question` stands in until `withTypes` answers. */
export type Output =
  { readonly kind: 'text' | 'warning' | 'error'; readonly text: string; readonly question?: Question } | PictureOutput

/** What the place where a REPL runs can do. A word that needs a missing ability says so. */
export interface ReplHost {
  /** The library's names and the program's. It is asked afresh for each input. */
  scope(): Names
  getRun?(): Run<unknown> | undefined
  setRun?(run: Run<unknown>): void
  /** The text of a file. With no name, a page lets the person choose one. */
  readFile?(name: string | undefined): Promise<string>
  writeFile?(name: string, text: string): Promise<void>
  /** Loads the game's code again and replays the run over it. It rejects if it cannot. */
  reload?(): unknown
  /** The game with a recording's options, if the host can make it. */
  gameFor?(recording: Recording): Promise<Game<unknown> | undefined>
  /** The preferences of whoever is looking, for `show`. Without them, a world is drawn as it was recorded. */
  preferences?(): Preferences | undefined
  /** The exports of a module, for `import` lines. */
  importModule?(specifier: string): Promise<object>
  /** Runs the body of a function of `$scope`, unless `signal` aborts first. The default is `new Function`. */
  evaluate?(body: string, scope: object, signal?: AbortSignal): unknown
  /** What was thrown, as a sentence, perhaps with its file and line. */
  explain?(thrown: unknown): string
}
