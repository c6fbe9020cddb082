// One address that carries a program, its seed and its inputs.

import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { decode } from 'sheen'
import { codeCodec } from '../../course/work.js'
import type { Recording } from '../../timeline/recording.js'
import { pack, unpack } from '../player/packing.js'
import { readInputs } from './stand-in.js'

export type Shared = { readonly code: string; readonly inputs?: Recording }

/** The value of an address's `share` setting. It begins with its format number. */
export const writeLink = ({ code, inputs }: Shared): string => pack({ code, inputs: inputs ?? null })

export function readLink(packed: string): E.Either<string, Shared> {
  const found = E.flatMap(unpack('The link', packed), (json) =>
    decode(t.type({ code: codeCodec, inputs: t.unknown }), 'The link', json),
  )
  if (E.isLeft(found)) return found
  const { code, inputs } = found.right
  return inputs ? E.map((recording: Recording) => ({ code, inputs: recording }))(readInputs(inputs)) : E.right({ code })
}
