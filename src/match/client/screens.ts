import { blank, circleSolid, color, label, pictures, range, rectangleSolid, sin, translate, withAlpha } from 'sheen'
import type { Color, Json, Picture } from 'sheen'
import type { Seat } from '../rules.js'
import type { Table } from '../wire.js'
import { matchPalette, type MatchDesign, type Palette } from './design.js'
import { progressOf, type Stage } from './stage.js'
import { footnote, headline, invitationLink, leavingQuestion, lobbyHeadline, nameOf } from './status-text.js'
import { boardCentre, fieldSize, nickField, targetsOf } from './targets.js'
import { card, drawButton, oneLine, paragraph } from './widgets.js'
import { isAsking, isYours, type AnyWorld, type MatchWorld } from './world.js'

const row = (y: number, paint: Color, picture: Picture): Picture => translate(0, y, color(paint, picture))

/** The menu, the waiting room or the match, with its buttons. */
export function render<State, Move extends Json, View extends Json>(
  design: MatchDesign<State, Move, View>,
  link: string,
  world: MatchWorld<State, View>,
): Picture {
  const palette = matchPalette(world.preferences.dark)
  const targets = targetsOf(design, world)
  const focused = targets.find(({ name }) => name === world.focus)
  const focusedMove = focused && 'move' in focused.does ? focused.does.move : null
  const screen =
    world.stage === null
      ? pictures([heading(design, palette), world.play ? waitingRoom(link, world, palette) : menu(world, palette)])
      : match(design, world.stage, focusedMove, world, palette)
  return pictures([
    // Larger than the field, so that no light edge shows round a dark page.
    color(palette.paper, rectangleSolid(fieldSize[0] + 8, fieldSize[1] + 8)),
    screen,
    ...(isAsking(world) ? [question(world, palette)] : []),
    ...targets.filter((target) => target.label).map((target) => drawButton(target, target === focused, palette)),
  ])
}

const heading = (design: MatchDesign<unknown, Json, Json>, palette: Palette): Picture =>
  pictures([
    translate(0, 226, design.emblem?.(palette) ?? blank),
    row(134, palette.ink, oneLine(30, 460, design.title, { bold: true })),
    row(94, palette.faint, oneLine(12, 470, design.tagline)),
  ])

function question(world: AnyWorld, palette: Palette): Picture {
  const [words, cost] = leavingQuestion(world)
  return pictures([
    color(withAlpha(0.85, palette.paper), rectangleSolid(fieldSize[0] + 8, fieldSize[1] + 8)),
    translate(0, 2, card([492, 232], palette.card, palette.edge)),
    row(66, palette.ink, label(20, words, { bold: true })),
    row(24, palette.faint, label(13, cost)),
  ])
}

function menu(world: AnyWorld, palette: Palette): Picture {
  const isTyping = world.draft !== null
  const isLit = isTyping || world.focus === 'rename'
  const field = pictures([
    card(
      nickField.size,
      isTyping ? palette.card : palette.paper,
      isLit ? palette.accent : palette.edge,
      isLit ? 3 : 1.5,
    ),
    translate(-182, 0, color(palette.faint, label(11, 'Nickname', { align: 'left' }))),
    color(palette.ink, oneLine(15, 200, isTyping ? `${world.draft}|` : world.nick, { bold: true })),
    translate(182, 0, color(palette.accent, label(11, isTyping ? 'Enter' : 'Change', { align: 'right' }))),
  ])
  const isNews = world.server === 'absent' || world.invitation !== null
  const words = [footnote(world), isNews ? lobbyHeadline(world) : ''].join(' ').trim()
  return pictures([
    translate(...nickField.at, field),
    row(
      world.server === 'absent' ? -184 : -254,
      world.notice ? palette.warning : palette.ink,
      paragraph(12, 420, words),
    ),
  ])
}

function waitingRoom(link: string, world: AnyWorld, palette: Palette): Picture {
  const dots = range(3).map((index) => {
    const lift = Math.max(0, sin(world.secondsWaited * 5 - index * 0.9))
    return translate((index - 1) * 26, 8 * lift, color(withAlpha(0.5 + lift / 2, palette.accent), circleSolid(7)))
  })
  const invitation = invitationLink(link, world)
  const advice =
    invitation === null
      ? row(
          -76,
          palette.faint,
          paragraph(12, 400, `You are ${world.nick}. The match begins when the next player arrives.`),
        )
      : pictures([
          row(-66, palette.faint, label(12, 'Send them this link:')),
          translate(0, -116, card([480, 52], palette.card, palette.edge)),
          row(-116, palette.accent, oneLine(12, 456, invitation)),
        ])
  return pictures([
    translate(0, 26, pictures(dots)),
    row(-20, palette.ink, label(17, lobbyHeadline(world), { bold: true })),
    advice,
    row(-184, palette.warning, paragraph(12, 440, footnote(world))),
  ])
}

function match<State, Move extends Json, View extends Json>(
  design: MatchDesign<State, Move, View>,
  stage: Stage<View>,
  focus: Move | null,
  world: MatchWorld<State, View>,
  palette: Palette,
): Picture {
  const progress = world.preferences.reducedMotion ? 1 : progressOf(design.moveSeconds ?? 0, stage)
  const before = stage.before ?? stage.shown
  // The words and the scores do not give away a move that is still being shown.
  const known = progress < 1 ? before : stage.shown
  const playerAt = (x: number, seat: Seat): Picture =>
    translate(x, 236, player(seat, known, design.badge?.(seat, known.view, palette) ?? blank, world, palette))
  const winner = known.ending?.winner ?? null
  const wins = known.wins[0] + known.wins[1] > 0 ? `Matches won: ${known.wins.join(' – ')}` : ''
  const note = known.ending === null && stage.shown.ending !== null ? '' : footnote(world)
  return pictures([
    playerAt(-124, 0),
    playerAt(124, 1),
    translate(...boardCentre, design.board({ table: stage.shown, before, progress, focus, palette })),
    row(
      -174,
      winner === null ? palette.ink : palette.seats[winner],
      oneLine(17, 480, headline(known, world), { bold: true }),
    ),
    row(-203, note ? palette.warning : palette.faint, oneLine(11, 480, note || wins)),
  ])
}

function player(seat: Seat, table: Table<unknown>, badge: Picture, world: AnyWorld, palette: Palette): Picture {
  const isLit = (table.turn ?? table.ending?.winner) === seat
  const isYou = isYours(seat, table, world)
  const isThere = table.presence[seat] === 'here' || table.presence[seat] === 'ready'
  const name = oneLine(14, 204, nameOf(seat, table) + (isYou ? ' (you)' : ''), { bold: true })
  return pictures([
    card([232, 88], palette.card, isLit ? palette.seats[seat] : palette.edge, isLit ? 3.5 : 1.5),
    row(18, isThere ? palette.ink : palette.faint, name),
    translate(0, -17, badge),
  ])
}
