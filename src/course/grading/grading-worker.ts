// One thread of a grader. It does one job at a time, and the main thread ends it if it takes too long.

import { parentPort, workerData } from 'node:worker_threads'
import { reasonOf } from '../../core/errors/reason.js'
import { answersOf, judge, type Judging, type TypeReport } from '../checking/judge.js'
import type { Exam } from '../checking/observe.js'
import type { Answers, Verdict } from '../checking/verdict.js'
import type { Source } from '../lesson.js'
import { setLoopLimits } from '../program/loop-watch.js'
import { examineeOf } from './examinee.js'
import { createIsolate, type Isolate } from './isolate.js'

/** What each job is given, and what it gives. */
export type Jobs = {
  answers(job: { readonly exam: Exam; readonly standsAlone: boolean }): Promise<{ answers: Answers; seconds: number }>
  judge(
    job: Omit<Judging, 'student' | 'solution'> & { exam: Exam; solution?: Source; seconds: number },
  ): Promise<Verdict>
  types(job: { readonly source: Source; readonly pieces: readonly string[] }): Promise<TypeReport>
}

const solutionSeconds = 60
/** Values take more room in the isolate than the loop guard reckons, and filling it is slow. */
const loopMegabytes = 40

/** Each call gives the same isolate, wiped. */
function isolates(): () => Promise<Isolate> {
  let isolate: Isolate | undefined
  return async () => (isolate?.reset() ? isolate : (isolate = await createIsolate(workerData)))
}

/** A solution never shares an isolate with a student's code. */
const forStudent = isolates()
const forSolution = isolates()

const jobs: Jobs = {
  async answers({ exam, standsAlone }) {
    setLoopLimits({ seconds: solutionSeconds, megabytes: loopMegabytes })
    await forSolution()
    const began = performance.now()
    const answers = await answersOf(examineeOf(exam, solutionSeconds, forSolution), standsAlone)
    return { answers, seconds: (performance.now() - began) / 1000 }
  },
  judge({ exam, solution, seconds, ...rest }) {
    // One loop may take half of a check's time, so that it is stopped with its line.
    setLoopLimits({ seconds: seconds / 2, megabytes: loopMegabytes })
    return judge({
      ...rest,
      student: examineeOf(exam, seconds, forStudent),
      solution: solution && examineeOf({ ...exam, source: solution }, seconds, forSolution),
    })
  },
  // TypeScript is slow to load, so it is loaded only if it is needed.
  types: async ({ source, pieces }) => (await import('./types-on-disk.js')).reportOn(source, pieces),
}

parentPort!.on('message', async ({ name, job }: { name: keyof Jobs; job: never }) => {
  try {
    parentPort!.postMessage({ result: await jobs[name](job) })
  } catch (thrown) {
    parentPort!.postMessage({ reason: reasonOf(thrown) })
  }
})
