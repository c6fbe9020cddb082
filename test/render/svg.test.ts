import { expect, test } from 'vitest'
import * as S from 'sheen'

const options = { size: [100, 100], background: S.white } as const

test("users' text stays text", () => {
  const attack = `"'><script>&\u0000\ud800`
  const svg = S.toSvg(
    S.pictures([S.text(attack, { font: attack }), S.image(attack, [9, 9]), S.text('x', { font: `${attack}.ttf` })]),
    options,
  )
  expect([...svg.matchAll(/<(\w+)/g)].map(([, name]) => name)).toEqual([
    'svg',
    'defs',
    'image',
    'style',
    'rect',
    'text',
    'g',
    'svg',
    'use',
    'text',
  ])
  expect(svg).not.toMatch(/&(?!#\d+;)|\p{Cs}/u)
  expect(svg).not.toContain('\u0000')
})

test('nesting stays shallow however deep the picture is', () => {
  const wrap = (inner: S.Picture): S.Picture =>
    S.opacity(0.999, S.rotate(1, S.clip(S.rectanglePath(50, 50), S.pictures([S.circle(3), inner]))))
  const svg = S.toSvg(S.range(300).reduce(wrap, S.blank), options)
  let [depth, deepest] = [0, 0]
  for (const [tag] of svg.matchAll(/<g |<\/g>/g)) deepest = Math.max(deepest, (depth += tag === '</g>' ? -1 : 1))
  expect([depth, deepest]).toEqual([0, 9])
})

test('a bad number is reported and left out, and a bad size is refused', () => {
  const faults: string[] = []
  expect(S.toSvg(S.circle(NaN), { ...options, onFault: (sentence) => faults.push(sentence) })).not.toContain('NaN')
  expect(faults).toHaveLength(1)
  expect(() => S.toSvg(S.blank, { ...options, size: [0, NaN] })).toThrow('An image cannot be 0 by NaN')
})

test('a number given for text, as plain JavaScript allows, is drawn as its digits', () => {
  expect(S.toSvg(S.label(9, 7 as never), options)).toBe(S.toSvg(S.label(9, '7'), options))
})
