// The original dice protocol, as pure functions. Its client reads by position, four lines a round: who throws first,
// the two dice and the score. It understands an end code only in place of a round's first line.

import type { DiceView } from 'sheen/dice'
import { otherSeat } from '../rules.js'
import type { Table } from '../wire.js'

const won = '-1'
const lost = '-2'

/** The lines that bring a client from the table it last heard of to this one. */
export function linesFor(table: Table<DiceView>, before: Table<DiceView> | undefined): readonly string[] {
  const { seat, view, ending, players } = table
  const endCode = ending?.winner === seat ? won : lost
  if (ending && ending.by !== 'play') {
    const loser = players[ending.winner === 0 ? 1 : 0]
    return cutShort(before, ending.by === 'timeout' ? `${loser} ran out of time.` : `${loser} left.`, endCode)
  }
  const opening = view.first === seat ? '1' : '2'
  if (before === undefined) return [opening]
  if (table.moves === before.moves) return []
  if (view.thrown !== null) return [String(view.thrown)]

  const { first, dice } = view.lastRound!
  const second = otherSeat(first)
  const score = `${players[first]} vs. ${players[second]} ${view.points[first]}-${view.points[second]}`
  return [String(dice[second]), score, ending ? endCode : opening]
}

/** Ends a match early: a 0 for each die that the round still owes, the reason in place of the score, then the code. */
export function cutShort(table: Table<DiceView> | undefined, reason: string, endCode = lost): readonly string[] {
  if (table === undefined) return [endCode]
  return table.view.thrown === null ? ['0', '0', reason, endCode] : ['0', reason, endCode]
}

/** The whole lines in some input, and the start of the next. `tooLong` says that the line after `lines` is. */
type Split = { readonly lines: readonly string[]; readonly rest: Buffer; readonly tooLong: boolean }

const lineFeed = 0x0a
const carriageReturn = 0x0d

/** Splits input at each LF or CRLF. It works on bytes, because a packet may end in the middle of a character. */
export function splitLines(input: Buffer, longest: number): Split {
  const lines: string[] = []
  for (let start = 0; ;) {
    const feed = input.indexOf(lineFeed, start)
    const stop = feed === -1 ? input.length : feed
    const end = stop > start && input[stop - 1] === carriageReturn ? stop - 1 : stop
    if (end - start > longest) return { lines, rest: Buffer.alloc(0), tooLong: true }
    // The rest is copied, so that a few bytes do not keep a whole packet in memory.
    if (feed === -1) return { lines, rest: Buffer.from(input.subarray(start)), tooLong: false }
    lines.push(input.toString('utf8', start, end))
    start = feed + 1
  }
}
