import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import { wholeNumber, type Game } from 'sheen'
import { orThrow } from '../core/decode/decode.js'
import { reasonOf } from '../core/errors/reason.js'
import { countText } from '../core/errors/list-text.js'
import { guardLoops } from '../course/program/loop-guard.js'
import { search } from '../node/fuzzing/fuzz.js'
import { Probes } from '../node/fuzzing/probes.js'
import { describeBug, describeCoverage, describeStory } from '../node/fuzzing/report.js'
import { placeOf, type Instrument } from '../node/load/run-file.js'
import { checkOutput, writeOutput } from '../node/output-file.js'
import { watchImpureCalls } from '../runtime/impure-calls.js'
import { usualSteps } from '../timeline/fuzz/fuzz.js'
import type { Recording } from '../timeline/recording.js'
import { gameFor } from '../timeline/replay.js'
import { neededArgument, numberOption, seedOf, textOption } from './arguments.js'
import { UsageError, type CliCommand } from './command.js'
import { gameOf, guarded, openProgram, openRecording, optionsOption } from './open-game.js'
import { complain, say, withProgress } from './output.js'

/** What one loop may use. The search's own watchdog keeps the time. */
const loopLimits = { turns: 20_000_000, seconds: Infinity }

export const command: CliCommand = {
  summary: 'Explore a game to find a bug or a goal, and shrink it to a few inputs',
  usage: 'sheen fuzz GAME [--out FILE] [--goal GOAL] [--from FILE] [--seed N] [--runs N] [--steps N]',
  options: {
    out: { type: 'string', short: 'o', help: 'where to save a recording of what is found' },
    goal: { type: 'string', help: "what to look for: win, lose, or a test such as 'world.score > 100'" },
    from: { type: 'string', help: 'a recording to go on from' },
    seed: { type: 'string', help: 'the same seed plays the same runs (1)' },
    runs: { type: 'string', help: 'how many runs to play (as many as take some seconds)' },
    steps: { type: 'string', help: `how many inputs each run gets (${usualSteps})` },
    options: optionsOption,
  },
  async run(args) {
    const name = neededArgument(args, 'a game', 'sheen fuzz src/game.ts')
    const seed = seedOf(args) ?? 1
    const runs = numberOption(args, 'runs', wholeNumber(1, 1_000_000))
    const steps = numberOption(args, 'steps', wholeNumber(1, 100_000)) ?? usualSteps
    const out = textOption(args, 'out')
    const wanted = textOption(args, 'goal')
    const fromFile = textOption(args, 'from')
    const from = fromFile === undefined ? undefined : openRecording(fromFile)
    const probes = new Probes()
    const game = gameOf(
      await warningOfImpurity(() => openProgram(name, args, { recording: from, instrument: withProbes(probes) })),
    )
    // A recording of another game is refused here, or the search would blame this one.
    if (from) orThrow(gameFor(game, from))
    const goal = wanted === undefined ? undefined : goalOf(wanted, game)
    if (out !== undefined) checkOutput(out, 'recording')

    const result = await withProgress('Fuzzing: run', (report) =>
      guarded('being fuzzed', () =>
        search(game, { seed, runs, steps, from, goal: goal?.test, onProgress: (done) => report(done, runs) }, probes),
      ),
    )

    function save(recording: Recording): void {
      if (out === undefined) return say('Add --out FILE to save it.')
      writeOutput(out, 'recording', `${JSON.stringify(recording)}\n`)
      say(`Saved to ${out}. To look at it, use Import in the debugger, or run sheen repl ${name} and type: load ${out}`)
    }

    if (O.isSome(result.failure)) {
      say(`Found a bug in ${game.name}: ${describeBug(result.failure.value, result.find, probes)}`)
      save(result.failure.value.recording)
      return 1
    }
    if (O.isSome(result.reached)) {
      say(`Reached the goal in ${game.name}, at step ${result.reached.value.length}: ${wanted}`)
      say(describeStory(result.reached.value))
      save(result.reached.value)
      return 0
    }
    const played = `${countText(result.runs, 'run')} of ${countText(steps, 'input')}, with seed ${seed}`
    say(`No bug found in ${game.name}: ${played}.`)
    if (goal)
      say(`The goal was not reached${goal.whyNot() ?? '; try more --runs, or --from a recording that is nearer'}.`)
    say(describeCoverage(result, probes))
    return goal ? 1 : 0
  },
}

/** The game's code with counters in its branches, and a limit on its loops. */
export const withProbes =
  (probes: Probes): Instrument =>
  (code, placeAt) => {
    const probed = probes.instrument(code, placeAt)
    return { ...probed, code: guardLoops(probed.code, loopLimits) }
  }

/** A file may fairly read the clock as it loads, to choose a seed, so this is a warning and not a bug. */
async function warningOfImpurity<A>(load: () => Promise<A>): Promise<A> {
  let first: Error | undefined
  const stop = watchImpureCalls((call) => {
    const caller = call.stack?.split('\n').find((line, index) => index > 0 && !line.includes('impure-calls'))
    if (caller?.includes('sheen-program')) first ??= call
  })
  const loaded = await load().finally(stop)
  const place = placeOf(first)
  if (first && place)
    complain(
      `${first.message} is called as the file loads (${place}). If a world depends on it, no recording will replay; make the first world with seeded.`,
    )
  return loaded
}

/** A goal's test, and the reason if it never gave an answer. A test may throw while the field it reads is not there. */
function goalOf<W>(text: string, game: Game<W>): { test(world: W): boolean; whyNot(): string | undefined } {
  const word = text.trim().toLowerCase()
  const example = "such as --goal 'world.score > 100'"
  if (['win', 'won', 'lose', 'loss', 'lost'].includes(word)) {
    if (!game.outcome) throw new UsageError(`${game.name} has no outcome to tell a win by; give a test, ${example}.`)
    const hasEndedSo = O.exists(({ won }: { readonly won: boolean }) => won === word.startsWith('w'))
    return { test: (world) => hasEndedSo(game.outcome!(world)), whyNot: () => undefined }
  }
  const compiled = E.tryCatch(() => new Function('world', `'use strict'; return (${text}\n)`), reasonOf)
  if (E.isLeft(compiled) || !/\bworld\b/.test(text))
    throw new UsageError(`--goal is "${text}", but it should be win, lose, or a test of the world, ${example}.`)
  let hasAnswered = false
  let reason = ''
  return {
    test(world) {
      try {
        const answer: unknown = compiled.right(world)
        hasAnswered = true
        return Boolean(typeof answer === 'function' ? answer(world) : answer)
      } catch (thrown) {
        reason = reasonOf(thrown)
        return false
      }
    },
    whyNot: () => (hasAnswered ? undefined : `: its test threw for every world (${reason})`),
  }
}
