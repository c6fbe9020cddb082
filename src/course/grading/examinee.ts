// A program and its checks in an isolate. The compiling is done out here, where it is quick, and runs none of their code.

import type * as t from 'io-ts'
import type { Point } from 'sheen'
import { entryIn } from '../../core/collections.js'
import { reasonOf } from '../../core/errors/reason.js'
import { readImage } from '../../node/images/image-file.js'
import type { Examinee } from '../checking/judge.js'
import type { Exam } from '../checking/observe.js'
import { begunCodec, lookedCodec } from '../checking/verdict.js'
import type { Source } from '../lesson.js'
import { importedFile, inImportOrder, shownName } from '../paths.js'
import { compile, compileError, type Script } from '../program/compile.js'
import { mapReader } from '../program/maps.js'
import type { Compiled } from './guest-worker.js'
import { maxMegabytes, type Isolate, type Stop } from './isolate.js'

/** A program that has been stopped once gets this part of the time for each later check. */
const secondChance = 1 / 5

/** Loading a program is timed as a check is, under this number. */
const loading = -1

/** The course's own files are the same for every student. */
const givenScripts = new Map<string, Script>()

function scriptAt(source: Source, path: string): Script {
  if (!source.given?.includes(path)) return compile(source, path)
  const key = `${source.entry} ${path} ${source.files[path]}`
  return entryIn(givenScripts, key, () => compile(source, path))
}

function sizeOfImage({ assets = {} }: Source, path: string): Point {
  const { width, height } = readImage(path, Buffer.from(assets[path] ?? []))
  return [width, height]
}

/** Each check may take `seconds`. `freshIsolate` gives one in which no program has run. */
export function examineeOf(exam: Exam, seconds: number, freshIsolate: () => Promise<Isolate>): Examinee {
  let isolate: Isolate
  let check = loading
  let deadline = 0
  let allowed = seconds
  let functionsDefined = 0

  function restartClock(next: number): void {
    check = next
    deadline = performance.now() + allowed * 1000
  }

  function stopped({ why }: Stop): Error {
    const time = Number(allowed.toFixed(1))
    allowed = seconds * secondChance
    if (why === 'memory')
      return new Error(`It used more than ${maxMegabytes} MB of memory; look for a list that keeps growing.`)
    if (why === 'error') return new Error('It interfered with the checks, so they gave no result.')
    return new Error(
      `It ran for ${time} seconds without finishing; look for a loop that never ends, or a recursion that repeats its work.`,
    )
  }

  function call(method: string, argument: unknown = null): string | undefined {
    const answer = isolate.run(`$guest.${method}(${JSON.stringify(JSON.stringify(argument))})`, deadline)
    if (typeof answer === 'object') throw stopped(answer)
    return answer
  }

  function decoded<A>(codec: t.Type<A>, answer: string | undefined): A {
    const data: unknown = JSON.parse(answer ?? '0')
    if (!codec.is(data)) throw stopped({ why: 'error' })
    return data
  }

  /** Hands a program's functions to the isolate, and gives the rest of it as plain data. */
  function handOver(source: Source): Compiled {
    const scripts: Record<string, Compiled['scripts'][string]> = {}
    const maps: Record<string, unknown> = {}
    const mapAt = mapReader(source, { sizeOf: (path) => sizeOfImage(source, path), addressOf: ({ path }) => path })
    inImportOrder(source, (path) => {
      const { code, address, imports, mayWait } = scriptAt(source, path)
      const stop = isolate.run(`$guest.define(${code})`, deadline, address)
      if (typeof stop === 'object')
        throw stop.message ? compileError(shownName(path, source.entry), stop.message) : stopped(stop)
      scripts[path] = { imports, mayWait, number: functionsDefined++ }
      for (const file of imports.map((specifier) => importedFile(source, specifier, path)))
        if (file && /\.tm[xj]$/i.test(file)) maps[file] = mapAt(file)
      return imports
    })
    // Only the names of images and sounds matter in there.
    const assets = Object.fromEntries(Object.keys(source.assets ?? {}).map((path) => [path, new Uint8Array()]))
    return { ...source, assets, scripts, maps }
  }

  return {
    async begin() {
      isolate = await freshIsolate()
      functionsDefined = 0
      restartClock(loading)
      try {
        call('begin', { checks: handOver(exam.checks), source: handOver(exam.source) })
        const begun = call('begun')
        return begun
          ? decoded(begunCodec, begun)
          : { problem: 'It waits for something that never comes; remove the "await".' }
      } catch (thrown) {
        return { problem: reasonOf(thrown) }
      }
    },
    look(place) {
      // Shrinking has a clock of its own, and showing a trial again is not the program's doing.
      if (place.path[0] !== check || place.isShown || place.path.length > 2) restartClock(place.path[0]!)
      return decoded(lookedCodec, call('look', place))
    },
  }
}
