import * as E from 'fp-ts/lib/Either.js'
import type { Json } from 'sheen'
import { replayMatch } from '../recording.js'
import type { Rules } from '../rules.js'
import { plainText, type Table } from '../wire.js'
import { toMenu, type MatchWorld } from './world.js'

/** Puts a recorded match on the stage, to be shown move by move. It never interrupts a match that is being played. */
export function watch<State, View extends Json>(
  rules: Rules<State, Json, View>,
  recording: unknown,
  world: MatchWorld<State, View>,
): MatchWorld<State, View> {
  if (world.play !== null) return world
  const replayed = replayMatch(rules, recording)
  if (E.isLeft(replayed)) return toMenu(plainText(replayed.left), world)
  const { players, states, ending } = replayed.right
  const [shown, ...backlog] = states.map((state, moves): Table<View> => {
    const isLast = moves === states.length - 1
    return {
      seat: 0,
      players: [plainText(players[0]), plainText(players[1])],
      presence: ['here', 'here'],
      wins: [0, 0],
      moves,
      turn: isLast ? null : rules.turn(state),
      ending: isLast ? ending : null,
      view: rules.view(0, state),
    }
  })
  const stage = { shown: shown!, before: null, age: 0, backlog }
  return { ...toMenu(null, world), play: { kind: 'watching' }, stage, draft: null }
}
