import { join } from 'node:path'
import { createInterface, type Interface } from 'node:readline'
import { setImmediate } from 'node:timers/promises'
import * as E from 'fp-ts/lib/Either.js'
import { readText, writeWhole } from '../node/files.js'
import { explain } from '../node/load/run-file.js'
import { nodeHost } from '../node/images/png.js'
import { watchSoundFiles } from '../node/sound-files.js'
import { createNodeReplHost } from '../node/repl-host.js'
import { colorsOf } from '../node/terminal/colors.js'
import { configFolder } from '../node/terminal/stored-values.js'
import { marksOf, printMarks } from '../render/terminal/ansi.js'
import { cellsOf, fitGrid } from '../render/terminal/cells.js'
import { createRepl, type Output, type PictureOutput, type Repl } from '../repl/repl.js'
import { seedOf, soleArgument } from './arguments.js'
import type { CliCommand } from './command.js'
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
    const program = name === undefined ? undefined : await openProgram(name, args)
    const run = program?.game && firstRun(program.game, seed ?? program.seed ?? 1)
    const repl = createRepl(createNodeReplHost(program, run))
    // A timer or a promise that was typed earlier must not end the session.
    process.on('uncaughtException', (thrown) => complain(explain(thrown)))
    const isLive = process.stdin.isTTY && process.stdout.isTTY
    if (isLive) say(`${run ? `${run.game.name}, seed ${run.seed}. ` : ''}Type TypeScript, or help. Ctrl-D leaves.`)
    const hadError = await submitInputs(repl, isLive)
    return hadError && !isLive ? 1 : 0
  },
}

/** Carries out inputs until there are no more, and says whether any went wrong. */
async function submitInputs(repl: Repl, isLive: boolean): Promise<boolean> {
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

  lines.on('close', () => (isOpen = false))
  lines.on('SIGINT', () => interrupt())
  if (isLive) process.on('SIGINT', () => interrupt())
  prompt()
  for await (const line of lines) {
    if (begun.length === 0 && /^[:.]?(exit|quit)$|^:q$/.test(line.trim())) break
    begun.push(line)
    if (!repl.isUnfinished(begun.join('\n'))) await submit()
    prompt()
  }
  if (begun.length > 0) await submit()
  if (isLive && !isOpen) say('')
  lines.close()
  return hadError
}

function openPrompt(repl: Repl): Interface {
  const file = join(configFolder(), 'repl-history.txt')
  return createInterface({
    input: process.stdin,
    output: process.stdout,
    history: readHistory(file).toReversed(),
    historySize: maxHistory,
    removeHistoryDuplicates: true,
    completer(text: string) {
      const { stem, names } = repl.complete(text)
      return [names, stem]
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
  else if (output.kind === 'error') complain(output.text)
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
