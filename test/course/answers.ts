// For each lesson, another right answer and some typical wrong ones, as small changes to its solution.

export type Change = readonly [from: string | RegExp, to: string]
type Answers = { readonly right: readonly Change[]; readonly wrong: readonly Change[] }

/** All of a lesson's `right` changes are made together, and each `wrong` one alone. */
export const answers: { readonly [lesson: number]: Answers } = {
  1: {
    right: [
      ['color(black, circleSolid(30))', 'circleSolid(30)'],
      ['translate(50, 0, right)', 'translate(20, 0, translate(30, 0, right))'],
    ],
    wrong: [
      ['-10, 10', '-10, -10'],
      ['circleSolid(8)', 'circleSolid(12)'],
      ['-50, 0', '50, 0'],
      ['beside(tile, mine())', 'tile'],
    ],
  },
  2: {
    right: [
      ['90 * seconds', '(seconds / 4) * 360'],
      ['Math.max(0, 200 - 40 * seconds)', 'seconds > 5 ? 0 : 40 * (5 - seconds)'],
    ],
    wrong: [
      ['90 * seconds', '90 + seconds'],
      ['Math.max(0, ', '('],
      ['translate(0, 30, rotate(angleAt(seconds), ', 'rotate(angleAt(seconds), translate(0, 30, '],
    ],
  },
  3: {
    right: [
      ['{ ...world, fuse: 5 }', '{ fuse: firstWorld.fuse, at: world.at }'],
      ["shortcutOf(event) === 'r'", "event.key === 'r' && event.code === 'KeyR'"],
    ],
    wrong: [
      ['{ ...world, fuse: 5 }', 'firstWorld'],
      ["shortcutOf(event) === 'r'", 'true'],
      ['world.fuse - seconds', 'world.fuse - 1'],
      ['{ ...world, fuse: 5 }', 'Object.assign(world, { fuse: 5 })'],
      ['  return world\n', ''],
    ],
  },
  4: {
    right: [
      ['cells.push([x, y])', 'cells.unshift([y, x])'],
      ['light(green)', 'green'],
    ],
    wrong: [
      ['x < size', 'x <= size'],
      ['push([x, y])', 'push([x + 1, y])'],
      ['String(mark.count)', "'0'"],
      ["tile(red, '*')", "tile(yellow, '*')"],
    ],
  },
  5: {
    right: [['slice(0, mineCount)', 'slice(-mineCount)']],
    wrong: [
      ['slice(0, mineCount)', 'slice(0, mineCount / 2)'],
      ['key !== keyOf(first)', 'key !== first'],
      ['shuffle(others, rng)', '[others]'],
      ['shuffle(others, rng)', '[others.sort(() => Math.random() - 0.5)]'],
      ['left, cell)', 'left, [0, 0])'],
      ['keyOf(first)', 'keyOf([first[1], first[0]])'],
    ],
  },
  6: {
    right: [
      ['Math.round(x / tileSize)', 'Math.floor(x / tileSize + 0.5)'],
      ['x < size', 'x <= 8'],
      ['O.some(cell)', "{ value: cell, _tag: 'Some' }"],
      ['fp-ts/lib/Option.js', 'fp-ts/Option'],
    ],
    wrong: [
      ['Math.round(x', 'Math.floor(x'],
      ['y < size', 'y <= size'],
      ['onBoard(cell) ?', 'true ?'],
      ['[-4 * tileSize, -4 * tileSize]', '[-180, -180]'],
      ['invertViewPort(viewPort, point)', 'point'],
    ],
  },
  7: {
    right: [['cells.push([x + dx, y + dy])', 'if (x - dy >= 0 && y + dx >= 0) cells.push([x - dy, y + dx])']],
    wrong: [
      ['dx !== 0 || dy !== 0', 'dx !== 0 && dy !== 0'],
      ['dx !== 0 || dy !== 0', 'true'],
      ['keyOf(other)', 'other'],
      ['markFor(cell, mines), world.field)', 'markFor(cell, mines), new Map())'],
      ['around(cell).filter', 'around([cell[1], cell[0]]).filter'],
      ['keyOf(other)', 'keyOf([other[1], other[0]])'],
      ['minesFor(cell, world)', 'minesFor([4, 4], world)'],
      ['count: countAround(cell, mines)', 'count: String(countAround(cell, mines))'],
      ['  return {\n', '  if (E.isLeft(world.mines)) return { ...world, mines: E.right(mines) }\n  return {\n'],
    ],
  },
  8: {
    right: [['withoutMark(cell, world.field)', 'new Map([...world.field].filter(([key]) => key !== cell.join()))']],
    wrong: [
      ["if (event.state !== 'up') return O.none", ''],
      ["!== 'up'", "!== 'down'"],
      ["mark.kind === 'flag'", 'true'],
      ['withoutMark(cell, world.field)', 'new Map()'],
      ['withoutMark(cell, world.field)', "new Map([...world.field].filter(([, { kind }]) => kind !== 'flag'))"],
      ["if (event.state !== 'up')", "if (event.state !== 'up' && event.button === 'right')"],
      ["withMark(cell, { kind: 'flag' }, world.field)", "world.field.set(String(cell), { kind: 'flag' })"],
    ],
  },
  9: {
    right: [
      ['openCount === size * size - mineCount', 'openCount > 70'],
      ["status(world) !== 'playing'", "['won', 'lost'].includes(status(world))"],
    ],
    wrong: [
      ["!== 'playing'", "=== 'lost'"],
      ['openCount ===', 'world.field.size ==='],
      ['marks.some', 'marks.every'],
      ["mark.kind === 'open'", "mark.kind === 'open' && mark.count === 0"],
      ['openCount ===', "marks.filter(({ kind }) => kind === 'flag').length === mineCount || openCount ==="],
    ],
  },
  10: {
    right: [
      [
        /return neighbours\(cell\)\.reduce.*/,
        'let now = opened\nfor (const next of neighbours(cell).toReversed()) now = dig(next, now)\nreturn now',
      ],
    ],
    wrong: [
      ['dig(next, soFar)', 'openCell(next, soFar)'],
      ['dig(next, soFar)', 'openCell(next, opened)'],
      [' || mark.count > 0', ''],
      ['.filter(onBoard)', '.filter(([x, y]) => onBoard([x, y]) || (x === -1 && y === 0))'],
    ],
  },
  11: {
    right: [
      ['return dig(safe, world)', "return applyMove({ kind: 'dig', cell: safe }, world)"],
      ['neighbours(cell).reduce', 'neighbours(cell).reduceRight'],
    ],
    wrong: [
      ['flags.length !== mark.count', 'flags.length < mark.count'],
      [' || flags.length !== mark.count', ''],
      ['dig(safe, world)', '{ ...dig(safe, world), mines: world.mines }'],
      ['dig(safe, world)', 'world'],
      ["markAt(next, world.field)?.kind === 'flag'", 'markAt(next, world.field) !== undefined'],
      ['dig(next, soFar)', 'dig(next, world)'],
      ['dig(next, soFar)', '(markAt(next, dig(next, soFar).field)?.count === 0 ? soFar : dig(next, soFar))'],
      ['dig(safe, world)', 'dig(safe, { ...world, field: new Map() })'],
      ['dig(safe, world)', 'dig(safe, E.isLeft(world.mines) ? newWorld(1) : world)'],
    ],
  },
  12: {
    right: [
      ["t.union([t.literal('dig'), t.literal('flag')])", 't.keyof({ dig: null, flag: null })'],
      ["'The saved game'", "'Your game'"],
    ],
    wrong: [
      ['size - 1)]', 'size)]'],
      ["decode(savedCodec, 'The saved game', data)", 'E.right(data)'],
      ['newSession(saved.seed)', 'newSession(1)'],
      ['newSession(saved.seed)', 'newSession(7)'],
      ['newSession(saved.seed)', '{ ...newSession(7), seed: saved.seed }'],
      ['saved.moves.reduce', 'saved.moves.reduceRight'],
    ],
  },
}

/** A solution with a change made. It throws if the change no longer fits. */
export function changed(solution: string, [from, to]: Change): string {
  const result = solution.replace(from, () => to)
  if (result === solution) throw new Error(`The solution has no ${String(from)}.`)
  return result
}
