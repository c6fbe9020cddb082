import { readFileSync } from 'node:fs'
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { maxLinkLength, pack, packForStorage, unpack } from '../../../src/studio/player/packing.js'
import { devices, handPlaying } from '../../support/hand.js'
import { root } from '../../support/program.js'

const sample = (name: string) => readFileSync(`${root}test/fixtures/formats/${name}`, 'utf8')

it.each(['a mouse at 120 Hz', 'a finger at 120 Hz, with fractions of pixels'])(
  'fits five minutes of %s in a link, with room for code',
  (name) => {
    const link = { code: 'play()', inputs: { ...handPlaying(300, devices[name]), isStopped: true } }
    const packed = pack(link)
    expect(packed.length).toBeLessThan(maxLinkLength - 10_000)
    expect(packed).toMatch(/^[\w.-]+$/)
    expect(JSON.stringify(unpack('It', packed).right) === JSON.stringify(link)).toBe(true)
  },
)

it('loses nothing of any JSON, whatever its inputs hold', () => {
  const coordinate = fc.oneof(
    fc.integer({ min: -(2 ** 29), max: 2 ** 29 }).map((steps) => steps / 64),
    fc.integer({ min: -9, max: 9 }),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
  )
  const point = fc.tuple(coordinate, coordinate)
  const event = fc.record({ kind: fc.constantFrom('motion', 'key'), at: point, pointer: fc.jsonValue({ maxDepth: 1 }) })
  const recording = fc.record({ seed: fc.nat(), inputs: fc.array(fc.oneof(fc.nat(), point, event, fc.jsonValue())) })
  fc.assert(
    fc.property(fc.oneof(recording, fc.record({ run: recording }), fc.array(recording), fc.jsonValue()), (json) => {
      expect(JSON.stringify(unpack('It', pack(json)).right)).toBe(JSON.stringify(json))
    }),
    { numRuns: 300 },
  )
})

it('opens a stored link of each format', () => {
  expect(unpack('It', sample('course-link-1.txt').replace(/^.*share=/, '')).right).toHaveProperty('code')
  expect(unpack('It', sample('packed-2.txt')).right).toEqual(JSON.parse(sample('packed-2.json')))
})

it('keeps storage in format 1', () => {
  const recording = handPlaying(1, devices['a mouse at 60 Hz'])
  expect(packForStorage(recording)).toMatch(/^1\./)
  expect(unpack('It', packForStorage(recording)).right).toEqual(recording)
})

it('refuses a link that is cut anywhere', () => {
  const packed = sample('packed-2.txt').trim()
  expect(new Set([...packed].map((_, at) => unpack('It', packed.slice(0, at)).left))).toEqual(
    new Set(['It is cut short or damaged; copy it again, whole.']),
  )
  expect(unpack('It', `3${packed.slice(1)}`).left).toContain('newer Sheen')
})

it('refuses a short link that would unpack to too much', () => {
  const [format, head, tail] = pack({ inputs: Array.from({ length: 1000 }, () => 'small') }).split('.')
  const text = strFromU8(inflateSync(Buffer.from(head, 'base64url')))
  const changed = (from: string, to: string) =>
    [format, Buffer.from(deflateSync(strToU8(text.replace(from, to)))).toString('base64url'), tail].join('.')
  expect(unpack('It', changed('small', 'x'.repeat(100_000))).left).toContain('limit of 60 MB')
  expect(unpack('It', changed('1000', '1e12')).left).toContain('damaged')
})
