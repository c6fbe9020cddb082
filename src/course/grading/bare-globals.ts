// The isolate has only JavaScript's own globals. These are the few others that a program may expect of a browser.

/** What a program prints goes nowhere, and its timers never fire: the checks are over first. */
const ignore = (): number => 0

function structuredClone(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(structuredClone)
  if (ArrayBuffer.isView(value)) return (value as Uint8Array).slice()
  if (value instanceof Date) return new Date(value)
  if (value instanceof Set) return new Set([...value].map(structuredClone))
  if (value instanceof Map) return new Map(structuredClone([...value]) as [unknown, unknown][])
  return Object.fromEntries(structuredClone(Object.entries(value)) as [string, unknown][])
}

/** Enough for `new URL('./hero.png', import.meta.url).href`. */
class URL {
  readonly href: string
  constructor(address: string, base = '') {
    this.href = String(base).replace(/[^/]*$/, '') + address
  }
  toString(): string {
    return this.href
  }
}

Object.assign(globalThis, {
  self: globalThis,
  console: new Proxy({}, { get: () => ignore }),
  performance: { now: Date.now },
  queueMicrotask: (task: () => void) => void Promise.resolve().then(task),
  setTimeout: ignore,
  setInterval: ignore,
  clearTimeout: ignore,
  clearInterval: ignore,
  structuredClone,
  URL,
})
