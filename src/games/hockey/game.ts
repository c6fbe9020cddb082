import * as O from 'fp-ts/lib/Option.js'
import * as t from 'io-ts'
import { fitted, givenOptions, melody, playSound, watchGamepads, type Effect, type Game } from 'sheen'
import { togetherGame, type TogetherOptions, type TogetherRules, type TogetherWorld } from 'sheen/together'
import { handle } from './input.js'
import { update } from './update.js'
import { newsFor, night, render } from './view.js'
import { firstWorld, winnerOf, type World } from './world.js'

const knock = melody([{ pitch: 520, slideTo: 260, seconds: 0.06, wave: 'triangle' }])
const cheer = melody([523, 659, 784, 1047].map((pitch) => ({ pitch, seconds: 0.08 })))
const groan = melody([{ pitch: 260, slideTo: 110, seconds: 0.35, wave: 'triangle' }])

const scoreOf = ({ mallets }: World): string => mallets.map(({ goals }) => goals).join(' to ')

const effects = (before: World, after: World, player: number): readonly Effect[] => [
  ...(after.hits > before.hits ? [playSound(knock)] : []),
  ...(after.wait > before.wait && after.scorer !== null ? [playSound(after.scorer === player ? cheer : groan)] : []),
]

/** The rules of air hockey, which know nothing of rooms. The computer plays for whoever has left. */
export const hockeyRules: TogetherRules<World> = {
  name: 'hockey',
  players: 2,
  options: { version: 1 },
  display: fitted('Air hockey', [420, 630]),
  background: night,
  fps: 60,
  init: firstWorld,
  render,
  handle,
  update,
  startEffects: () => [watchGamepads()],
  effects,
  outcome: (world, player) =>
    winnerOf(world) < 0
      ? O.none
      : O.some({
          won: winnerOf(world) === player,
          score: world.mallets[player]!.goals,
          better: 'higher',
          ranked: false,
        }),
  describe: (world) => `${scoreOf(world)}, with the puck at ${world.puck.at.map(Math.round).join(', ')}`,
  announce: (world, player) => `${newsFor(player, world)[0]} ${scoreOf(world)}`.trim(),
}

const modes = t.keyof({ sideBySide: null, develop: null })
/** A room's recording also says how many played. */
const optionCodecs = { room: t.string, server: t.string, link: t.string, mode: modes, players: t.literal(2) }

/** Air hockey for two: online, side by side or against the computer. */
export const hockey = (options: Omit<TogetherOptions, 'hasComputer'> = {}): Game<TogetherWorld<World>> =>
  togetherGame(hockeyRules, { ...givenOptions('hockey', 1, optionCodecs, options), hasComputer: true })
