import { readFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { reasonOf } from '../core/errors/reason.js'
import { didYouMean } from '../core/errors/suggest.js'
import { forgetInputs } from '../node/inputs.js'
import { UsageError, type CliArguments, type CliCommand, type CliOption } from './command.js'
import { complain, say } from './output.js'

/** Each command's file, which is loaded only when it is needed. */
const commands = new Map<string, () => Promise<{ readonly command: CliCommand }>>([
  ['serve', () => import('./serve.js')],
  ['new', () => import('./new.js')],
  ['play', () => import('./play.js')],
  ['repl', () => import('./repl.js')],
  ['replay', () => import('./replay.js')],
  ['render', () => import('./render.js')],
  ['fuzz', () => import('./fuzz.js')],
  ['course', () => import('./course.js')],
  ['check', () => import('./check.js')],
  ['grade', () => import('./grade.js')],
  ['teach new', () => import('./teach/new.js')],
  ['teach preview', () => import('./teach/preview.js')],
  ['teach test', () => import('./teach/test.js')],
  ['teach site', () => import('./teach/site.js')],
  ['teach gradescope', () => import('./teach/gradescope.js')],
])

const helpOption: CliOption = { type: 'boolean', short: 'h', help: 'show this help' }

/** Does what the arguments say and gives the exit code: 1 for a failure, 2 for wrong use. It never rejects. */
export async function runCommandLine(args: readonly string[]): Promise<number> {
  forgetInputs()
  try {
    return await dispatch(args)
  } catch (thrown) {
    complain(process.env.SHEEN_DEBUG && thrown instanceof Error ? String(thrown.stack) : reasonOf(thrown))
    return thrown instanceof UsageError ? 2 : 1
  }
}

async function dispatch([first = 'serve', ...rest]: readonly string[]): Promise<number> {
  if (/^(--version|-v|-V|version)$/.test(first)) return answer(version())
  if (asksForHelp(first)) {
    const topic = rest.filter((word) => !asksForHelp(word))
    return topic[0] ? dispatch([...topic, '--help']) : answer(await overview())
  }
  if (first.startsWith('-')) return dispatch(['serve', first, ...rest])
  if (first === 'teach')
    return /^[^-]/.test(rest[0] ?? '')
      ? dispatch([`teach ${rest[0]}`, ...rest.slice(1)])
      : answer(await listOf('teach '))

  const load = commands.get(first)
  if (!load) {
    const advice = didYouMean(first, [...commands.keys()]) ?? 'Run sheen --help to see the commands.'
    throw new UsageError(`There is no command "${first}". ${advice}`)
  }
  const { command } = await load()
  const parsed = readArguments(first, command, rest)
  return parsed.values.help ? answer(helpFor(command)) : command.run(parsed)
}

const asksForHelp = (word: string): boolean => /^(--help|-h|help)$/.test(word)

/** Prints all that was asked for, and gives the exit code. */
function answer(text: string): number {
  say(text)
  return 0
}

function readArguments(name: string, command: CliCommand, args: readonly string[]): CliArguments {
  const options: CliCommand['options'] = { ...command.options, help: helpOption }
  // Node's own complaints are wordy, so the checks are made here.
  const { values, positionals, tokens } = parseArgs({ args: [...args], options, strict: false, tokens: true })
  for (const token of tokens) {
    if (token.kind !== 'option') continue
    const { rawName, value, inlineValue } = token
    if (!Object.hasOwn(options, token.name)) {
      const known = Object.keys(options).map((option) => `--${option}`)
      const advice = didYouMean(rawName, known) ?? `Run sheen ${name} --help to see its options.`
      throw new UsageError(`sheen ${name} has no option ${rawName}. ${advice}`)
    }
    const { type, help } = options[token.name]!
    if (type === 'string' && (value === undefined || (!inlineValue && value.startsWith('--'))))
      throw new UsageError(`${rawName} needs a value: ${help}.`)
    if (type === 'boolean' && value !== undefined) throw new UsageError(`${rawName} takes no value; give it alone.`)
  }
  return { values, positionals }
}

const version = (): string => JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version

function table(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length))
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n')
}

/** The commands whose names begin in some way. */
async function listOf(start: string): Promise<string> {
  const some = [...commands].filter(([name]) => name.startsWith(start))
  const rows = await Promise.all(some.map(async ([name, load]) => [name, (await load()).command.summary] as const))
  return `Commands:\n${table(rows)}`
}

async function overview(): Promise<string> {
  return [
    'Sheen: write games as pure functions.',
    'Usage: sheen [COMMAND] [OPTIONS]\nWith no command, sheen serves the arcade.',
    await listOf(''),
    'GAME is the name of a shipped game, such as minesweeper, or the path of a TypeScript file.\n' +
      "Run sheen COMMAND --help for a command's options, and sheen --version for the version.",
  ].join('\n\n')
}

function helpFor({ summary, usage, options }: CliCommand): string {
  const rows = Object.entries({ ...options, help: helpOption }).map(
    ([name, { short, help }]) => [`${short ? `-${short},` : '   '} --${name}`, help] as const,
  )
  return `${summary}.\n\nUsage: ${usage}\n\nOptions:\n${table(rows)}`
}
