// A client's own recording holds all that it was told, and that includes the token for its seat.

import * as t from 'io-ts'
import type { Recording } from '../../timeline/recording.js'
import { connection, ticketKey } from '../names.js'

const told = t.type({ name: t.keyof({ [connection]: null, [ticketKey]: null }) })

/** A recording that replays alike, and seats nobody. */
export const hideTokens = (recording: Recording): Recording => ({
  ...recording,
  inputs: recording.inputs.map((input) =>
    told.is(input)
      ? JSON.parse(JSON.stringify(input), (key, part: unknown) => (key === 'token' ? 'hidden' : part))
      : input,
  ),
})
