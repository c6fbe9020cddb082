// A bare context has only JavaScript's own globals. These are the few others that a student's code may expect.

/** The most characters that a program may print while one lesson is checked. None of them goes anywhere. */
const maxPrinted = 1_000_000
let printed = 0

function print(...values: readonly unknown[]): void {
  for (const value of values) printed += typeof value === 'string' ? value.length : 1
  if (printed > maxPrinted)
    throw new Error(`It printed more than ${maxPrinted} characters; remove some console.log calls.`)
}

function structuredClone(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(structuredClone)
  if (value instanceof Set) return new Set([...value].map(structuredClone))
  if (value instanceof Map) return new Map(structuredClone([...value]) as [unknown, unknown][])
  return Object.fromEntries(structuredClone(Object.entries(value)) as [string, unknown][])
}

function exit(): never {
  throw new Error('It tried to exit before the checks had finished; remove process.exit.')
}

Object.assign(globalThis, {
  console: { ...console, log: print, info: print, warn: print, error: print },
  performance: { now: Date.now },
  process: { exit, env: {}, stdout: { write: print }, stderr: { write: print } },
  structuredClone,
})
