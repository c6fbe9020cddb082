// Gathers the REPL's inputs, a line at a time, from a person or from a script.

import { clearLine as eraseLine, createInterface, cursorTo, type Interface } from 'node:readline'
import { setImmediate } from 'node:timers/promises'
import type { Output } from '../../repl/repl.js'
import type { ReplEngine } from '../../repl/with-types.js'
import { say } from '../output.js'
import { addToHistory, maxHistory, readHistory } from './history.js'
import { print } from './print.js'

/** Carries out inputs until there are no more, and says whether any went wrong. `check` runs beside them. */
export async function submitInputs(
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
  return createInterface({
    input: process.stdin,
    output: process.stdout,
    history: readHistory().toReversed(),
    historySize: maxHistory,
    removeHistoryDuplicates: true,
    async completer(text: string, done: (error: null, result: [string[], string]) => void) {
      const { stem, names } = await repl.complete(text)
      done(null, [[...names], stem])
    },
  }).on('history', ([latest]) => latest !== undefined && addToHistory(latest))
}
