// A thread that is in a loop hears neither keys nor signals. So a command that runs a user's code in a terminal does so
// in a second thread, and the main one only keeps the terminal: it passes input on, and breaks a loop when asked to.

import { writeSync } from 'node:fs'
import { Session } from 'node:inspector'
import { setTimeout as wait } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import * as E from 'fp-ts/lib/Either.js'
import { argumentsForOwnFiles } from '../own-files.js'
import { createStopCounts, endingSignals, signalOf, type ToGameThread, type Stop } from './between-threads.js'

/** How long the thread has to notice Ctrl-C or a signal by itself. */
const patienceMilliseconds = 250
/** A thread that is waiting for the system cannot be interrupted, so after this many tries the process just ends. */
const mostInterruptions = 12

/** Ctrl-C, as a byte or in kitty's form, where Caps Lock and Num Lock add 64 and 128 to the modifiers. */
// oxlint-disable-next-line no-control-regex
const ctrlC = /\x03|\x1b\[99(?::\d*)*;(?:5|69|133|197)(?::1)?(?:;\d*)?u/

/** Runs a program in another thread, with this one's terminal. Gives its exit code. */
export function runInGameThread(program: URL): Promise<number> {
  const { stdin, stdout } = process
  const stops = createStopCounts()
  const thread = startThread(program, stops.counts)
  const interrupt = interrupterFor(thread)
  const tell = (next: ToGameThread): void => thread.postMessage(next)
  let exitText = ''

  function restoreTerminal(): void {
    // If the terminal has gone, there is nothing to restore.
    E.tryCatch(() => writeSync(stdout.fd, exitText), String)
    E.tryCatch(() => stdin.setRawMode(false), String)
  }

  function abandon(signal: NodeJS.Signals): void {
    restoreTerminal()
    process.removeAllListeners(signal).kill(process.pid, signal)
  }

  async function stop(how: Stop): Promise<void> {
    const signal = signalOf(how)
    if (!stops.isListening()) return abandon(signal)
    const number = stops.countAsked()
    tell({ kind: 'stop', how })
    for (let tries = 0; tries < mostInterruptions; tries++) {
      await wait(patienceMilliseconds)
      if (stops.hasHeard(number)) return
      stops.discardInputUntil(number)
      interrupt()
    }
    abandon(signal)
  }

  function passOn(typed: string): void {
    for (const [index, text] of typed.split(ctrlC).entries()) {
      if (index > 0) void stop('ctrlC')
      if (text !== '') tell({ kind: 'input', text })
    }
  }

  const hangUp = (): void => void stop('SIGHUP')
  for (const signal of endingSignals) process.on(signal, () => stop(signal))
  // The shell took the terminal back while this process was suspended.
  process.on('SIGCONT', () => stdin.setRawMode(false).setRawMode(true))
  stdin.setRawMode(true).setEncoding('utf8').on('data', passOn).on('end', hangUp).on('error', hangUp)
  stdout.on('resize', () => tell({ kind: 'resize', columns: stdout.columns, rows: stdout.rows }))
  thread.on('message', (text: string) => (exitText = text))
  return new Promise<number>((resolve, reject) => thread.on('exit', resolve).on('error', reject)).finally(
    restoreTerminal,
  )
}

function startThread(program: URL, stopCounts: Int32Array): Worker {
  // An interrupted timer leaves Node's own bookkeeping unbalanced, and this check would then abort the process.
  const execArgv = ['--no-force-async-hooks-checks', ...argumentsForOwnFiles()]
  return new Worker(program, { argv: process.argv.slice(2), execArgv, workerData: stopCounts })
}

/** A function that ends whatever JavaScript a thread is running. Unlike `terminate`, it leaves the thread's values. */
function interrupterFor({ threadId }: Worker): () => void {
  const session = new Session()
  const message = JSON.stringify({ id: 1, method: 'Runtime.terminateExecution' })
  let sessionId: string | undefined
  session.connect()
  session.on('NodeWorker.attachedToWorker', ({ params }) => {
    if (params.workerInfo.title.startsWith(`[worker ${threadId}]`)) sessionId = params.sessionId
  })
  session.post('NodeWorker.enable', { waitForDebuggerOnStart: false })
  return () => sessionId && session.post('NodeWorker.sendMessageToWorker', { sessionId, message })
}
