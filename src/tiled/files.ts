import type * as t from 'io-ts'
import { decode, orThrow } from '../core/decode/decode.js'
import { reasonOf } from '../core/errors/reason.js'
import type { Point } from '../core/geometry/point.js'
import { dataOfXml, maxDepth } from './xml.js'

/** How the reader reaches files, on any host. Paths have `/` between their parts. A failure is thrown as a sentence. */
export type MapFiles = {
  readonly has: (path: string) => boolean
  readonly readText: (path: string) => string
  readonly imageSize: (path: string) => Point
}

type Kind = 'map' | 'tileset' | 'template'

export const quoted = (name: string): string => JSON.stringify(name.length > 200 ? `${name.slice(0, 200)}…` : name)

/** The path of a file that another file names. It throws a sentence if there is no such file. */
export function findFile(files: MapFiles, what: Kind | 'image', name: string, namedIn: string): string {
  const written = name.replaceAll('\\', '/')
  const parts = /^(\/|[a-z]:\/)/i.test(written) ? [] : namedIn.split('/').slice(0, -1)
  for (const part of written.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop()
    else if (part !== '.') parts.push(part)
  }
  const path = parts.join('/')
  if (files.has(path)) return path
  throw new Error(
    `The ${what} ${quoted(name)}, which ${quoted(nameOf(namedIn))} needs, is missing; put it at ${quoted(path)}, or open the map in Tiled and locate it.`,
  )
}

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1)

/** Reads one of Tiled's files. Its text says whether it is XML or JSON, since people give them all sorts of endings. */
export function readTiled<A>(
  files: Pick<MapFiles, 'readText'>,
  kind: Kind,
  codec: t.Decoder<unknown, A>,
  path: string,
): A {
  const subject = `The ${kind} ${quoted(nameOf(path))}`
  const data = parsed(subject, files.readText(path).trim())
  const { type = kind }: { readonly type?: unknown } = Object(data)
  if (type !== kind) throw new Error(`${subject} is not a Tiled ${kind}; give a file that Tiled saved as one.`)
  return orThrow(decode(codec, subject, data))
}

function parsed(subject: string, text: string): unknown {
  if (!/^[<{]/.test(text))
    throw new Error(`${subject} is ${text ? 'neither XML nor JSON' : 'empty'}; save it from Tiled.`)
  try {
    return text.startsWith('<') ? dataOfXml(text) : JSON.parse(text)
  } catch (thrown) {
    if (thrown instanceof RangeError) throw new Error(`${subject} is nested over ${maxDepth} deep; make it flatter.`)
    const [reason] = reasonOf(thrown).split('\n')
    throw new Error(
      `${subject} is damaged: ${reason!.replace(/\p{Cc}/gu, ' ').slice(0, 200)}; mend it, or save it again from Tiled.`,
    )
  }
}
