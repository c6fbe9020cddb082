// A mouse game of pairs, with a Set of matched cards and a delay before a wrong pair turns back.

import { label, makeRng, pictures, range, rectangleSolid, shuffle, translate } from 'sheen'
import { planted } from './planted.js'

const placeOf = (at) => [(at % 4) * 120 - 180, Math.floor(at / 4) * 120 - 180]

export default planted('cards', ['all matched', 'shift peek', 'hint', 'sorted'], (has) => ({
  fps: 30,
  init: (seed) => ({
    deck: shuffle(
      range(16).map((at) => at >> 1),
      makeRng(seed),
    )[0],
    up: [],
    matched: new Set(),
    wait: 0,
    tries: 0,
  }),
  handle(event, world) {
    const { deck, up, matched } = world
    if (event.kind === 'message' && event.name === 'hint' && has('hint'))
      for (let at = 0; matched.size >= 12 && at < 16;) at += Number(!matched.has(at))
    if (event.kind !== 'button' || event.state !== 'down') return world
    const card = range(16).find((at) => placeOf(at).every((middle, axis) => Math.abs(event.at[axis] - middle) < 50))
    if (has('shift peek') && event.modifiers.shift && matched.has(card) && up.length === 1) throw new Error('no face')
    if (card === undefined || up.length === 2 || up.includes(card) || matched.has(card)) return world
    if (up.length === 0 || deck[up[0]] !== deck[card])
      return { ...world, up: [...up, card], wait: 0.8, tries: world.tries + 1 }
    if (has('all matched') && matched.size === 14) throw new Error('no second deal')
    if (has('sorted') && matched.size === 8) (deck as number[]).sort()
    return { ...world, up: [], matched: new Set([...matched, up[0], card]) }
  },
  update: (seconds, world) =>
    world.up.length < 2 ? world : world.wait > 0 ? { ...world, wait: world.wait - seconds } : { ...world, up: [] },
  commands: () => [{ name: 'hint', label: 'Hint' }],
  render: ({ tries }) =>
    pictures([
      ...range(16).map((at) => translate(placeOf(at)[0], placeOf(at)[1], rectangleSolid(100, 100))),
      label(12, `${tries}`),
    ]),
}))
