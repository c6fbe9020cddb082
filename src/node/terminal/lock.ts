import { mkdirSync, rmSync, statSync } from 'node:fs'

/** A lock is held for milliseconds, so one this old was left by a process that died. */
const staleMilliseconds = 5000
const retryMilliseconds = 2

/** Does some work on a file while no other process does. The lock is a folder, since only one process can make it. */
export function whileLocked<A>(file: string, work: () => A): A {
  const lock = `${file}.lock`
  while (!tryToMake(lock)) {
    const made = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now()
    if (Math.abs(Date.now() - made) > staleMilliseconds) rmSync(lock, { recursive: true, force: true })
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, retryMilliseconds)
  }
  try {
    return work()
  } finally {
    rmSync(lock, { recursive: true, force: true })
  }
}

function tryToMake(folder: string): boolean {
  try {
    mkdirSync(folder)
    return true
  } catch (thrown) {
    if (Object(thrown).code === 'EEXIST') return false
    throw thrown
  }
}
