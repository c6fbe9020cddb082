import { fork, type ChildProcess } from 'node:child_process'
import { extname } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { JobReply } from '../../browser/effects/serve-jobs.js'
import type { Json } from '../../core/decode/json.js'

/** A job, and where to find the game that it belongs to. */
export type Job = { readonly source: string; readonly options?: Json; readonly name: string; readonly value: Json }

/** Runs jobs one at a time in another process, which is kept for the sake of the tables that they build. */
export interface JobRunner {
  /** When the signal aborts, a job that is still running is ended. */
  run(job: Job, signal: AbortSignal): Promise<Json>
  close(): void
}

export function createJobRunner(): JobRunner {
  const program = new URL(`./job-worker${extname(fileURLToPath(import.meta.url))}`, import.meta.url)
  let child: ChildProcess | undefined
  let last: Promise<unknown> = Promise.resolve()

  function close(): void {
    child?.kill('SIGKILL')
    child = undefined
  }

  async function runNow(job: Job, signal: AbortSignal): Promise<Json> {
    signal.throwIfAborted()
    if (!child?.connected) child = fork(program, { stdio: 'ignore' }).on('error', () => {})
    const worker = child
    signal.addEventListener('abort', close)
    const reply = await new Promise<JobReply>((resolve) => {
      worker.once('message', resolve).once('exit', () => resolve({ reason: 'The process for slow jobs stopped.' }))
      worker.send(job)
    })
    worker.removeAllListeners('exit')
    signal.removeEventListener('abort', close)
    if ('reason' in reply) throw new Error(reply.reason)
    return reply.result
  }

  return {
    close,
    run(job, signal) {
      const result = last.then(() => runNow(job, signal))
      last = result.catch(() => undefined)
      return result
    },
  }
}
