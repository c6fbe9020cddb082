#!/usr/bin/env node
import { runCommandLine } from './dispatch.js'

// A reader such as `head` may stop listening, which is no fault of ours.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})

const code = await runCommandLine(process.argv.slice(2))

// A user's file may have left timers running, so the process is ended, once all that it printed has gone out.
for (const stream of [process.stdout, process.stderr]) await new Promise((resolve) => stream.write('', resolve))
process.exit(code)
