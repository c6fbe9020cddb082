// Every file that a command writes at a user's word goes through here.

import { accessSync, constants, readFileSync, statSync } from 'node:fs'
import * as O from 'fp-ts/lib/Option.js'
import * as t from 'io-ts'
import { textOfBytes } from '../core/decode/text.js'
import { attempt, writeWhole } from './files.js'
import { isInput, liesInInput } from './inputs.js'

type Kind = { readonly name: string; readonly example: string; matches(text: string): boolean }

/** Node cannot hold a longer text. */
const maxBytes = 500_000_000

const recordingShape = t.type({ format: t.literal(1), game: t.string, inputs: t.UnknownArray })

/** A file's kind is told by its contents, since its name may say anything. */
const kinds = {
  recording: {
    name: 'a recording',
    example: 'run.json',
    matches: (text) => O.exists(recordingShape.is)(O.tryCatch((): unknown => JSON.parse(text))),
  },
  grades: {
    name: 'a table of grades',
    example: 'grades.csv',
    matches: (text) =>
      /^name[,;]passed[,;]total([,;]lesson \d+)+[,;]reason\r?$/.test(text.split('\n', 1)[0]!.replaceAll('"', '')),
  },
  results: {
    name: 'a file of results',
    example: 'grades.json',
    matches: (text) => text.slice(0, 100).includes('"sheen-grades"'),
  },
  junit: {
    name: 'a JUnit report',
    example: 'grades.xml',
    matches: (text) => /^\s*(<\?xml[^>]*>\s*)?<testsuites?\b/.test(text),
  },
  feedback: {
    name: 'a page of feedback',
    example: 'feedback',
    matches: (text) => text.slice(0, 200).includes('content="sheen grade"'),
  },
  autograder: {
    name: 'an autograder',
    example: 'autograder.zip',
    matches: (text) => text.startsWith('PK') && text.includes('run_autograder'),
  },
  png: { name: 'a PNG', example: 'picture.png', matches: (text) => text.startsWith('PNG\r\n', 1) },
  gif: { name: 'a GIF', example: 'film.gif', matches: (text) => /^GIF8[79]a/.test(text) },
  svg: {
    name: 'an SVG',
    example: 'picture.svg',
    matches: (text) => /^\s*</.test(text) && /<([a-z]+)/i.exec(text)?.[1] === 'svg',
  },
} satisfies Record<string, Kind>

/** The kinds of file that commands write. */
type OutputKind = keyof typeof kinds

/** Throws a sentence if writing here would cost an input, or a file of another kind. Call it before the work. */
export function checkOutput(path: string, kindName: OutputKind): void {
  const kind: Kind = kinds[kindName]
  const advice = `give the name of a new file, such as ${kind.example}`
  attempt(path, 'written', () => {
    const stats = statSync(path, { throwIfNoEntry: false })
    if (stats?.isDirectory()) throw new Error(`it is a folder; ${advice}`)
    // Neither a new file nor a device, such as /dev/stdout, holds anything to lose.
    if (!stats?.isFile()) return
    if (isInput(path)) throw new Error(`it is one of this command's inputs; ${advice}`)
    const isSameKind = stats.size <= maxBytes && kind.matches(textOfBytes(readFileSync(path)))
    const isReplaceable = stats.size === 0 ? !liesInInput(path) : isSameKind
    if (!isReplaceable) throw new Error(`it is already there and is not ${kind.name}; ${advice}`)
    accessSync(path, constants.W_OK)
  })
}

/** Writes a command's result. It checks again, since the work may have read the file, or someone may have made it. */
export function writeOutput(path: string, kind: OutputKind, contents: string | Uint8Array): void {
  checkOutput(path, kind)
  writeWhole(path, contents)
}
