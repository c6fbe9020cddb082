import * as O from 'fp-ts/lib/Option.js'
import { circle, pictures, range, scale, translate } from 'sheen'
import { expect, it } from 'vitest'
import { findFault } from '../../src/render/inspect/find-fault.js'

it('reads a long list once, wherever it is moved to', () => {
  let reads = 0
  const watched = new Proxy(circle(1), { get: (target, key) => (reads++, Reflect.get(target, key)) })
  const list = { kind: 'pictures', pictures: range(20).map(() => watched) } as const
  const known = new WeakMap()
  findFault(list, known)
  const before = reads
  expect([findFault(translate(5, 0, list), known), reads]).toEqual([O.none, before])
})

it('finds the same faults whatever it remembers', () => {
  const huge = pictures(range(20).map(() => translate(1e308, 0, circle(1))))
  const spoilt = pictures([...range(20).map(circle), circle(NaN)])
  const known = new WeakMap()
  const frames = [huge, scale(9, 9, huge), translate(1e308, 0, huge), translate(NaN, 0, huge), spoilt, spoilt, huge]
  const faults = frames.map((frame) => findFault(frame, known))
  expect(faults.map(O.isSome)).toEqual([false, true, true, true, true, true, false])
  expect(faults).toEqual(frames.map((frame) => findFault(frame)))
})
