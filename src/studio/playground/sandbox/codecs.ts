// The sizes to which a sandbox's answers are held.

import * as t from 'io-ts'
import { codecOf, wholeNumber } from '../../../core/decode/decode.js'

export const text = codecOf('text', (data): data is string => typeof data === 'string' && data.length <= 50_000)

export const few = <A>(item: t.Type<A>, most = 1001): t.Type<readonly A[]> =>
  codecOf(
    'a short list',
    (data): data is readonly A[] => Array.isArray(data) && data.length <= most && data.every(item.is),
  )

export const side = wholeNumber(1, 4096)

const bytes = codecOf('pixels', (data): data is Uint8ClampedArray => data instanceof Uint8ClampedArray)
const pixelFields = t.type({ width: side, height: side, rgba: bytes })

export const pixels = codecOf(
  'an image',
  (data): data is t.TypeOf<typeof pixelFields> =>
    pixelFields.is(data) && data.rgba.length === 4 * data.width * data.height,
)
