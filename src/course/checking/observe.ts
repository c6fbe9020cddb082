// The half of checking that runs beside a program. It reports what it sees, and never decides anything.

import type { Game } from 'sheen'
import * as helpers from 'sheen/checks'
import { entryIn } from '../../core/collections.js'
import { idOf } from '../../render/svg/markup.js'
import type { Modules } from '../../repl/modules.js'
import type { Eventually } from '../../runtime/queue.js'
import type { FullSight, Shrinkable } from '../checks/trial.js'
import { explain } from '../explain.js'
import type { Source } from '../lesson.js'
import type { Program } from '../program/link.js'
import { maxSightLength, maxSvgLength, type Begun, type Observation, type Place } from './verdict.js'

/** A program to look at, and the file of checks to look with. */
export type Exam = { readonly source: Source; readonly checks: Source }

/** Looks at one program. */
type Observer = {
  begin(exam: Exam): Promise<Begun>
  /** What one trial shows, or null if there is no such trial. */
  look(place: Place): Observation | null
}

type Check = helpers.Checks<unknown>[string]

/** `run` is the host's way to run a program. */
export function createObserver(run: (source: Source, extraModules: Modules) => Eventually<Program>): Observer {
  let trialsOf = (_check: number): readonly Shrinkable[] => []
  /** Each check's trials, and the smaller ones that have been made, by their paths. */
  const lists = new Map<number, readonly Shrinkable[]>()
  const smaller = new Map<string, Shrinkable | undefined>()

  async function begin({ source, checks }: Exam): Promise<Begun> {
    lists.clear()
    smaller.clear()
    try {
      const { checks: byTitle, weights = {} } = (await run(checks, { 'sheen/checks': helpers })).main
      const entries = Object.entries<Check>(Object(byTitle))
      const fault = faultIn(entries, Object(weights))
      if (fault) return { problem: `${checks.entry} ${fault}` }
      const program = await run(source, {})
      const main = insisting(program.main, (name) => `main.ts does not export ${name}; put "export" before it.`)
      const game = program.game ?? insisting({}, () => 'main.ts starts no game; put back its call of play.')
      trialsOf = (check) => entries[check]?.[1](main, game as Game<unknown>) ?? []
      const weightOf = new Map(Object.entries<number>(Object(weights)))
      return { checks: entries.map(([title]) => ({ title, weight: weightOf.get(title) ?? 1 })) }
    } catch (thrown) {
      return { problem: explain(thrown) }
    }
  }

  function trialAt([check = 0, index = 0, ...shrinks]: readonly number[]): Shrinkable | undefined {
    let trial = entryIn(lists, check, () => checkedList(trialsOf(check)))[index]
    let key = `${check} ${index}`
    for (const choice of shrinks) {
      key += ` ${choice}`
      if (!smaller.has(key)) smaller.set(key, trial?.smaller?.(choice))
      trial = smaller.get(key)
    }
    return trial
  }

  function look({ path, isShown }: Place): Observation | null {
    let about: Omit<Observation, 'text'> = { input: 'this check' }
    try {
      const trial = trialAt(path)
      if (!trial) return null
      const { input, before, note, id } = trial
      about = { input: abridged(input), before: before && abridged(before), note, id, canShrink: trial.smaller && true }
      const { text, withoutLines, svg, code, story, previous }: FullSight = trial.look(isShown)
      return {
        ...about,
        ...(previous && { before: abridged(previous) }),
        text: abridged(text),
        withoutLines: withoutLines && abridged(withoutLines),
        svg: svg && svg.length <= maxSvgLength ? svg : undefined,
        code,
        story,
      }
    } catch (thrown) {
      return { ...about, text: explain(thrown), story: Object(thrown).story, threw: true }
    }
  }

  return { begin, look }
}

/** What is wrong with what a file of checks exports, to follow its name. */
function faultIn(checks: readonly (readonly [string, unknown])[], weights: object): string | undefined {
  if (checks.length === 0) return 'has no checks; begin them with "export const checks = {".'
  const [untried] = checks.find(([, list]) => typeof list !== 'function') ?? []
  if (untried) return `has no function for "${untried}"; write (main) => [ and its trials.`
  for (const [title, weight] of Object.entries(weights)) {
    if (!checks.some(([other]) => other === title)) return `has a weight for "${title}", but no check with that title.`
    if (!(Number.isFinite(weight) && weight >= 0)) return `gives "${title}" a weight that is not a number from 0 up.`
  }
  return undefined
}

function checkedList(trials: readonly Shrinkable[]): readonly Shrinkable[] {
  if (Array.isArray(trials)) return trials
  throw new Error('A check gave something other than a list of trials; put square brackets round it.')
}

/** A long text's start, and a fingerprint that still tells it from any other. */
const abridged = (text: string): string =>
  text.length <= maxSightLength ? text : `${text.slice(0, maxSightLength - 100)}\n… and more (${idOf(text)})`

/** The same object, except that reading something it lacks throws a helpful sentence. */
const insisting = (names: object, sentence: (name: string) => string): object =>
  new Proxy(names, {
    get(_, name) {
      if (name in names) return Reflect.get(names, name)
      throw new Error(sentence(String(name)))
    },
  })
