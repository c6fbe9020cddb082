import fc from 'fast-check'
import * as O from 'fp-ts/lib/Option.js'
import { circle, circleSolid, color, image, label, pictures, polygon, range, red, translate } from 'sheen'
import { colourLetters, picture, show } from 'sheen/checks'
import { describe, expect, it } from 'vitest'
import { isPass } from '../../src/course/checking/verdict.js'
import { lessonOf, verdictOn } from '../support/lessons.js'

const mismatchOf = async (lesson, main: string, standsAlone = false) =>
  (await verdictOn(lesson, main, standsAlone)).results[0].mismatch

describe('values', () => {
  it.each([
    [
      { a: 1, b: { c: 2, d: 3 } },
      { b: { d: 3, c: 2 }, a: 1 },
    ],
    [
      new Map([
        ['a', 1],
        ['b', 2],
      ]),
      new Map([
        ['b', 2],
        ['a', 1],
      ]),
    ],
    [[new Set([[1], [2]])], [new Set([[2], [1]])]],
    [{ at: [0.1 + 0.2, -0], gone: undefined }, { at: [0.3, 0] }],
    [O.some(1), { value: 1, _tag: 'Some' }],
  ])('takes %j for %j', (a, b) => expect(show(a)).toBe(show(b)))

  it.each([
    [3, '3'],
    [true, 'true'],
    [
      [1, 2],
      [2, 1],
    ],
    [new Set([1]), [1]],
    [{ a: null }, {}],
    [['a, b'], ['a', 'b']],
    [range(200), range(200).with(150, 0)],
    [[[[[[[[[1]]]]]]]], [[[[[[[[2]]]]]]]]],
  ])('tells %j from another', (a, b) => expect(show(a)).not.toBe(show(b)))

  it('compares the whole of a value that is too long to show', async () => {
    const listing = (last: number) => `export const list = [...Array(5000).fill(1), ${last}]`
    const lesson = lessonOf(listing(1), `a: (main) => [value('list', () => main.list)]`)
    expect([isPass(await verdictOn(lesson, listing(1))), isPass(await verdictOn(lesson, listing(2)))]).toEqual([
      true,
      false,
    ])
  })
})

describe('pictures', () => {
  const textOf = (drawn) => picture('', 72, () => drawn).look().text

  it('paints just the points that are inside a polygon', () => {
    const point = fc.tuple(fc.integer({ min: -60, max: 60 }), fc.integer({ min: -60, max: 60 }))
    const places = range(36).map((index) => (index + 0.513) * 2 - 36)
    fc.assert(
      fc.property(fc.array(point, { minLength: 3, maxLength: 7 }), (points) => {
        const drawn = translate(0.001, 0.0037, polygon(points))
        const letterAt = colourLetters(drawn)
        expect(textOf(drawn)).toBe(places.map((y) => places.map((x) => letterAt([x, -y])).join('')).join('\n'))
      }),
      { seed: 1, numRuns: 30 },
    )
  })

  it('sees lines, labels and images, but not the order of labels or the address of an image', () => {
    expect(textOf(circle(20))).not.toBe(textOf(circle(25)))
    expect(textOf(image('a.png', [9, 9]))).not.toBe(textOf(image('b.png', [9, 9])))
    const onBlack = (x: number) => textOf(pictures([circleSolid(99), translate(x, 0, image('a.png', [9, 9]))]))
    expect(onBlack(0)).not.toBe(onBlack(20))
    expect(textOf(image('a.png', [9, 9]))).toBe(textOf(image('01-x/a.png', [9, 9])))
    expect(textOf(pictures([label(9, 'a'), label(9, 'b')]))).toBe(textOf(pictures([label(9, 'b'), label(9, 'a')])))
    expect(textOf(color(red, circleSolid(9)))).not.toBe(textOf(circleSolid(9)))
  })

  it('allows extra lines only where the solution has none', async () => {
    const drawing = (shapes: string) => `import * as s from 'sheen'\nexport const drawn = s.pictures([${shapes}])`
    const passes = async (solution: string, main: string) =>
      isPass(
        await verdictOn(lessonOf(drawing(solution), `a: (main) => [picture('', 80, () => main.drawn)]`), drawing(main)),
      )
    expect(await passes('s.circleSolid(9)', 's.circleSolid(9), s.circle(30)')).toBe(true)
    expect(await passes('s.circleSolid(9), s.circle(30)', 's.circleSolid(9)')).toBe(false)
  })
})

describe('generated inputs', () => {
  const summing = (step: string) => `export const sum = (list) => list.reduce((total, n) => ${step}, 0)`
  const lesson = lessonOf(
    summing('total + n'),
    `a: (main) => generated((draw) => {
      const list = draw.list(12, () => draw.int(-1000, 1000))
      return value(show(list), () => main.sum(list))
    })`,
  )

  it.each([
    ['total + Math.min(n, 736)', '[737]'],
    ['total + Math.abs(n)', '[-1]'],
    ['list.length > 3 ? 0 : total + n', '[0, 0, 0, 1]'],
    ['n < -500 ? null.x : total + n', '[-501]'],
  ])('shrinks the failure of %s to %s', async (step, input) =>
    expect((await mismatchOf(lesson, summing(step))).input).toBe(input),
  )

  it('gives the same verdict with no solution at hand, and a small input whose answer is true', async () => {
    expect(isPass(await verdictOn(lesson, summing('n + total'), true))).toBe(true)
    const { input, expected } = await mismatchOf(lesson, summing('total + Math.abs(n)'), true)
    expect(JSON.parse(input)).toEqual([Number(expected.text)])
  })
})

