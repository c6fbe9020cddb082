import { expect, test } from 'vitest'
import { jsonCodec } from '../../src/core/decode/json-codec.js'

const nested = (depth: number): unknown => JSON.parse(`${'['.repeat(depth)}0${']'.repeat(depth)}`)

test('JSON may be nested 200 deep, and may leave fields undefined', () => {
  expect([nested(200), nested(201), { a: undefined }].map(jsonCodec.is)).toEqual([true, false, true])
})

test('what can pass between frames but cannot be written down is no JSON', () => {
  const cycle: unknown[] = []
  cycle.push(cycle, cycle)
  expect([cycle, new Map(), [NaN], undefined].filter(jsonCodec.is)).toEqual([])
})
