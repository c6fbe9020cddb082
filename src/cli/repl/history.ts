// What has been typed at the REPL. It is a convenience, so a folder that cannot be read or written is passed over.

import { join } from 'node:path'
import * as O from 'fp-ts/lib/Option.js'
import { readText, writeWhole } from '../../node/files.js'
import { configFolder } from '../../node/terminal/stored-values.js'

export const maxHistory = 500
const maxBytes = 10_000_000

const historyFile = (): string => join(configFolder(), 'repl-history.txt')

/** The lines, the oldest first. */
export function readHistory(): readonly string[] {
  const text = O.tryCatch(() => readText(historyFile(), maxBytes))
  return O.isSome(text) ? text.value.split(/\r?\n/).filter(Boolean) : []
}

/** The file is read again, since another REPL may have added to it. */
export function addToHistory(line: string): void {
  const lines = [...readHistory().filter((earlier) => earlier !== line), line].slice(-maxHistory)
  O.tryCatch(() => writeWhole(historyFile(), `${lines.join('\n')}\n`))
}
