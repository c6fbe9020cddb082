// The few effects that the sandbox passes out to the page, which has the keyboard, the pads and the pointer.

import * as t from 'io-ts'
import { codecOf, wholeNumber } from '../../../core/decode/decode.js'
import { maxTypedLength } from '../../../core/world/typing.js'

const line = codecOf('a line', (data): data is string => typeof data === 'string' && data.length <= maxTypedLength)
/** A name alone, since a CSS cursor could also make the page fetch an address. */
const cursorName = codecOf(
  'a cursor',
  (data): data is string => typeof data === 'string' && /^[a-z-]{1,20}$/.test(data),
)

export const pageEffect = t.union([
  t.type({ kind: t.literal('startTyping'), text: line, label: line, maxLength: wholeNumber(0, maxTypedLength) }),
  t.type({ kind: t.literal('stopTyping') }),
  t.type({ kind: t.literal('watchGamepads') }),
  t.type({ kind: t.literal('setCursor'), cursor: cursorName }),
])

export type PageEffect = t.TypeOf<typeof pageEffect>
