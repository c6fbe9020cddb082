// The REPL, apart from any terminal or page. Text goes in, and data for the host to print comes out.

import { reasonOf } from '../core/errors/reason.js'
import { createQueue } from '../runtime/queue.js'
import { lastReached } from '../runtime/reached-todo.js'
import { hearMistakes, watch } from '../runtime/watched-runs.js'
import { isContainer } from '../timeline/contents.js'
import type { Run } from '../timeline/run.js'
import { commandFault, commands, questionIn } from './commands.js'
import { compile, isUnfinished } from './compile.js'
import { complete, type Completions } from './complete.js'
import { argumentsGiven } from './given.js'
import type { Output, ReplHost } from './host.js'
import { replLibrary } from './library.js'
import { describeRun, functionOutput, isRun, textOutput, valueOutput } from './outputs.js'
import { abridgeText, printValue } from './print.js'
import { withInput, type Question, type Typed } from './questions.js'
import { expandWords } from './word-lines.js'
import { words, type Session } from './words.js'

export type { Completions }
export type { Names, Output, PictureOutput, ReplHost } from './host.js'

interface Repl {
  /**
   * Carries out one input, after those before it. It never rejects, and after an error nothing has changed.
   * If `signal` aborts, the input is given up, as an error.
   */
  submit(source: string, options?: { readonly signal?: AbortSignal }): Promise<readonly Output[]>
  /** Whether an input has only begun, so that the host should gather another line. */
  isUnfinished(source: string): boolean
  /** The ways to finish the name that a text ends with. */
  complete(textBeforeCursor: string): Completions
  /** What TypeScript needs to know of the inputs so far. */
  typed(): Typed
}

/** The most characters in one input. */
const maxInputSize = 1_000_000
/** The most things that one input may print. */
const maxOutputs = 1000

/** One input being carried out. `draft` is the run that it has reached, if it has moved. */
type Turn = { readonly outputs: Output[]; readonly signal?: AbortSignal; draft?: Run<unknown> }

const interrupted = 'That input was interrupted; the run and your names are as they were before it.'
const noGame = 'There is no game here yet; open the REPL with one, or type: run = start(yourGame, 7)'

