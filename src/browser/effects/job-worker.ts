import type { Jobs } from '../../core/game.js'
import type { Json } from '../../core/decode/json.js'
import type { Live } from '../../runtime/live.js'
import { runJob, type JobReply, type JobRequest } from './serve-jobs.js'

/** Runs a game's jobs one at a time, so that their answers come in the order they were asked for. */
export interface JobQueue {
  run(name: string, value: Json): Promise<Json>
}

/** A worker that has nothing to do is kept for the next run, with whatever tables it has built. */
const idleWorkers = new WeakMap<() => Worker, Worker>()

/** A queue for one run. A worker that is still busy when the run ends is ended with it. */
export function createJobQueue<W>(
  live: Live<W>,
  startWorker: (() => Worker) | undefined,
  signal: AbortSignal,
): JobQueue {
  let last: Promise<unknown> = Promise.resolve()
  return {
    run(name, value) {
      const request: JobRequest = { game: live.game.name, name, value }
      const result = last.then(async () => {
        signal.throwIfAborted()
        // A worker can fail to start, as when the page is sandboxed. A pause is then better than no answer.
        const reply = startWorker && (await runInWorker(request, startWorker, signal).catch(console.warn))
        if (!reply) return runHere(request, live.game.jobs)
        if ('reason' in reply) throw new Error(reply.reason)
        return reply.result
      })
      last = result.catch(() => undefined)
      return result
    },
  }
}

async function runHere({ name, value }: JobRequest, jobs: Jobs | undefined): Promise<Json> {
  // Waiting a moment lets the page draw "thinking" before the job blocks it.
  await new Promise((resolve) => setTimeout(resolve, 20))
  return runJob(jobs, name, value)
}

async function runInWorker(request: JobRequest, startWorker: () => Worker, signal: AbortSignal): Promise<JobReply> {
  const worker = idleWorkers.get(startWorker) ?? startWorker()
  idleWorkers.delete(startWorker)
  const end = (): void => worker.terminate()
  signal.addEventListener('abort', end)
  const reply = await new Promise<JobReply>((resolve, reject) => {
    worker.onmessage = (event: MessageEvent<JobReply>) => resolve(event.data)
    worker.onerror = () => {
      end()
      reject(new Error('The worker could not start, so slow jobs run on the page’s own thread.'))
    }
    worker.postMessage(request)
  }).finally(() => signal.removeEventListener('abort', end))
  if (idleWorkers.has(startWorker)) end()
  else idleWorkers.set(startWorker, worker)
  return reply
}
