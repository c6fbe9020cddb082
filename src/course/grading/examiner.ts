// Runs exams in a process of their own, which reports what it saw. The judging is done here, out of its reach.

import { spawn } from 'node:child_process'
import { extname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import * as E from 'fp-ts/lib/Either.js'
import type { Exam } from '../observe.js'
import { observedCodec, type Observed } from '../verdict.js'

/** What one submission may use. */
export type Limits = { readonly secondsPerLesson: number; readonly megabytes: number; readonly reportBytes: number }

export const standardLimits: Limits = { secondsPerLesson: 5, megabytes: 256, reportBytes: 2_000_000 }

/** The whole of the child process. It answers each exam with one line. */
const childProgram = `
const { createContext, runInContext } = require('node:vm'), { readFileSync } = require('node:fs')
const { runtime, exams, seconds, memoryWatch } = JSON.parse(readFileSync(0, 'utf8'))
const context = createContext(Object.create(null), { microtaskMode: 'afterEvaluate' })
runInContext(runtime, context)
new (require('node:worker_threads').Worker)(memoryWatch, { eval: true })
process.on('unhandledRejection', () => {})
const say = (line) => new Promise((done) => process.stdout.write(line + '\\n', done))
;(async () => {
  await say('ready')
  for (const exam of exams) {
    let report
    try { report = runInContext('observeExam(' + JSON.stringify(exam) + ',' + seconds + ')', context) } catch {}
    await say(typeof report === 'string' ? report : '')
  }
  process.exit()
})()`

/** Typed arrays lie outside the heap and its limit, so another thread watches the size of the whole process. */
const memoryWatchFor = ({ megabytes }: Limits): string => `setInterval(() => {
  if (process.memoryUsage.rss() > ${2 * megabytes}e6) require('node:fs').writeSync(2, 'out of memory')
}, 50)`

let runtime: Promise<string> | undefined

async function bundleRuntime(): Promise<string> {
  // The file is TypeScript in a checkout and JavaScript once built, just as this one is.
  const entry = fileURLToPath(new URL(`./exam-worker${extname(import.meta.url)}`, import.meta.url))
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    ignoreAnnotations: true,
    // magic-string makes a decoder as it loads, for source maps alone, and a bare context has none.
    define: { TextDecoder: 'Object' },
    write: false,
    logLevel: 'silent',
  })
  return outputFiles[0]!.text
}

/** What was seen in each exam. One that has to be stopped gets the reason, and the rest go on in a new process. */
export async function examine(exams: readonly Exam[], limits: Limits): Promise<Observed[]> {
  const script = await (runtime ??= bundleRuntime())
  const seen: Observed[] = []
  while (seen.length < exams.length) seen.push(...(await inOneProcess(script, exams.slice(seen.length), limits)))
  return seen
}

function readReport(line: string): Observed {
  const report = E.toUnion(E.tryCatch((): unknown => JSON.parse(line), String))
  return observedCodec.is(report) ? report : { problem: 'It interfered with the checks, so they gave no result.' }
}

function inOneProcess(script: string, exams: readonly Exam[], limits: Limits): Promise<readonly Observed[]> {
  const child = spawn(
    process.execPath,
    [`--max-old-space-size=${limits.megabytes}`, '--disallow-code-generation-from-strings', '-e', childProgram],
    { env: { SystemRoot: process.env.SystemRoot } },
  )
  const seen: Observed[] = []
  let pending = ''
  let isReady = false
  let reason: string | undefined
  const stop = (why: string): void => {
    reason ??= why
    child.kill('SIGKILL')
  }
  const tooSlow = `It ran for ${limits.secondsPerLesson} seconds without finishing; look for a loop that never ends.`
  let timer = setTimeout(stop, 60_000, 'The checks could not be started; try again.')

  child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
    const lines = (pending + chunk).split('\n')
    pending = lines.pop()!
    for (const line of reason ? [] : lines) {
      if (isReady) seen.push(readReport(line))
      isReady = true
      clearTimeout(timer)
      timer = setTimeout(stop, limits.secondsPerLesson * 1000, tooSlow)
    }
    if (pending.length > limits.reportBytes) stop(`Its results were over the limit of ${limits.reportBytes / 1e6} MB.`)
  })
  child.stderr.on('data', (chunk: Buffer) => {
    if (/out of memory|invalid (table )?size/i.test(String(chunk)))
      stop(`It used more than ${limits.megabytes} MB of memory.`)
  })
  child.stdin
    .on('error', () => {})
    .end(
      JSON.stringify({
        runtime: script,
        seconds: limits.secondsPerLesson,
        memoryWatch: memoryWatchFor(limits),
        exams: exams.map((exam) => JSON.stringify(exam)),
      }),
    )

  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', () => {
      clearTimeout(timer)
      const stopped = { problem: reason ?? 'It exited before the checks had finished.' }
      resolve([...seen, stopped].slice(0, exams.length))
    })
  })
}
