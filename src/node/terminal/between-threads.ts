// What passes between the main thread, which has the terminal, and the game's.

export const endingSignals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** A way of asking a command to stop what it is doing. */
export type Stop = 'ctrlC' | (typeof endingSignals)[number]

export const signalOf = (how: Stop): NodeJS.Signals => (how === 'ctrlC' ? 'SIGINT' : how)

/** What the main thread tells the game's thread. */
export type ToGameThread =
  | { readonly kind: 'input'; readonly text: string }
  | { readonly kind: 'resize'; readonly columns: number; readonly rows: number }
  | { readonly kind: 'stop'; readonly how: Stop }

/** How far the game's thread has got with the stops. It is in shared memory, since a thread in a loop sends no messages. */
interface StopCounts {
  readonly counts: Int32Array
  startListening(): void
  isListening(): boolean
  /** Gives the new stop's number. */
  countAsked(): number
  countHeard(): void
  hasHeard(stop: number): boolean
  /** Input that was typed before this stop, and is still waiting, might only start the loop again. */
  discardInputUntil(stop: number): void
  isDiscardingInput(): boolean
}

// The place of each count in the shared memory.
const listening = 0
const asked = 1
const heard = 2
const discardingUntil = 3

/** New counts, or another thread's view of them. */
export const createStopCounts = (counts: Int32Array = new Int32Array(new SharedArrayBuffer(16))): StopCounts => ({
  counts,
  startListening: () => Atomics.store(counts, listening, 1),
  isListening: () => Atomics.load(counts, listening) === 1,
  countAsked: () => Atomics.add(counts, asked, 1) + 1,
  countHeard: () => Atomics.add(counts, heard, 1),
  hasHeard: (stop) => Atomics.load(counts, heard) >= stop,
  discardInputUntil: (stop) => Atomics.store(counts, discardingUntil, stop),
  isDiscardingInput: () => Atomics.load(counts, heard) < Atomics.load(counts, discardingUntil),
})
