import type { Json } from '../../core/decode/json.js'
import type { Game } from '../../core/game.js'
import { resultOf, runJob, type JobReply } from '../../runtime/jobs.js'
import type { JobRequest } from './serve-jobs.js'

/** A worker that has nothing to do is kept for the next run, with whatever tables it has built. */
const idleWorkers = new WeakMap<() => Worker, Worker>()

/** Runs a job in a worker, if there is one. A worker that is still busy when the signal aborts is ended. */
export async function runJobOnPage<W>(
  game: Game<W>,
  name: string,
  value: Json,
  startWorker: (() => Worker) | undefined,
  signal: AbortSignal,
): Promise<Json> {
  const request: JobRequest = { game: game.name, name, value }
  // A worker can fail to start, as when the page is sandboxed. A pause is then better than no answer.
  const reply = startWorker && (await runInWorker(request, startWorker, signal).catch(console.warn))
  if (reply) return resultOf(reply)
  // Waiting a moment lets the page draw "thinking" before the job blocks it.
  await new Promise((resolve) => setTimeout(resolve, 20))
  return runJob(game.jobs, name, value)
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
