import type { Json } from 'sheen'
import { resultOf, type JobReply } from '../../runtime/jobs.js'
import { ownFile } from '../own-files.js'
import { createWorkerProcess } from '../worker-process.js'

/** A job, and where to find the game that it belongs to. */
export type Job = { readonly source: string; readonly options?: Json; readonly name: string; readonly value: Json }

/** Another process for jobs, one at a time. It is kept for the sake of the tables that they build. */
interface JobProcess {
  /** When the signal aborts, a job that is still running is ended. */
  run(job: Job, signal: AbortSignal): Promise<Json>
  close(): void
}

export function createJobProcess(): JobProcess {
  const { ask, close } = createWorkerProcess<Job, JobReply>(ownFile('node/terminal/job-worker'))
  const stopped: JobReply = { reason: 'The process for slow jobs stopped.' }
  return { run: async (job, signal) => resultOf((await ask(job, signal)) ?? stopped), close }
}
