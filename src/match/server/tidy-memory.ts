const smallestCrowd = 500
const millisecondsBetweenLooks = 5000

/**
 * Gives memory back to the system once nine in ten of a crowd have left. V8 collects only when it needs room, so an
 * idle server would otherwise stay at its largest for good. Returns a function that stops watching.
 */
export function tidyAfterCrowds(population: () => number, collect: () => void = collectGarbage): () => void {
  let peak = 0
  const timer = setInterval(() => {
    const now = population()
    peak = Math.max(peak, now)
    if (peak < smallestCrowd || now > peak / 10) return
    peak = now
    collect()
  }, millisecondsBetweenLooks).unref()
  return () => clearInterval(timer)
}

/** This session is inside the process and opens no port. Node can be built without an inspector, and then it is skipped. */
async function collectGarbage(): Promise<void> {
  if (!process.features.inspector) return
  const session = new (await import('node:inspector')).Session()
  session.connect()
  session.post('HeapProfiler.collectGarbage', () => setImmediate(() => session.disconnect()))
}
