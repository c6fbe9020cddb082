// The script that runs beside a student's code, in a context with none of Node's objects. Only text goes in and out.

import './bare-globals.js'
import { observe } from '../observe.js'

const examText: string = Reflect.get(globalThis, 'exam')
const { stringify } = JSON
Reflect.set(globalThis, 'report', stringify(observe(JSON.parse(examText))))
