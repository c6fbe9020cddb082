// What the benchmarks of the two puzzle solvers share.

import { readFileSync } from 'node:fs'
import * as E from 'fp-ts/lib/Either.js'
import type * as t from 'io-ts'
import { decode } from 'sheen'

/** The processor time that this process has used, which other programs on the machine barely change. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1e6
}

/** Ends the benchmark with a sentence about how it was called. */
export function refuse(sentence: string): never {
  console.error(sentence)
  process.exit(2)
}

/** The contents of a JSON file of test positions. */
export function readDataFile<A>(path: string, codec: t.Decoder<unknown, A>): A {
  const contents = E.tryCatch(
    (): unknown => JSON.parse(readFileSync(path, 'utf8').trim()),
    () => `${path} cannot be read as JSON; check the path and the file.`,
  )
  return E.getOrElse<string, A>(refuse)(E.flatMap(contents, (data) => decode(codec, path, data)))
}
