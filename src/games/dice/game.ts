import { melody, type Game } from 'sheen'
import { matchGame, nameOf, otherSeat } from 'sheen/match'
import type { MatchDesign, MatchOptions, MatchWorld, Table } from 'sheen/match'
import { diceRules, pointsToWin, roundWinner, type DiceState, type DiceView } from './rules/rounds.js'
import { drawEmblem, drawPoints, drawTable } from './view.js'

/** The world of the dice game's client. */
export type World = MatchWorld<DiceState, DiceView>

/** Dice for two: over the network, against the computer or on one screen. */
export const dice = (options: MatchOptions = {}): Game<World> => matchGame(design, options)

const clatter = melody(
  [0.24, 0.22, 0.1].flatMap((gap, bounce) => [
    { pitch: 330 + 70 * bounce, slideTo: 120, seconds: 0.04, wave: 'triangle' as const },
    { pitch: 0, seconds: gap },
  ]),
)

const design: MatchDesign<DiceState, 'throw', DiceView> = {
  rules: diceRules,
  title: 'Dice',
  tagline: `The higher die earns a point. First to ${pointsToWin} wins.`,
  board: drawTable,
  badge: drawPoints,
  emblem: drawEmblem,
  choices: () => [{ move: 'throw', at: [0, 0], size: [480, 320], label: 'Throw' }],
  computer: (_view, rng) => ['throw', rng],
  describe: (table) => [score(table), lastThrow(table)].join('\n').trim(),
  news: (_before, table) => (table.view.thrown === null ? `${lastThrow(table)} ${score(table)}` : lastThrow(table)),
  moveSeconds: 0.8,
  moveSound: clatter,
}

const score = (table: Table<DiceView>): string =>
  `${nameOf(0, table)} ${table.view.points[0]}, ${nameOf(1, table)} ${table.view.points[1]}.`

function lastThrow(table: Table<DiceView>): string {
  const { first, thrown, lastRound } = table.view
  if (thrown !== null) return `${nameOf(first, table)} threw ${thrown}.`
  if (lastRound === null) return ''
  const second = otherSeat(lastRound.first)
  const winner = roundWinner(lastRound)
  const verdict = winner === null ? 'a tie' : `a point to ${nameOf(winner, table)}`
  return `${nameOf(second, table)} threw ${lastRound.dice[second]} against ${lastRound.dice[lastRound.first]}: ${verdict}.`
}
