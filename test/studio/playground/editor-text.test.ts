import { history, undo } from '@codemirror/commands'
import { javascript } from '@codemirror/lang-javascript'
import { ensureSyntaxTree } from '@codemirror/language'
import { EditorState } from '@codemirror/state'
import * as E from 'fp-ts/lib/Either.js'
import { describe, expect, it, vi } from 'vitest'
import { formatted } from '../../../src/studio/playground/editor/formatting.js'
import { addImport } from '../../../src/studio/playground/editor/imports.js'
import { coloursIn, hexOf } from '../../../src/studio/playground/editor/tuning/colours.js'
import { beginGesture } from '../../../src/studio/playground/editor/tuning/gesture.js'
import { numberAt, stepped } from '../../../src/studio/playground/editor/tuning/numbers.js'
import { dedent } from '../../../src/studio/playground/embed/dedent.js'

function stateOf(doc: string) {
  const state = EditorState.create({ doc, extensions: [javascript({ typescript: true }), history()] })
  ensureSyntaxTree(state, doc.length, 60_000)
  return state.update().state
}
const after = (state, changes) => state.update({ changes }).newDoc.toString()

describe('an added import', () => {
  it.each([
    ['go()', "import { red } from 'sheen'\n\ngo()"],
    ["import { blue, white, type A } from 'sheen'", "import { blue, red, white, type A } from 'sheen'"],
    ["import { blue, type A } from 'sheen'", "import { blue, red, type A } from 'sheen'"],
    ["import {\n  blue, // cold\n} from 'sheen'", "import {\n  blue,\n  red, // cold\n} from 'sheen'"],
    ["import { white as a } from 'sheen'", "import { red, white as a } from 'sheen'"],
    ["import {} from 'sheen'", "import { red } from 'sheen'"],
    ["import { red } from 'sheen'", "import { red } from 'sheen'"],
    ['import type { A } from "sheen";', 'import type { A } from "sheen";\nimport { red } from "sheen";'],
    ["import * as S from 'sheen'\ngo()", "import * as S from 'sheen'\nimport { red } from 'sheen'\ngo()"],
  ])('fits %j', (before, wanted) => {
    const state = stateOf(before)
    expect(after(state, addImport(state, { name: 'red', from: 'sheen', isType: false }))).toBe(wanted)
  })

  it('knows a file by any spelling, and marks a type', () => {
    const state = stateOf("import { a } from '../rules'")
    expect(after(state, addImport(state, { name: 'B', from: '../rules.js', isType: true }))).toBe(
      "import { a, type B } from '../rules'",
    )
  })
})

describe('a number', () => {
  function moved(marked: string, steps: number) {
    const state = stateOf(marked.replace('|', ''))
    const number = numberAt(state, marked.indexOf('|'))
    return number && after(state, { from: number.from, to: number.to, insert: stepped(number, steps) })
  }

  it.each([
    ['f(3|0)', 2, 'f(32)'],
    ['f(|-2)', 5, 'f(3)'],
    ['f(-2|)', 2, 'f(0)'],
    ['f(0.5|)', 1, 'f(0.51)'],
    ['f(1.25|)', -130, 'f(-0.05)'],
    ['f(1_000|)', 1, 'f(1001)'],
    ['a - 1|', -3, 'a - -2'],
    ['a-1|', -3, 'a-0'],
    ['|2 ** a', -3, '0 ** a'],
    ['a = { b: 1| }', 1, 'a = { b: 2 }'],
  ])('%s moves by %d', (marked, steps, wanted) => expect(moved(marked, steps)).toBe(wanted))

  it.each(['f(0x|ff)', 'f(1e|3)', 'f(1|0n)', 'let a: 1|', "f('1|2')", '// 1|2', 'a1|', 'a = { 1|: b }'])(
    'is not found in %s',
    (marked) => expect(moved(marked, 1)).toBeUndefined(),
  )
})

describe('a colour', () => {
  const imports = "import { red } from 'sheen'\n"
  const found = (state) => coloursIn(state, 0, state.doc.length)

  it.each([
    ["hex('#f00')", "hex('#0080ff')"],
    ['S.hex("ff000080")', 'S.hex("#0080ff80")'],
    ['rgb(1, 0, 0)', 'rgb(0, 0.502, 1)'],
    ['rgbI(255,0,0)', 'rgbI(0,128,255)'],
    ['makeColor(1, 0, 0, fade)', 'makeColor(0, 0.502, 1, fade)'],
    ['makeColorI(255, 0, 0, 9)', 'makeColorI(0, 128, 255, 9)'],
  ])('%s keeps its form', (before, wanted) => {
    const state = stateOf(before)
    const [literal] = found(state)
    expect([hexOf(literal.colour), after(state, literal.changesFor('#0080ff'))]).toEqual(['#ff0000', wanted])
  })

  it('that has a name becomes a call, with its import', () => {
    const picked = (state) => after(state, found(state)[0].changesFor('#0080ff'))
    expect(picked(stateOf(`${imports}f(red)`))).toBe("import { hex, red } from 'sheen'\nf(hex('#0080ff'))")
    expect(picked(stateOf(`${imports}const hex = red`))).toBe(
      "import { red, rgbI } from 'sheen'\nconst hex = rgbI(0, 128, 255)",
    )
  })

  it('is not seen in other code', () => {
    expect(
      found(stateOf(`${imports}f(blue, a.red, hex('nope'), hex(1), rgb(a, 0, 0), rgb(1, 0), { red: 1 })`)),
    ).toEqual([])
  })

  it('is picked in one step of the history, however slowly, and apart from the typing before it', () => {
    const view = { state: stateOf(`${imports}f(re`), dispatch: (spec) => (view.state = view.state.update(spec).state) }
    view.dispatch({ changes: { from: view.state.doc.length, insert: 'd)' }, userEvent: 'input.type' })
    ensureSyntaxTree(view.state, view.state.doc.length, 60_000)
    view.dispatch({})
    const [literal] = found(view.state)
    const change = beginGesture(view, literal.from)
    vi.useFakeTimers()
    for (const picked of ['#111111', '#222222', '#333333']) {
      vi.advanceTimersByTime(5000)
      change(literal.changesFor(picked))
    }
    vi.useRealTimers()
    expect(view.state.doc.toString()).toBe("import { hex, red } from 'sheen'\nf(hex('#333333'))")
    undo(view)
    change(literal.changesFor('#444444'))
    expect(view.state.doc.toString()).toBe(`${imports}f(red)`)
  })
})

it('formats code and JSON, keeps the cursor by its word, and names the line of bad syntax', async () => {
  expect(await formatted('a.ts', 'const   f=<A>(a:A)=>{return "x";}', 23)).toEqual(
    E.right({ code: "const f = <A>(a: A) => {\n  return 'x'\n}\n", cursor: 29 }),
  )
  expect((await formatted('a.json', '{"a":[1,2]}', 0)).right.code).toBe('{ "a": [1, 2] }\n')
  expect((await formatted('a.ts', 'a\nconst = 1', 0)).left).toContain('line 2')
})

it.each([
  ['\n    a\n      b\n\n    c\n  ', 'a\n  b\n\nc'],
  ['\r\n\r\n\t\ta\r\n\t\t\tb\r\n', 'a\n\tb'],
  [' a\n      b\n        c', 'a\nb\n  c'],
  ['a', 'a'],
  ['  \n ', ''],
])("dedents an example's %j", (text, wanted) => expect(dedent(text)).toBe(wanted))
