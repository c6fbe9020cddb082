// The half of checking that runs beside the student's code. It reports what it sees and never decides anything.

import type { Game } from 'sheen'
import { modules } from '../repl/modules.js'
import * as helpers from './checks.js'
import type { Files, Source } from './lesson.js'
import { explain, runProgram } from './modules.js'
import type { Observation, Observed } from './verdict.js'

/** A program to look at, and the files of the checks to look with. */
export type Exam = { readonly source: Source; readonly checkFiles: Files }

/** Runs every trial of every check on a program. A check ends at its first trial that throws. */
export function observe({ source, checkFiles }: Exam): Observed {
  const entry = source.entry.replace(/main\.ts$/, 'checks.ts')
  const { main } = runProgram(
    { files: checkFiles, entry, given: Object.keys(checkFiles) },
    { modules: { ...modules, 'sheen/checks': helpers } },
  )
  const checks = Object.entries(main.checks as helpers.Checks<unknown>)
  try {
    const program = runProgram(source)
    const exported = insisting(program.main, (name) => `main.ts does not export ${name}; put "export" before it.`)
    const game = program.game ?? insisting({}, () => 'main.ts starts no game; put back its call of play.')
    return {
      checks: checks.map(([title, list]) => ({ title, trials: tryEach(list(exported, game as Game<unknown>)) })),
    }
  } catch (thrown) {
    return { problem: explain(thrown) }
  }
}

/** The same object, except that reading something it lacks throws a helpful sentence. */
const insisting = (names: object, sentence: (name: string) => string): object =>
  new Proxy(names, {
    get(_, name) {
      if (name in names) return Reflect.get(names, name)
      throw new Error(sentence(String(name)))
    },
  })

function tryEach(trials: readonly helpers.Trial[]): Observation[] {
  const seen: Observation[] = []
  for (const { input, before, look } of trials) {
    try {
      const { text, svg } = look()
      seen.push({ input, before, text: text.slice(0, 4000), svg: svg && svg.length < 50_000 ? svg : undefined })
    } catch (thrown) {
      return [...seen, { input, before, text: explain(thrown), threw: true }]
    }
  }
  return seen
}
