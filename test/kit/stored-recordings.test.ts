// Both were played in a page, with a Russian keyboard, a pad, a finger and a typed name. The second loads the best score.

import { readFileSync } from 'node:fs'
import { replay } from 'sheen/timeline'
import { expect, it } from 'vitest'
import game from '../fixtures/formats/kit-game-1/game.js'

const sample = (name: string) =>
  readFileSync(new URL(`../fixtures/formats/kit-game-1/${name}.json`, import.meta.url), 'utf8')

it.each(['first-visit', 'second-visit'])('the %s to a game on the kit replays to the same end', (name) => {
  const { world } = replay(game, sample(name)).right
  expect(JSON.parse(JSON.stringify(world))).toMatchObject(JSON.parse(sample('endings'))[name])
})
