// Turns one of a program's files into a function. It reads code and never runs it.

import { transform } from 'sucrase'
import { reasonOf } from '../../core/errors/reason.js'
import type { Source } from '../lesson.js'
import { shownName } from '../paths.js'
import { hoisted } from './hoist.js'
import { guardLoops } from './loop-guard.js'
import { withoutNamespaces } from './namespaces.js'

/** A compiled file. `code` is a function of `exports`, `require` and `import.meta`, and stack traces call it `address`. */
export type Script = {
  readonly code: string
  readonly address: string
  /** What it imports in order to run, which leaves out what it uses only as types. */
  readonly imports: readonly string[]
  /** Whether its function is `async`, since it may wait at its top level. */
  readonly mayWait: boolean
}

/** Sucrase keeps every line where it was, so a stack trace names the student's own lines. It throws a sentence. */
export function compile({ files, entry, given = [] }: Source, path: string, guardsLoops = true): Script {
  const isOwn = !given.includes(path)
  const name = shownName(path, entry)
  try {
    const plain = transform(withoutNamespaces((files[path] ?? '').replace(/^#!/, '//')), {
      transforms: ['typescript'],
      disableESTransforms: true,
    })
    const { code } = transform(hoisted(plain.code), { transforms: ['imports'], disableESTransforms: true })
    const body = code.replace(/\bimport\.meta\b/g, '$meta')
    const mayWait = /\bawait\b/.test(body)
    return {
      code: `(${mayWait ? 'async ' : ''}function (exports, require, $meta) {${isOwn && guardsLoops ? guardLoops(body) : body}\n})`,
      address: `${isOwn ? 'program' : 'given'}/${encodeURIComponent(path)}/${encodeURIComponent(name)}`,
      imports: [...body.matchAll(/\brequire\((['"`])([^\n]*?)\1/g)].map(([, , specifier]) => specifier!),
      mayWait,
    }
  } catch (thrown) {
    throw compileError(name, thrown)
  }
}

/** The sentence for a file whose syntax is wrong. */
export function compileError(name: string, thrown: unknown): Error {
  const line: unknown = Object(thrown).loc?.line
  const reason = reasonOf(thrown).replace(/ \(\d+:\d+\)$/, '')
  return new Error(`${name} does not compile: ${reason}${line ? ` (${name}:${line})` : ''}`, { cause: thrown })
}
