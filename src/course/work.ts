// A student's work as the browser keeps and exports it.

import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { decode, textUpTo } from '../core/decode/decode.js'

/** The most characters in one file of a student's. */
export const maxCodeLength = 200_000

/** The most characters in an exported file. */
export const maxExportLength = 200_000_000

/** A codec for one file of a student's. */
export const codeCodec: t.Type<string> = textUpTo(maxCodeLength)

const exportCodec = t.intersection([
  t.type({ drafts: t.record(t.string, codeCodec), passed: t.array(t.string) }),
  /** Versions of a draft that diverged from it. They travel with it, and are never graded. */
  t.partial({ otherVersions: t.record(t.string, t.array(codeCodec)) }),
  /** The playground decodes these, so that a fault in a project cannot stop the lessons from being graded. */
  t.partial({ projects: t.unknown, assets: t.unknown }),
])

/** Each draft by its `draftName`, the names of the lessons that have been passed, and the playground's projects. */
export type Work = t.TypeOf<typeof exportCodec>

/** The text of an exported file. */
export const writeWork = (work: Work): string => JSON.stringify({ format: 1, kind: 'sheen-course', ...work }, null, 2)

/** The work in an exported file. */
export function readWork(text: string): E.Either<string, Work> {
  if (text.length > maxExportLength) return E.left(`This file is over the limit of ${maxExportLength / 1e6} MB.`)
  const parse = (): { format?: unknown; kind?: unknown } => Object(JSON.parse(text.trim()))
  const data = E.tryCatch(parse, () => 'This file is cut short, or is not JSON; export it from the course again.')
  if (E.isLeft(data)) return data
  const { format, kind } = data.right
  if (kind !== 'sheen-course') return E.left('This is not work from the course; choose a file that "Export" saved.')
  if (typeof format !== 'number') return E.left('This file has no format number; export it from the course again.')
  if (format !== 1) return E.left('This file was exported by a newer Sheen; update, or reload the page.')
  return decode(exportCodec, 'The exported work', data.right)
}
