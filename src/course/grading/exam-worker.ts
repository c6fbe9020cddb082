// The script that runs beside a student's code, in a context with none of Node's objects. Only text goes in and out.

import './bare-globals.js'
import { setLoopSeconds } from '../loop-watch.js'
import { observe } from '../observe.js'

const { parse, stringify } = JSON

/** One loop may take half of a lesson's time, which leaves the rest for the other checks. */
function observeExam(exam: string, seconds: number): string {
  setLoopSeconds(seconds / 2)
  return stringify(observe(parse(exam)))
}

Object.defineProperty(globalThis, 'observeExam', { value: observeExam })
