import ts from 'typescript'
import { expect, it } from 'vitest'
import { root } from '../support/program.js'

const prelude = `import { blank, circle, inWindow, play, seeded, simulate, white } from '../src/entries/sheen.js'
import type { Controller, GameEvent, Picture } from '../src/entries/sheen.js'
const d = inWindow('a', [1, 1])
type World = { x: number }
type Phase = 0 | 1 | 2
declare const render: (w: World) => Picture, handle: (event: GameEvent, w: World) => World
declare const update: (seconds: number, w: World) => World`

const sound = [
  'play(d, white, 60, 0, circle, (e, r) => r, (s, r) => r + s)',
  'play(d, white, 60, Date.now() ? 0 : 1, (n: unknown) => blank, (e, r) => r, (s, r) => r + s)',
  'play(d, white, 60, 0, (p: Phase) => blank, (e: GameEvent, p: Phase): Phase => 1, (s, p) => p)',
  "play(d, white, 60, 0 as number | 'over', () => blank, () => 'over' as const, (s, p) => (p === 'over' ? p : p + 1))",
  'play(d, white, 60, false, () => blank, (e, on) => !on, (s, on) => on)',
  'play(d, white, 60, seeded((x) => ({ x })), render, handle, update)',
  'simulate(d, white, 60, 0, circle, (v, s, r) => r + s)',
  'const any = <T>(w: T, r: (w: T) => Picture): Controller<T> => play(d, white, 60, w, r, (e, x) => x, (s, x) => x)',
]
const wrong = {
  'play(d, white, 60, { x: 0 }, render, update, handle)': /^Argument of type '\(seconds.* of type '\(event: GameEvent/,
  'play(d, white, 60, { x: 0 }, render, handle, (w: World) => w)':
    /^Argument of type '\(w: World\).*'\(seconds: number/,
  "play(d, 'white', 60, { x: 0 }, render, handle, update)": /^Argument of type 'string'.*'Color'/,
}

it("infers any first world, and names a wrong argument in the error's first line", () => {
  const name = `${root}test/program.ts`
  const text = [prelude, ...sound, ...Object.keys(wrong)].join('\n')
  const options = { strict: true, types: [], module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ESNext }
  const host = ts.createCompilerHost(options)
  const program = ts.createProgram([name], options, {
    ...host,
    getSourceFile: (file, version) =>
      file === name ? ts.createSourceFile(file, text, version) : host.getSourceFile(file, version),
  })
  const errors = program.getSemanticDiagnostics(program.getSourceFile(name))
  expect(errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n').split('\n')[0])).toEqual(
    Object.values(wrong).map((pattern) => expect.stringMatching(pattern)),
  )
})
