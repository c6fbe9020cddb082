// The program of the process that runs a game's `jobs`. It loads the game for itself, since functions cannot be sent.

import type { Json } from 'sheen'
import { replyWith, runJob } from '../../runtime/jobs.js'
import { loadProgram, type Program } from '../load/load-game.js'
import { explain } from '../load/run-file.js'
import type { Job } from './jobs.js'

let program: Promise<Program> | undefined

async function run({ source, options, name, value }: Job): Promise<Json> {
  program ??= loadProgram(source, { options })
  return runJob((await program).game?.jobs, name, value)
}

process.on('message', async (job: Job) => process.send?.(await replyWith(() => run(job), explain)))
process.on('disconnect', () => process.exit())
