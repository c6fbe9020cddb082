// The threads that a grader shares its jobs among.

import { availableParallelism } from 'node:os'
import { fileURLToPath } from 'node:url'
import { Worker } from 'node:worker_threads'
import { build } from 'esbuild'
import { argumentsForOwnFiles, ownFile } from '../../node/own-files.js'
import type { Jobs } from './grading-worker.js'

export const threadCount = Math.min(8, availableParallelism())

type Threads = {
  /** Does a job in the first thread that is free. It rejects with a sentence, and does so after `seconds` at the latest. */
  ask<Name extends keyof Jobs>(name: Name, job: Parameters<Jobs[Name]>[0], seconds: number): ReturnType<Jobs[Name]>
  close(): Promise<void>
}

let guestScript: Promise<string> | undefined

async function bundleGuest(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(ownFile('course/grading/guest-worker'))],
    // An alias is looked up from here.
    absWorkingDir: fileURLToPath(new URL('.', import.meta.url)),
    alias: { 'fp-ts/lib': 'fp-ts/es6' },
    bundle: true,
    ignoreAnnotations: true,
    write: false,
    logLevel: 'silent',
  })
  return outputFiles[0]!.text
}

function startThread(workerData: string): Worker {
  const file = ownFile('course/grading/grading-worker')
  // WebAssembly's calls use the thread's own stack, which must outlast the isolate's.
  const resourceLimits = { stackSizeMb: 32, maxOldGenerationSizeMb: 1024 }
  return new Worker(file, { workerData, resourceLimits, execArgv: argumentsForOwnFiles() }).on('error', () => {})
}

export function createThreads(): Threads {
  const all = new Set<Worker>()
  /** Threads are started as they are needed, so a free place may have none yet. */
  const free: (Worker | undefined)[] = Array.from({ length: threadCount }, () => undefined)
  const waiting: ((thread: Worker | undefined) => void)[] = []

  async function ask(name: keyof Jobs, job: unknown, seconds: number): Promise<unknown> {
    const script = await (guestScript ??= bundleGuest())
    const place =
      free.length > 0 ? free.pop() : await new Promise<Worker | undefined>((resolve) => waiting.push(resolve))
    const thread = place ?? startThread(script)
    all.add(thread)
    const timer = setTimeout(() => thread.terminate(), seconds * 1000)
    const reply = await new Promise<{ result?: unknown; reason?: string } | undefined>((resolve) => {
      thread
        .once('message', resolve)
        .once('exit', () => resolve(undefined))
        .postMessage({ name, job })
    })
    clearTimeout(timer)
    thread.removeAllListeners('exit')
    const next = waiting.shift()
    if (next) next(reply && thread)
    else free.push(reply && thread)
    if (!reply) throw new Error('It needed too much time or memory, and was stopped.')
    if (reply.reason !== undefined) throw new Error(reply.reason)
    return reply.result
  }

  async function close(): Promise<void> {
    waiting.length = 0
    await Promise.all([...all].map((thread) => thread.terminate()))
  }

  return { ask: ask as Threads['ask'], close }
}
