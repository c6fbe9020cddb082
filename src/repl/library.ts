import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import * as t from 'io-ts'
import * as sheen from 'sheen'
import * as timeline from 'sheen/timeline'
import type { Names } from './host.js'

/** What every REPL has in scope before a game adds its own exports. */
export const replLibrary: Names = { ...sheen, ...timeline, O, E, t }