/** A REPL on a host. It remembers what has been declared, and leaves the run in the host's keeping. */
export function createRepl(host: ReplHost): Repl {
  const explain = host.explain ?? ((thrown: unknown) => reasonOf(thrown) + argumentsGiven(thrown))
  const evaluate = host.evaluate ?? ((body, scope) => new Function('$scope', body)(scope))
  let defined = new Map<string, unknown>()
  let given = host.scope()
  let turn: Turn | undefined
  let lastStep: { readonly from: number; readonly to: Run<unknown> } | undefined
  let inputs: Typed['inputs'] = []
  let watchedRun: Run<unknown> | undefined
  const inTurn = createQueue()

  const currentRun = (): Run<unknown> | undefined => turn?.draft ?? host.getRun?.()
  const session: Session = {
    host,
    explain,
    run: () => currentRun() ?? fail(noGame),
    go(run) {
      if (!host.setRun) fail('This REPL has no game to step through; keep a run under a name of your own instead.')
      if (turn) turn.draft = run
      else host.setRun(run)
    },
    lastStart: () => (lastStep?.to === session.run() ? lastStep.from : session.run().position - 1),
    say(output) {
      if (turn && turn.outputs.length < maxOutputs) turn.outputs.push(output)
    },
  }

  const builtIn: { readonly [name: string]: () => unknown } = {
    run: session.run,
    world: () => session.run().world,
    game: () => session.run().game,
    args: () => lastReached()?.args ?? fail('No stub has been reached with arguments yet, so there are no args.'),
    console: () => ({ ...console, log, info: log, warn: log, error: log }),
    $word: () => wordOrValue,
    $import: () => importName,
    $wait: () => unlessInterrupted,
  }

  /** What is awaited during an input never arrives once that input has been interrupted. */
  function unlessInterrupted(awaited: unknown): Promise<unknown> {
    const signal = turn?.signal
    return Promise.resolve(awaited).finally(() => signal?.aborted && new Promise(() => {}))
  }

  function log(...values: readonly unknown[]): void {
    const texts = values.map((value) => (typeof value === 'string' ? abridgeText(value) : printValue(value)))
    if (!turn) console.log(...values)
    session.say(values.length === 1 && isContainer(values[0]) ? valueOutput(values[0]) : textOutput(texts.join(' ')))
  }

  /** Whether the program has a name of its own, and has not just imported the library's. */
  const isProgramsOwn = (name: string): boolean => Object.hasOwn(given, name) && given[name] !== replLibrary[name]

  /** What a statement such as `tick(5)` calls: the word, unless the name is someone's own or is given a run. */
  const wordOrValue =
    (name: string, value?: (...args: unknown[]) => unknown) =>
    (...args: never[]): unknown =>
      value !== undefined && (value !== given[name] || isProgramsOwn(name) || isRun(args.at(-1)))
        ? value(...args)
        : words[name]!.act(session, ...args)

  async function importName(specifier: string, name?: string): Promise<unknown> {
    const module = await (host.importModule?.(specifier) ?? fail('This REPL cannot import; the library is in scope.'))
    if (name === undefined) return module
    return name in module ? Reflect.get(module, name) : fail(`"${specifier}" exports nothing called ${name}.`)
  }

  // With no run, a module's own `game` or `world` is more use than a refusal.
  const isBuiltIn = (name: string): boolean =>
    Object.hasOwn(builtIn, name) &&
    (!Object.hasOwn(given, name) || (/^(run|world|game)$/.test(name) && currentRun() !== undefined))

  const scope: object = new Proxy(Object.create(null), {
    has: (_, name) =>
      typeof name === 'string' && (defined.has(name) || Object.hasOwn(builtIn, name) || Object.hasOwn(given, name)),
    get(_, name) {
      if (typeof name !== 'string') return undefined
      return defined.has(name) ? defined.get(name) : isBuiltIn(name) ? builtIn[name]!() : given[name]
    },
    set(_, name: string, value: unknown) {
      if (defined.has(name)) defined.set(name, value)
      else if (name !== 'run') fail(`${name} cannot be assigned to; declare your own, with: const ${name} = …`)
      else session.go(isRun(value) ? value : fail('run takes a run, as in: run = start(game, 7)'))
      return true
    },
  })

  const expanded = (source: string): string =>
    expandWords(source, (name, couldBeCode) => defined.has(name) || (couldBeCode && isProgramsOwn(name)))
  const isWord = (name: string, canWait: boolean): boolean =>
    Object.hasOwn(words, name) && (canWait || !words[name]!.waits)

  /** A word has no type, so its help is all that there is to say of it. */
  function ask(question: Question): Output {
    const name = question.text
    if (/^(type|info)$/.test(question.kind) && Object.hasOwn(words, name) && !(name in scope))
      return textOutput(`${name} is a word of the REPL: ${words[name]!.help}.`)
    return { kind: 'error', text: 'This REPL does not know types.', question }
  }

  async function carryOut(source: string, { outputs, signal }: Turn): Promise<void> {
    if (source.length > maxInputSize) fail(`An input has at most ${maxInputSize} characters; put this in a file.`)
    const fault = commandFault(source, Object.keys(words))
    if (fault) fail(fault)
    const question = questionIn(source)
    if (question) return void outputs.push(ask(question))
    const before = currentRun()
    const { body, declared } = compile(expanded(source), isWord)
    // The old value stays until the new one is ready, so that `const board = dig(cell, board)` works.
    for (const name of declared) if (!defined.has(name)) defined.set(name, given[name])
    const result = (await unlessInterrupted(evaluate(body, scope, signal))) as readonly [unknown] | undefined
    const value = result?.[0]
    const after = turn?.draft
    const setsIt = value !== undefined && value !== after
    if (setsIt) {
      outputs.push(typeof value === 'function' ? functionOutput(source, value.name) : valueOutput(value))
      defined.set('it', value)
    }
    inputs = withInput({ source, setsIt }, inputs)
    // An expression that shows nothing else would seem not to have run.
    if (result && outputs.length === 0 && !after) outputs.push(textOutput('undefined'))
    if (!after) return
    outputs.push(textOutput(describeRun(after)))
    if (after !== host.getRun?.()) host.setRun?.(after)
    const hasGrown = before && before.position < after.position && after.position === after.length
    if (hasGrown && after.game === before.game) lastStep = { from: before.position, to: after }
  }

  /** Nothing else draws a run's worlds here, and many mistakes show only in a picture. */
  function watchRun(): void {
    const run = currentRun()
    if (run && run !== watchedRun) watch(run).tryDrawing(run.world)
    watchedRun = run
  }

  async function attempt(source: string, signal?: AbortSignal): Promise<readonly Output[]> {
    const definedBefore = new Map(defined)
    const thisTurn: Turn = (turn = { outputs: [], signal })
    const interruption = new Promise((_, reject) =>
      signal?.addEventListener('abort', () => reject(new Error(interrupted))),
    )
    const stopHearing = hearMistakes((mistake) => session.say(textOutput(`Warning: ${explain(mistake)}`)))
    try {
      given = host.scope()
      watchRun()
      await Promise.race([carryOut(source, thisTurn), interruption])
      if (thisTurn.draft) watchRun()
    } catch (thrown) {
      defined = definedBefore
      thisTurn.outputs.push({ kind: 'error', text: abridgeText(labelOf(thrown) + explain(thrown)) })
    }
    stopHearing()
    turn = undefined
    return thisTurn.outputs
  }

  return {
    submit: (source, { signal } = {}) => inTurn(() => attempt(source, signal)),
    isUnfinished(source) {
      if (source.length > maxInputSize || commandFault(source, Object.keys(words))) return false
      const question = questionIn(source)
      return question ? question.kind === 'type' && isUnfinished(question.text) : isUnfinished(expanded(source))
    },
    typed: () => ({ inputs, reached: lastReached()?.missing ?? '' }),
    complete(text) {
      given = host.scope()
      if (/^\s*:\w*$/.test(text)) return complete(text, Object.keys({ ...commands, ...words }), () => undefined)
      const names = [...defined.keys(), ...[given, builtIn, words].flatMap((names) => Object.keys(names))]
      return complete(text, names, (name) => Reflect.get(name in scope ? scope : globalThis, name))
    },
  }
}

/** The kind of a mistake that JavaScript itself found. Sheen's own sentences need no label. */
const labelOf = (thrown: unknown): string =>
  thrown instanceof Error && /^\w+Error$/.test(thrown.name) ? `${thrown.name}: ` : ''

function fail(sentence: string): never {
  throw new Error(sentence)
}
