// A game's slow jobs. Each host runs them where it can: a worker, another process, or in place.

import { jsonFault } from '../core/decode/json-fault.js'
import type { Json } from '../core/decode/json.js'
import { reasonOf } from '../core/errors/reason.js'
import type { Jobs } from '../core/game.js'
import type { Eventually } from './queue.js'

/** Runs one job by name, or throws a sentence if there is none. */
export function runJob(jobs: Jobs | undefined, name: string, value: Json): Json {
  const job = jobs && Object.hasOwn(jobs, name) ? jobs[name] : undefined
  if (!job) throw new Error(`The game has no job called "${name}"; add it to the game's jobs.`)
  const result = job(value) ?? null
  try {
    // Going through JSON gives every host the same result, whether or not it has crossed between threads.
    return JSON.parse(JSON.stringify(result))
  } catch (thrown) {
    throw new Error(`The job "${name}" cannot answer, as ${jsonFault('result', result) ?? reasonOf(thrown)}.`)
  }
}

/** What came of a job, as data that can pass between threads. */
export type JobReply = { readonly result: Json } | { readonly reason: string }

/** Does a job on the far side, and packs up its result or what it threw. */
export async function replyWith(job: () => Eventually<Json>, explain = reasonOf): Promise<JobReply> {
  try {
    return { result: await job() }
  } catch (thrown) {
    return { reason: explain(thrown) }
  }
}

/** Unpacks a reply on the near side. It throws if the job did. */
export function resultOf(reply: JobReply): Json {
  if ('reason' in reply) throw new Error(reply.reason)
  return reply.result
}
