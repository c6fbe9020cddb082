import type { Json } from '../../core/decode/json.js'
import type { Jobs } from '../../core/game.js'
import { replyWith, runJob } from '../../runtime/jobs.js'

/** What a page asks of its worker. */
export type JobRequest = { readonly game: string; readonly name: string; readonly value: Json }

/**
 * Call this in a worker's file to run a game's `jobs` there, and give that worker to `launch` or `play`.
 * A worker for several games passes a function from a game's name to its jobs.
 */
export function serveJobs(jobs: Jobs | ((game: string) => Promise<Jobs | undefined>)): void {
  addEventListener('message', async ({ data: { game, name, value } }: MessageEvent<JobRequest>) => {
    const job = async (): Promise<Json> => runJob(typeof jobs === 'function' ? await jobs(game) : jobs, name, value)
    postMessage(await replyWith(job))
  })
}
