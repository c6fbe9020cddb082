// A whole project as JSON. A downloaded page carries one, and so does each program that the site offers to remix.

import * as E from 'fp-ts/lib/Either.js'
import * as R from 'fp-ts/lib/ReadonlyRecord.js'
import * as t from 'io-ts'
import { decode } from '../../../core/decode/decode.js'
import { fromBase64, toBase64 } from '../../../core/decode/bytes.js'
import { brokenLimitOf, type NamedSource } from '../limits.js'

/** The `id` of the element in which a downloaded page carries its project. */
export const projectElementId = 'sheen-project'

const texts = t.record(t.string, t.string)
const projectCodec = t.type({ format: t.literal(1), name: t.string, entry: t.string, files: texts, assets: texts })

/** Its assets are in base64. */
type ProjectJson = t.TypeOf<typeof projectCodec>

export function projectToJson({ name, source: { entry, files, assets = {} } }: NamedSource): ProjectJson {
  return { format: 1, name, entry, files, assets: R.map(toBase64)(assets) }
}

/** Checks a project from outside, and its limits. */
export function projectFromJson(json: unknown): E.Either<string, NamedSource> {
  if (Number(Object(json).format) > 1) return E.left('This project was made by a newer Sheen; reload the page.')
  const damaged = (problem: string): string => `This project is damaged (${problem}); download it again.`
  const decoded = decode(projectCodec, 'it', json)
  if (E.isLeft(decoded)) return E.left(damaged(decoded.left.replace(/\.$/, '')))
  const { name, entry, files } = decoded.right
  if (!Object.hasOwn(files, entry)) return E.left(damaged('its first file is missing'))
  const assets = E.tryCatch(
    () => R.map(fromBase64)(decoded.right.assets),
    () => damaged('an image or a sound cannot be read'),
  )
  if (E.isLeft(assets)) return assets
  const source = { entry, files, assets: assets.right }
  const broken = brokenLimitOf(source)
  return broken ? E.left(broken) : E.right({ name, source })
}
