import type * as t from 'io-ts'
import { codecOf } from './decode.js'
import { maxDepth } from './json-fault.js'
import type { Json } from './json.js'

function isJson(data: unknown): data is Json {
  let level: readonly unknown[] = [data]
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > maxDepth || !level.every(isJsonNode)) return false
    level = level.flatMap((value) =>
      typeof value === 'object' && value !== null ? Object.values(value).filter((child) => child !== undefined) : [],
    )
  }
  return true
}

const isJsonNode = (value: unknown): boolean =>
  typeof value === 'number' ? Number.isFinite(value) : ['string', 'boolean', 'object'].includes(typeof value)

/** A codec for any JSON. */
export const jsonCodec: t.Type<Json> = /* @__PURE__ */ codecOf(`JSON nested at most ${maxDepth} deep`, isJson)
