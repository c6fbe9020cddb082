// The sizes to which a sandbox's answers are held.

import * as t from 'io-ts'
import { codecOf, textUpTo, wholeNumber } from '../../../core/decode/decode.js'

export const text = textUpTo(50_000)

export const few = <A>(item: t.Type<A>, most = 1001): t.Type<readonly A[]> =>
  codecOf(
    'a short list',
    (data): data is readonly A[] => Array.isArray(data) && data.length <= most && data.every(item.is),
  )

/** The limits of a program's display and clock. */
export const maxSide = 4096
export const maxFps = 1000

export const side = wholeNumber(1, maxSide)

const bytes = codecOf('pixels', (data): data is Uint8ClampedArray => data instanceof Uint8ClampedArray)
const pixelFields = t.type({ width: side, height: side, rgba: bytes })

export const pixels = codecOf(
  'an image',
  (data): data is t.TypeOf<typeof pixelFields> =>
    pixelFields.is(data) && data.rgba.length === 4 * data.width * data.height,
)
