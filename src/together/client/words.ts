// What the client has to say: a dialog in place of the game, or a notice over it. Both are drawn, and both are spoken.

import { isCatchingUp } from '../rollback/session.js'
import { framesPerSecond } from '../wire/messages.js'
import type { Setup } from './options.js'
import { sessionOf, type Online, type Screen, type TogetherWorld } from './world.js'

/** What the client's buttons do. Each is also a message of that name, so a page may have buttons of its own. */
export const actions = {
  newRoom: 'sheen:newRoom',
  askForCode: 'sheen:askForCode',
  join: 'sheen:join',
  sideBySide: 'sheen:sideBySide',
  computer: 'sheen:computer',
  menu: 'sheen:menu',
} as const

type Button = { readonly name: string; readonly label: string }

export type Dialog = {
  readonly title: string
  /** A room's code, to be shown large. */
  readonly code?: string
  /** Which seats are taken. */
  readonly seats?: readonly boolean[]
  readonly text: string
  readonly buttons: readonly Button[]
}

export type Notice = {
  readonly text: string
  readonly isAlarm?: boolean
  readonly offersLeaving?: boolean
  readonly stays?: boolean
}

const ticksToRead = 4 * framesPerSecond

/** A notice covers part of the game, so once it has been read only its button remains. */
export const hasFaded = <W>({ screen, notice }: TogetherWorld<W>): boolean =>
  notice.age > ticksToRead && !noticeOf(screen)?.stays

/** People count from 1. */
export const nameOf = (player: number): string => `Player ${player + 1}`

/** A client that was launched in a mode has no menu, and begins that mode again instead. */
export const menuLabel = <W>({ mode }: Setup<W>): string => (mode ? 'Restart' : 'Menu')

const back: Button = { name: actions.menu, label: 'Back' }

const offlineButtons = <W>({ hasComputer }: Setup<W>): readonly Button[] => [
  ...(hasComputer ? [{ name: actions.computer, label: 'Play the computer' }] : []),
  { name: actions.sideBySide, label: 'Play side by side' },
]

/** The dialog that stands in the game's place, if one does. */
export function dialogOf<W>(setup: Setup<W>, screen: Screen<W>): Dialog | undefined {
  const { display, players } = setup.rules
  const name = 'title' in display ? display.title : setup.rules.name
  switch (screen.kind) {
    case 'starting':
      return { title: name, text: '', buttons: [] }
    case 'menu': {
      const online = [
        { name: actions.newRoom, label: 'Open a room' },
        { name: actions.askForCode, label: 'Join with a code' },
      ]
      return { title: name, text: `A game for ${players} players`, buttons: [...online, ...offlineButtons(setup)] }
    }
    case 'code': {
      const buttons = [{ name: actions.join, label: 'Join' }, back]
      return { title: 'Join a room', code: `${screen.text}_`, text: 'Type the code that your friend sees.', buttons }
    }
    case 'stopped': {
      const buttons = [...offlineButtons(setup), { name: actions.join, label: 'Try again' }]
      return { title: screen.title, text: screen.reason, buttons }
    }
    case 'online':
      return onlineDialog(setup, screen)
    case 'local':
    case 'develop':
      return undefined
  }
}

function onlineDialog<W>({ link }: Setup<W>, { session, isGuest, link: state }: Online<W>): Dialog | undefined {
  const { play, room, taken, player } = session
  if (play) return isCatchingUp(play) ? { title: 'Catching up…', text: '', buttons: [] } : undefined
  if (!room || state !== 'open') return { title: 'Connecting…', text: '', buttons: [back] }
  const missing = taken.filter((isTaken) => !isTaken).length
  const isAlone = missing === taken.length - 1
  const lines = [
    ...(room.isCodeShared ? ['A different program is using this code too. To meet, run the very same build.'] : []),
    ...(isGuest && isAlone && !room.isCodeShared
      ? ['Nobody else is here. If a friend is waiting, check the code.']
      : []),
    `You are ${nameOf(player ?? 0)}. Share this code${link ? ', or the link:' : ' with those who run this program.'}`,
    ...(link ? [link + encodeURIComponent(room.code)] : []),
  ]
  const title = missing === 0 ? 'Starting…' : `Waiting for ${missing} more ${missing === 1 ? 'player' : 'players'}`
  return { title, code: room.code, seats: taken, text: lines.join('\n'), buttons: [back] }
}

/** The most pressing thing to say over a game that is being played. */
export function noticeOf<W>(screen: Screen<W>): Notice | undefined {
  const differsAt = sessionOf(screen)?.differsAt ?? null
  if (differsAt !== null) {
    const advice = 'Look for Math.random, a clock, or a world changed in place.'
    return { text: `The players' worlds differ, from step ${differsAt}.\n${advice}`, isAlarm: true, stays: true }
  }
  if (screen.kind !== 'online') return undefined
  const { link, session, watched } = screen
  if (link !== 'open') return { text: 'Reconnecting…', offersLeaving: true, stays: true }
  if (session.player === null) {
    const prospect = session.taken.includes(false)
      ? '. An empty seat is kept a while for its player'
      : '. Click for the next view'
    return { text: `Watching ${nameOf(watched)}${prospect}.`, offersLeaving: true }
  }
  const away = session.taken.flatMap((isTaken, player) => (isTaken ? [] : [player + 1]))
  if (away.length === 0) return undefined
  const who = away.length === 1 ? `Player ${away[0]} has` : `Players ${away.join(', ')} have`
  return { text: `${who} left room ${screen.code}.`, offersLeaving: true }
}
