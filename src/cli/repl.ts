import { join } from 'node:path'
import { clearLine as eraseLine, createInterface, cursorTo, type Interface } from 'node:readline'
import { setImmediate } from 'node:timers/promises'
import * as E from 'fp-ts/lib/Either.js'
import { isTodo } from '../core/errors/todo.js'
import { isShipped } from '../games/shipped.js'
import { readText, writeWhole } from '../node/files.js'
import { findGameFile, type Program } from '../node/load/load-game.js'
import { explain } from '../node/load/run-file.js'
import { nodeHost } from '../node/images/png.js'
import { watchSoundFiles } from '../node/sound-files.js'
import { createNodeReplHost } from '../node/repl-host.js'
import { colorsOf } from '../node/terminal/colors.js'
import { configFolder } from '../node/terminal/stored-values.js'
import { createTypesProcess } from '../node/types/types-process.js'
import { marksOf, printMarks } from '../render/terminal/ansi.js'
import { cellsOf, fitGrid } from '../render/terminal/cells.js'
import { questionIn } from '../repl/commands.js'
import type { AskTypes } from '../repl/questions.js'
import { createRepl, type Output, type PictureOutput } from '../repl/repl.js'
import { reveal } from '../repl/reveal.js'
import { typeWarnings, withTypes, type ReplEngine } from '../repl/with-types.js'
import type { Run } from '../timeline/run.js'
import { seedOf, soleArgument } from './arguments.js'
import type { CliArguments, CliCommand } from './command.js'
import { wholeGame } from '../timeline/recording-hooks.js'
import { firstRun, openProgram, optionsOption } from './open-game.js'
import { complain, say } from './output.js'

const maxHistory = 500
const maxPictureColumns = 100
const maxPictureRows = 30

export const command: CliCommand = {
  summary: 'Evaluate TypeScript, and step through a game',
  usage: 'sheen repl [GAME] [--seed N]',
  options: { seed: { type: 'string', help: "the run's seed (1)" }, options: optionsOption },
  async run(args) {
    const name = soleArgument(args)
    const seed = seedOf(args)
    watchSoundFiles()
    const { program, run, stoppedBy }: Opened = name === undefined ? {} : await open(name, args, seed)
    const host = createNodeReplHost(program, run)
    const types = createTypesProcess()
    const ask: AskTypes = (question, typed) => types.ask({ project: host.project(), question, typed })
    const repl = withTypes(createRepl(host), ask)
    // A timer or a promise that was typed earlier must not end the session.
    process.on('uncaughtException', (thrown) => complain(explain(thrown)))
    const isLive = process.stdin.isTTY && process.stdout.isTTY
    if (isLive) say(`${run ? `${run.game.name}, seed ${run.seed}. ` : ''}Type TypeScript, or help. Ctrl-D leaves.`)
    if (stoppedBy) complain(`${stoppedBy}\nUntil then the program cannot start, but :todos and :type work.`)
    const check = async (): Promise<readonly Output[]> =>
      program && !isShipped(program.source) ? typeWarnings(ask) : []
    // A script is not run on a program that did not start.
    const hadError = await submitInputs(stoppedBy && !isLive ? questionsOnly(repl) : repl, isLive, check)
    types.close()
    return (hadError || stoppedBy) && !isLive ? 1 : 0
  },
}

type Opened = { readonly program?: Program; readonly run?: Run<unknown>; readonly stoppedBy?: string }

/** A program that reaches a todo before it has a first world still opens, since it has types to ask about. */
async function open(name: string, args: CliArguments, seed: number | undefined): Promise<Opened> {
  let program: Program | undefined
  try {
    program = await openProgram(name, args, undefined, reveal)
    return { program, run: program.game && firstRun(wholeGame(program.game), seed ?? program.seed ?? 1) }
  } catch (thrown) {
    if (!(thrown instanceof Error) || !isTodo(thrown.cause)) throw thrown
    program ??= { source: findGameFile(name)!, exports: {}, game: undefined, seed: undefined }
    return { program, stoppedBy: thrown.message }
  }
}

const questionsOnly = (repl: ReplEngine): ReplEngine => ({
  ...repl,
  submit: async (source) => (questionIn(source) ? repl.submit(source) : []),
})

