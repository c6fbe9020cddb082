// Prettier, which is fetched only when something is first formatted.

import * as E from 'fp-ts/lib/Either.js'
import * as babel from 'prettier/plugins/babel'
import * as estree from 'prettier/plugins/estree'
import { formatWithCursor } from 'prettier/standalone'

/** Narrow enough for an editor that shares a laptop's screen with a game. */
const printWidth = 80

type Formatted = { readonly code: string; readonly cursor: number }

/** A file of TypeScript or JSON, laid out afresh, with the cursor where it was among the words. */
export async function formatted(path: string, code: string, cursor: number): Promise<E.Either<string, Formatted>> {
  if (!/\.(ts|json)$/.test(path)) return E.left('Only .ts and .json files can be formatted.')
  try {
    const result = await formatWithCursor(code, {
      parser: path.endsWith('.ts') ? 'babel-ts' : 'json',
      filepath: path,
      plugins: [babel, estree],
      cursorOffset: cursor,
      semi: false,
      singleQuote: path.endsWith('.ts'),
      printWidth,
    })
    return E.right({ code: result.formatted, cursor: Math.max(0, result.cursorOffset) })
  } catch (thrown) {
    const line: unknown = Object(thrown).loc?.start?.line
    return E.left(`The code cannot be formatted until its syntax is right${line ? `; look at line ${line}` : ''}.`)
  }
}
