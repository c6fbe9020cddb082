// A client's recording holds all that it was told. Two things in that would seat whoever read them: a seat's token,
// and the id of a match that still has a seat free.

import * as t from 'io-ts'
import type { GameEvent, Json } from 'sheen'
import type { Recording } from '../../timeline/recording.js'
import { connection, ticketKey } from './online.js'

type RecordedInput = Recording['inputs'][number]

const newsOf = <Data extends t.Mixed>(data: Data) =>
  t.type({ name: t.literal(connection), value: t.type({ value: data }) })

const seated = newsOf(t.type({ kind: t.literal('seated'), match: t.string }))
const table = newsOf(t.type({ kind: t.literal('table') }))
const ticket = t.type({ name: t.literal(ticketKey) })

/** A recording that seats nobody. It draws the same pictures, but for the id in an invitation that is still open. */
export function hideSeats(recording: Recording): Recording {
  const full = fullMatches(recording.inputs)
  const open: string[] = []

  /** The client compares ids, so each keeps a stand-in of its own. */
  function standInFor(id: string): string {
    if (!open.includes(id)) open.push(id)
    return `hidden-${open.indexOf(id) + 1}`
  }

  function hide<A extends Json | GameEvent>(value: A): A {
    return JSON.parse(JSON.stringify(value), (key, part: unknown) => {
      if (typeof part !== 'string') return part
      if (key === 'token') return 'hidden'
      return (key === 'match' || key === 'invitation') && !full.has(part) ? standInFor(part) : part
    })
  }

  const holdsSecrets = (input: RecordedInput): boolean => seated.is(input) || ticket.is(input)
  const inputs = recording.inputs.map((input) => (holdsSecrets(input) ? hide(input) : input))
  return { ...recording, options: hide(recording.options), inputs }
}

/** The ids of the matches that were seen to begin. The server lets nobody else join one of those. */
function fullMatches(inputs: Recording['inputs']): ReadonlySet<string> {
  const ids = new Set<string>()
  let latest: string | undefined
  for (const input of inputs) {
    if (seated.is(input)) latest = input.value.value.match
    else if (latest !== undefined && table.is(input)) ids.add(latest)
  }
  return ids
}
