// The script that runs beside a student's code, inside the isolate. Only text goes in and out.

import './bare-globals.js'
import { pretendToHavePage } from '../checking/no-page.js'
import { createObserver } from '../checking/observe.js'
import type { Source } from '../lesson.js'
import { linkProgram, type Runnable } from '../program/link.js'
import { offerLoopWatch } from '../program/loop-watch.js'

/** A program that the host has compiled. Each script's function has been handed to `define`, under its number. */
export type Compiled = Source & {
  readonly scripts: { readonly [path: string]: Omit<Runnable, 'run'> & { readonly number: number } }
  readonly maps: { readonly [path: string]: unknown }
}

const { parse, stringify } = JSON
const functions: Runnable['run'][] = []
let begun: string | undefined

const observer = createObserver((source, extraModules) => {
  const { scripts, maps } = source as Compiled
  return linkProgram(source, {
    extraModules,
    runnableAt: (path) => ({ ...scripts[path]!, run: functions[scripts[path]!.number]! }),
    mapAt: (path) => maps[path],
  })
})

const guest = {
  define: (run: Runnable['run']) => void functions.push(run),
  begin: (exam: string) => void observer.begin(parse(exam)).then((result) => (begun = stringify(result))),
  begun: () => begun,
  look: (place: string) => stringify(observer.look(parse(place))),
}

offerLoopWatch({})
pretendToHavePage()
Object.defineProperty(globalThis, '$guest', { value: Object.freeze(guest) })
