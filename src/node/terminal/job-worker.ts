// The program of the process that runs a game's `jobs`. It loads the game for itself, since functions cannot be sent.

import { runJob, type JobReply } from '../../browser/effects/serve-jobs.js'
import { loadProgram, type Program } from '../load/load-game.js'
import { explain } from '../load/run-file.js'
import type { Job } from './jobs.js'

let program: Promise<Program> | undefined

async function replyTo({ source, options, name, value }: Job): Promise<JobReply> {
  try {
    const { game } = await (program ??= loadProgram(source, options))
    return { result: runJob(game?.jobs, name, value) ?? null }
  } catch (thrown) {
    return { reason: explain(thrown) }
  }
}

process.on('message', async (job: Job) => process.send?.(await replyTo(job)))
process.on('disconnect', () => process.exit())
