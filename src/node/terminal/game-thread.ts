// The other half of `main-thread.ts`. It gives this thread the standard streams and the signals that a main thread has.

import { constants } from 'node:os'
import { Readable } from 'node:stream'
import { isatty, WriteStream } from 'node:tty'
import { parentPort, workerData } from 'node:worker_threads'
import { createStopCounts, signalOf, type ToGameThread, type Stop } from './between-threads.js'

/** Call this before anything uses the standard streams. */
export function connectToTerminal(): void {
  const stops = createStopCounts(workerData)
  // The main thread holds the terminal in raw mode from first to last.
  const stdin: Readable = Object.assign(new Readable({ read() {} }), { isTTY: true, setRawMode: () => stdin })
  const stdout = inPlaceOf(process.stdout, 1)
  const stderr = isatty(2) ? inPlaceOf(process.stderr, 2) : process.stderr
  for (const [name, value] of Object.entries({ stdin, stdout, stderr })) Object.defineProperty(process, name, { value })

  function stop(how: Stop): void {
    stops.countHeard()
    const signal = signalOf(how)
    if (how === 'ctrlC' && stdin.readableFlowing) stdin.push('\x03')
    else if (how === 'ctrlC' || !process.emit(signal, signal)) process.exit(128 + constants.signals[signal])
  }

  parentPort?.on('message', (told: ToGameThread) => {
    if (told.kind === 'stop') stop(told.how)
    else if (told.kind === 'resize') Object.assign(stdout, { columns: told.columns, rows: told.rows }).emit('resize')
    else if (!stops.isDiscardingInput()) stdin.push(told.text)
  })
  stops.startListening()
}

/** A stream straight to the terminal. Node goes on calling the private methods of a thread's own, so those come along. */
function inPlaceOf(own: NodeJS.WriteStream, descriptor: number): WriteStream {
  const stream = new WriteStream(descriptor)
  for (const method of Object.getOwnPropertySymbols(Object.getPrototypeOf(own)))
    Reflect.set(stream, method, Reflect.get(own, method).bind(own))
  return stream
}

/** Leaves the main thread some text to write if this thread ends without the chance to tidy the screen. */
export const setExitText = (text: string): void => parentPort?.postMessage(text)
