import type * as t from 'io-ts'
import { codecOf } from './decode.js'
import { jsonFault, maxDepth } from './json-fault.js'
import type { Json } from './json.js'

const isJson = (data: unknown): data is Json => jsonFault('data', data) === undefined

/** A codec for any JSON. */
export const jsonCodec: t.Type<Json> = /* @__PURE__ */ codecOf(`JSON nested at most ${maxDepth} deep`, isJson)
