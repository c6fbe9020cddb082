// Notices calls of the clock and of `Math.random`, by standing in for them for a while.

/** Reports each such call as an error that names it, whose stack shows the caller. Returns a function that ends this. */
export function watchImpureCalls(report: (call: Error) => void): () => void {
  const undoings: (() => void)[] = []
  let isLogging = false

  function replace(owner: object, name: string, handler: ProxyHandler<() => unknown>): void {
    const own = Object.getOwnPropertyDescriptor(owner, name)
    const value = new Proxy(Reflect.get(owner, name), handler)
    if (Reflect.defineProperty(owner, name, { value, configurable: true, writable: true }))
      undoings.push(() => (own ? Reflect.defineProperty(owner, name, own) : Reflect.deleteProperty(owner, name)))
  }

  const note = (name: string): void => void (isLogging || report(new Error(name)))
  const noting = (name: string): ProxyHandler<() => unknown> => ({
    apply: (real, self, args) => (note(name), Reflect.apply(real, self, args)),
  })

  replace(Math, 'random', noting('Math.random()'))
  replace(Date, 'now', noting('Date.now()'))
  replace(performance, 'now', noting('performance.now()'))
  replace(globalThis, 'Date', {
    ...noting('Date()'),
    construct: (real, args, kind) => (args.length === 0 && note('new Date()'), Reflect.construct(real, args, kind)),
  })
  // A console may read the clock to stamp its lines, which is no fault of the game that logs.
  for (const name of ['log', 'info', 'warn', 'error', 'debug'])
    replace(console, name, {
      apply(real, self, args) {
        isLogging = true
        try {
          return Reflect.apply(real, self, args)
        } finally {
          isLogging = false
        }
      },
    })
  return () => undoings.reverse().forEach((undo) => undo())
}
