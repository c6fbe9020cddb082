#!/usr/bin/env node
import { isMainThread } from 'node:worker_threads'
import { reasonOf } from '../core/errors/reason.js'
import { connectToTerminal } from '../node/terminal/game-thread.js'
import { runCommandLine } from './dispatch.js'
import { complain } from './output.js'

const args = process.argv.slice(2)

/** The commands that hold a terminal while they run a user's code. This file is then run again, in a second thread. */
const isInteractive = (): boolean => /^(play|repl)$/.test(args[0] ?? '') && process.stdin.isTTY && process.stdout.isTTY

async function runInSecondThread(): Promise<number> {
  const { runInGameThread } = await import('../node/terminal/main-thread.js')
  return runInGameThread(new URL(import.meta.url)).catch((thrown: unknown) => {
    complain(`The program was stopped: ${reasonOf(thrown)}`)
    return 1
  })
}

if (!isMainThread) connectToTerminal()

// A reader such as `head` may stop listening, which is no fault of ours.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})

const code = await (isMainThread && isInteractive() ? runInSecondThread() : runCommandLine(args))

// A user's file may have left timers running, so the process is ended, once all that it printed has gone out.
for (const stream of [process.stdout, process.stderr]) await new Promise((resolve) => stream.write('', resolve))
process.exit(code)
