// A board that every run deals alike ranks only for someone who has seen no other run of it.

import * as t from 'io-ts'
import type { Game } from 'sheen'
import { pageStore } from '../../browser/store/page-store.js'
import { namesUnder, Slot } from '../../browser/store/slot.js'
import { firstDeliberate } from '../../timeline/deliberate.js'
import type { TimeTravel } from '../../timeline/time-travel.js'
import { hasOneTry, showsBoard } from './traits.js'

const kind = { subject: 'Your try', codec: t.type({}) }

/** What tells the run in view from other tries at its board, across reloads and tabs. Nothing until a cell opens. */
export function tryInView<W>({ run, branch }: TimeTravel<W>): string | undefined {
  if (!hasOneTry(run.game) || !showsBoard(run.world)) return undefined
  return `${run.seed}-${firstDeliberate(run)}${branch ? '-branch' : ''}`
}

/** Notes that a try has been seen, and says whether any other has. */
export async function hasSeenAnother<W>(game: Game<W>, name: string | undefined): Promise<boolean> {
  if (!hasOneTry(game)) return false
  const path = ['tries', game.name, JSON.stringify(game.options)]
  const { names } = await namesUnder(pageStore(), path)
  if (name !== undefined && !names.includes(name)) void new Slot(pageStore(), [...path, name], kind).write({})
  return names.some((other) => other !== name)
}