/** Carries out inputs until there are no more, and says whether any went wrong. `check` runs beside them. */
async function submitInputs(
  repl: ReplEngine,
  isLive: boolean,
  check: () => Promise<readonly Output[]>,
): Promise<boolean> {
  const lines = isLive ? openPrompt(repl) : createInterface({ input: process.stdin, crlfDelay: Infinity })
  let begun: string[] = []
  let hadError = false
  let isOpen = true
  /** What Ctrl-C does now. */
  let interrupt = clearLine

  function prompt(): void {
    lines.setPrompt(begun.length > 0 ? '… ' : '> ')
    if (isLive && isOpen) lines.prompt()
  }

  async function submit(): Promise<void> {
    const stopping = new AbortController()
    interrupt = () => stopping.abort()
    const outputs = await repl.submit(begun.splice(0).join('\n'), { signal: stopping.signal })
    // Drawing a picture may run a user's function, which may loop too.
    await new Promise<void>((resolve, reject) => {
      interrupt = resolve
      setImmediate()
        .then(() => outputs.forEach(print))
        .then(resolve, reject)
    })
    interrupt = clearLine
    hadError ||= outputs.some(({ kind }) => kind === 'error')
  }

  function clearLine(): void {
    say(begun.length > 0 || lines.line !== '' ? '' : '\nTo leave, press Ctrl-D or type exit.')
    begun = []
    lines.setPrompt('> ')
    lines.write(null, { ctrl: true, name: 'e' })
    lines.write(null, { ctrl: true, name: 'u' })
  }

  function printAbovePrompt(outputs: readonly Output[]): void {
    const isAtPrompt = isLive && isOpen && outputs.length > 0 && interrupt === clearLine
    if (isAtPrompt && cursorTo(process.stdout, 0)) eraseLine(process.stdout, 0)
    outputs.forEach(print)
    if (isAtPrompt) lines.prompt(true)
  }

  lines.on('close', () => (isOpen = false))
  lines.on('SIGINT', () => interrupt())
  if (isLive) process.on('SIGINT', () => interrupt())
  prompt()
  const checked = check().then(printAbovePrompt)
  for await (const line of lines) {
    if (begun.length === 0 && /^[:.]?(exit|quit)$|^:q$/.test(line.trim())) break
    begun.push(line)
    if (!(await repl.isUnfinished(begun.join('\n')))) await submit()
    prompt()
  }
  if (begun.length > 0) await submit()
  if (isLive && !isOpen) say('')
  lines.close()
  if (!isLive) await checked
  return hadError
}

function openPrompt(repl: ReplEngine): Interface {
  const file = join(configFolder(), 'repl-history.txt')
  return createInterface({
    input: process.stdin,
    output: process.stdout,
    history: readHistory(file).toReversed(),
    historySize: maxHistory,
    removeHistoryDuplicates: true,
    async completer(text: string, done: (error: null, result: [string[], string]) => void) {
      const { stem, names } = await repl.complete(text)
      done(null, [[...names], stem])
    },
  }).on('history', ([latest]) => latest !== undefined && addToHistory(file, latest))
}

/** History is a convenience, so a folder that cannot be read or written is passed over. */
function readHistory(file: string): readonly string[] {
  const text = E.tryCatch(() => readText(file, 10_000_000), String)
  return E.isRight(text) ? text.right.split(/\r?\n/).filter(Boolean) : []
}

/** The file is read again, since another REPL may have added to it. */
function addToHistory(file: string, line: string): void {
  const lines = [...readHistory(file).filter((earlier) => earlier !== line), line].slice(-maxHistory)
  E.tryCatch(() => writeWhole(file, `${lines.join('\n')}\n`), String)
}

function print(output: Output): void {
  if (output.kind === 'picture') printPicture(output)
  else if (output.kind !== 'text') complain(output.text)
  else say(output.text)
}

function printPicture({ picture, size, background, description }: PictureOutput): void {
  const { stdout } = process
  const colors = colorsOf(stdout)
  if (colors === 'none') return say(description)
  const columns = Math.min(stdout.columns || 80, maxPictureColumns)
  const rows = Math.max(4, Math.min((stdout.rows || 24) - 3, maxPictureRows))
  const scale = Math.min(0.25, fitGrid(size, columns, rows).pixelsPerUnit)
  const grid = fitGrid(size, Math.ceil(size[0] * scale - 0.01) || 1, Math.ceil((size[1] * scale) / 2 - 0.01) || 1)
  try {
    stdout.write(`${printMarks(marksOf(cellsOf(picture, background, grid, nodeHost(complain)), colors))}\n`)
  } catch (thrown) {
    complain(explain(thrown))
  }
}
