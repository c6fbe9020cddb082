// What games `store` in a terminal: one file for each game, in the user's configuration folder.

import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import * as O from 'fp-ts/lib/Option.js'
import * as t from 'io-ts'
import type { Json } from 'sheen'
import { jsonCodec } from '../../core/decode/json-codec.js'
import { readText } from '../files.js'
import { whileLocked } from './lock.js'

/** Where Sheen keeps a user's things. */
export function configFolder(): string {
  const { XDG_CONFIG_HOME, APPDATA } = process.env
  const usual = process.platform === 'darwin' ? join('Library', 'Application Support') : '.config'
  return join(XDG_CONFIG_HOME || APPDATA || join(homedir(), usual), 'sheen')
}

/** Both throw a sentence if they cannot do their work. */
interface StoredValues {
  store(key: string, value: Json): void
  load(key: string): Json
}

const maxCharacters = 5_000_000
const storedFile = t.type({ format: t.literal(1), values: t.array(t.tuple([t.string, jsonCodec])) })

/** The values of one game. Keys that start with `tab:` last only as long as this process. */
export function storedValues(game: string, folder = join(configFolder(), 'stored')): StoredValues {
  // The hash keeps apart the names that differ only in what a file's name cannot hold.
  const hash = createHash('sha256').update(game).digest('hex').slice(0, 8)
  const file = join(folder, `${game.replace(/\W+/g, '-').slice(0, 40)}-${hash}.json`)
  const untilExit = new Map<string, Json>()
  return {
    load: (key) => (key.startsWith('tab:') ? untilExit : read(file)).get(key) ?? null,
    store(key, value) {
      if (key.startsWith('tab:')) return void untilExit.set(key, value)
      mkdirSync(folder, { recursive: true })
      // Another process may be storing too, and must not come between the reading and the writing.
      whileLocked(file, () => write(file, read(file).set(key, value)))
    },
  }
}

function read(file: string): Map<string, Json> {
  if (!existsSync(file)) return new Map()
  const text = readText(file, 4 * maxCharacters).trim()
  const data = O.toUndefined(O.tryCatch((): unknown => JSON.parse(text)))
  if (storedFile.is(data)) return new Map(data.values)
  let copy = 1
  while (existsSync(`${file}.unreadable-${copy}`)) copy++
  renameSync(file, `${file}.unreadable-${copy}`)
  const reason = Object(data).format > 1 ? 'a newer Sheen stored them' : 'their file is damaged'
  throw new Error(`The stored values could not be opened (${reason}); they are kept as ${file}.unreadable-${copy}.`)
}

function write(file: string, values: ReadonlyMap<string, Json>): void {
  const text = JSON.stringify({ format: 1, values: [...values] })
  if (text.length > maxCharacters) throw new Error(`A game may store at most ${maxCharacters / 1e6} MB; store less.`)
  // A crash while writing must not cost the old values.
  writeFileSync(`${file}.${process.pid}`, text)
  renameSync(`${file}.${process.pid}`, file)
}
