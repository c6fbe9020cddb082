import { hostMessages, load, message } from 'sheen'
import { click, press, record, send, start, tick } from 'sheen/timeline'
import { expect, it } from 'vitest'
import { deliberateIn, firstDeliberate, includesPlay } from '../../src/timeline/deliberate.js'
import { tally } from '../support/games.js'

const first = start(tally({ startEffects: () => [load('best')], jobs: { think: () => 0 } }), 7)
const motion = { kind: 'motion', at: [1, 2], pointer: 0 }

it("tells the player's own inputs from those that come by themselves", () => {
  const idle = [message('best', 3), message('think'), message(hostMessages.pause), ...press('F5'), motion]
  const waited = tick(10, send([...idle, { ...click(0, 0)[1], cancelled: true }], first))
  expect(firstDeliberate(waited)).toBeUndefined()
  expect(firstDeliberate(waited, deliberateIn(first, true))).toBe(5)
  for (const input of [message('serve'), click(0, 0), press('a')]) expect(firstDeliberate(send(input, waited))).toBe(17)
})

it('sees one game in another that went on from its last input, whatever time has passed since', () => {
  const begun = send(press('a'), tick(5, first))
  const includes = (whole, part) => includesPlay(record(whole), record(part), deliberateIn(first))
  const further = send(press('b'), tick(2, begun))
  expect([includes(further, tick(99, begun)), includes(tick(99, begun), further)]).toEqual([true, false])
  expect(includes(further, send(press('a'), tick(6, first)))).toBe(false)
  expect(includes(further, start(first.game, 8))).toBe(false)
})
