import type { Jobs } from '../../core/game.js'
import type { Json } from '../../core/decode/json.js'
import { reasonOf } from '../../core/errors/reason.js'

/** What a page asks of its worker. */
export type JobRequest = { readonly game: string; readonly name: string; readonly value: Json }

/** What the worker answers. */
export type JobReply = { readonly result: Json } | { readonly reason: string }

/** Runs one job by name, or throws a sentence if there is none. */
export function runJob(jobs: Jobs | undefined, name: string, value: Json): Json {
  const job = jobs && Object.hasOwn(jobs, name) ? jobs[name] : undefined
  if (!job) throw new Error(`The game has no job called "${name}"; add it to the game's jobs.`)
  return job(value)
}

/**
 * Call this in a worker's file to run a game's `jobs` there, and give that worker to `launch` or `play`.
 * A worker for several games passes a function from a game's name to its jobs.
 */
export function serveJobs(jobs: Jobs | ((game: string) => Promise<Jobs | undefined>)): void {
  addEventListener('message', async ({ data: { game, name, value } }: MessageEvent<JobRequest>) => {
    try {
      postMessage({
        result: runJob(typeof jobs === 'function' ? await jobs(game) : jobs, name, value),
      } satisfies JobReply)
    } catch (thrown) {
      postMessage({ reason: reasonOf(thrown) } satisfies JobReply)
    }
  })
}
