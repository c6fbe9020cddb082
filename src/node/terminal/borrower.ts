// The other half of `keeper.ts`. It gives this thread the standard streams and the signals that a main thread has.

import { constants } from 'node:os'
import { Readable } from 'node:stream'
import { isatty, WriteStream } from 'node:tty'
import { parentPort, workerData } from 'node:worker_threads'
import { createTally, type Order, type Setup, type Stop } from './orders.js'

/** Call this before anything uses the standard streams. */
export function borrowTerminal(): void {
  const { counts, execArgv }: Setup = workerData
  const tally = createTally(counts)
  // The keeper holds the terminal in raw mode from first to last.
  const stdin: Readable = Object.assign(new Readable({ read() {} }), { isTTY: true, setRawMode: () => stdin })
  const stdout = new WriteStream(1)
  const stderr = isatty(2) ? new WriteStream(2) : process.stderr
  for (const [name, value] of Object.entries({ stdin, stdout, stderr, execArgv }))
    Object.defineProperty(process, name, { value })

  function stop(how: Stop): void {
    tally.countHeard()
    const signal = how === 'ctrlC' ? 'SIGINT' : how
    if (how === 'ctrlC' && stdin.readableFlowing) stdin.push('\x03')
    else if (how === 'ctrlC' || !process.emit(signal, signal)) process.exit(128 + constants.signals[signal])
  }

  parentPort?.on('message', (order: Order) => {
    if (order.kind === 'stop') stop(order.how)
    else if (order.kind === 'resize') Object.assign(stdout, { columns: order.columns, rows: order.rows }).emit('resize')
    else if (!tally.isDiscardingInput()) stdin.push(order.text)
  })
  tally.startListening()
}

/** Leaves the keeper some text to write if this thread ends without the chance to tidy the screen. */
export const setFarewell = (text: string): void => parentPort?.postMessage(text)
