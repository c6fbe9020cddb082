// The script that runs beside a student's code, in a context with none of Node's objects. Only text goes in and out.

import './bare-globals.js'
import { observe } from '../observe.js'

const { parse, stringify } = JSON
Object.defineProperty(globalThis, 'observeExam', { value: (exam: string): string => stringify(observe(parse(exam))) })
