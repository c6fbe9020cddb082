import { fork, type ChildProcess } from 'node:child_process'
import { extname } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Json } from 'sheen'
import { resultOf, type JobReply } from '../../runtime/jobs.js'

/** A job, and where to find the game that it belongs to. */
export type Job = { readonly source: string; readonly options?: Json; readonly name: string; readonly value: Json }

/** Another process for jobs, one at a time. It is kept for the sake of the tables that they build. */
export interface JobProcess {
  /** When the signal aborts, a job that is still running is ended. */
  run(job: Job, signal: AbortSignal): Promise<Json>
  close(): void
}

export function createJobProcess(): JobProcess {
  const program = new URL(`./job-worker${extname(fileURLToPath(import.meta.url))}`, import.meta.url)
  let child: ChildProcess | undefined

  function close(): void {
    child?.kill('SIGKILL')
    child = undefined
  }

  async function run(job: Job, signal: AbortSignal): Promise<Json> {
    if (!child?.connected) child = fork(program, { stdio: 'ignore' }).on('error', () => {})
    const worker = child
    signal.addEventListener('abort', close)
    const reply = await new Promise<JobReply>((resolve) => {
      worker.once('message', resolve).once('exit', () => resolve({ reason: 'The process for slow jobs stopped.' }))
      worker.send(job)
    })
    worker.removeAllListeners('exit')
    signal.removeEventListener('abort', close)
    return resultOf(reply)
  }

  return { run, close }
}