describe('runs', () => {
  /** A walker on a line, who is out for good past -3. */
  const walker = (handle: string, world = '{ x }') => `import * as s from 'sheen'
    const at = (x) => (${world})
    const move = (x, key) => x < -3 ? x : ${handle}
    s.play(s.fitted('', [400, 400]), s.white, 10, at(0), (w) => s.translate(20 * Object.values(w)[0], 0, s.rectangleSolid(20, 20)),
      (event, w) => event.state === 'down' ? at(move(Object.values(w)[0], event.key)) : w, (_, w) => w)`
  const right = "key === 'd' ? x + 1 : x - 1"
  const fuzzing = lessonOf(
    walker(right),
    `a: (_, game) => fuzzed(game, (draw) => [...press(draw.pick(['a', 'd'])), 1], { steps: 300 })`,
  )

  it('passes a game whose world is of another type, with the solution or without', async () => {
    for (const standsAlone of [false, true])
      expect(isPass(await verdictOn(fuzzing, walker(right, '[x]'), standsAlone))).toBe(true)
  })

  it('finds a late difference, and shows the fewest inputs that lead to it', async () => {
    const { input, expected, actual } = await mismatchOf(fuzzing, walker(`x === 3 && key === 'd' ? x : ${right}`))
    expect(input).toMatch(/^step 4 with seed \d, after: key d down, key d down, key d down, key d down$/)
    expect([expected.svg, actual.svg]).toEqual([
      expect.stringContaining('<svg'),
      expect.not.stringContaining(expected.svg),
    ])
  })

  it('shows the first step of a recording that differs, and the one before it', async () => {
    const key = (name: string) => ({
      kind: 'key',
      state: 'down',
      key: name,
      code: '',
      modifiers: { shift: false, ctrl: false, alt: false, meta: false },
      at: [0, 0],
    })
    const recording = {
      format: 1,
      game: '',
      options: null,
      seed: 8,
      length: 6,
      position: 6,
      inputs: [key('d'), 2, key('a'), 2],
    }
    const lesson = lessonOf(
      walker(right),
      `a: (_, game) => played(game, ${JSON.stringify(recording)}, ({ x }) => ({ x }))`,
    )
    expect(await mismatchOf(lesson, walker('x + 1'), true)).toMatchObject({
      input: 'step 4 with seed 8, after: key d down, 2 ticks, key a down',
      before: '{ x: 1 }',
      expected: { text: '{ x: 0 }' },
      actual: { text: '{ x: 2 }' },
    })
  })

  it('goes on from a given start, and minds the speed', async () => {
    const lesson = lessonOf(
      walker(right),
      `a: (_, game) => fuzzed(game, () => [...press('d'), 1], { steps: 4, from: Array(6).fill(press('d')).flat() })`,
    )
    expect((await mismatchOf(lesson, walker('Math.min(6, x + 1)'), true)).input).toBe(
      `step 13 with seed 1, after: ${'press d, '.repeat(6)}key d down`,
    )
    expect((await mismatchOf(lesson, walker(right).replace('white, 10', 'white, 20'))).actual.text).toBe('20')
  })

  it('tells the story of a throw, and of a world that is changed in place', async () => {
    expect(await mismatchOf(fuzzing, walker("key === 'a' ? null.x : x + 1"))).toMatchObject({
      input: expect.stringMatching(/key a down$/),
      error: expect.stringMatching(/main\.ts:3/),
    })
    const impure = walker(right, 'Object.assign((globalThis.kept ??= {}), { x })')
    expect((await mismatchOf(fuzzing, impure)).error).toContain('An old world was changed')
    // Here only a field that is not drawn is changed.
    const steered = (turn: string) => `import * as s from 'sheen'
      s.play(s.fitted('', [400, 400]), s.white, 10, s.seeded(() => ({ x: 0, way: 1 })), (w) => s.translate(20 * w.x, 0, s.circleSolid(9)),
        (event, w) => event.key === 'a' ? ${turn} : w, (_, w) => ({ ...w, x: s.clamp(-2, 2, w.x + w.way) }))`
    const steering = { ...fuzzing, solution: { '1-a/main.ts': steered('({ ...w, way: -1 })') } }
    expect((await mismatchOf(steering, steered('Object.assign(w, { way: -1 })'))).error).toContain(
      'An old world was changed',
    )
  })
})

it.each([
  ['', 'has no checks'],
  ['a: () => []', 'could never fail'],
  ["a: () => value('x', () => 1)", 'square brackets'],
  ["a: () => [value('x', () => 1)] }; export const weights = { b: 2", 'no check with that title'],
  ["a: (main) => [value('f()', () => main.f())]", 'does not export f'],
])('refuses the checks %j', (checks, sentence) => expect(verdictOn(lessonOf('', checks), '')).rejects.toThrow(sentence))
