import * as E from 'fp-ts/lib/Either.js'
import { replayMatch } from 'sheen/match'
import { noughtsRules } from 'sheen/noughts'
import { expect, test } from 'vitest'

const winner = noughtsRules.start(7).turn
const recording = {
  format: 1,
  game: 'noughts',
  version: 1,
  seed: 7,
  players: ['Ann', 'Bob'],
  moves: [0, 3, 1, 4, 2],
  ending: { winner, by: 'play' },
}

test('a recording gives every position of its match', () => {
  const replayed = replayMatch(noughtsRules, recording)
  const marked =
    E.isRight(replayed) && replayed.right.states.map(({ marks }) => marks.filter((mark) => mark !== null).length)
  expect(marked).toEqual([0, 1, 2, 3, 4, 5])
  expect(E.isRight(replayMatch(noughtsRules, { ...recording, moves: [0], ending: { winner, by: 'leaving' } }))).toBe(
    true,
  )
})

test.each([
  [{ format: 2 }, 'format 2'],
  [{ game: 'dice' }, 'not of noughts'],
  [{ version: 2 }, 'needs version 2'],
  [{ seed: NaN }, 'seed is NaN'],
  [{ moves: [0, 'x'] }, 'Move 2 of the recording is "x"'],
  [{ moves: [0, 0] }, 'That square is taken.'],
  [{ moves: [0, 3, 1, 4, 2, 5] }, 'The match is over.'],
  [{ moves: [0, 3] }, 'do not lead to its result'],
  [{ ending: { winner: 1 - winner, by: 'play' } }, 'do not lead to its result'],
  [{ ending: { winner: 1 - winner, by: 'leaving' } }, 'do not lead to its result'],
])('%o is refused', (change, reason) => {
  expect(replayMatch(noughtsRules, { ...recording, ...change })).toEqual(E.left(expect.stringContaining(reason)))
})
