/** A value, or a promise of one. */
export type Eventually<A> = A | Promise<A>

/** Runs a task once all those before it have finished, whether or not they succeeded. */
type Queue = <A>(task: () => Eventually<A>) => Promise<A>

/** An empty queue. */
export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve()
  return (task) => {
    const result = last.then(task)
    last = result.catch(() => undefined)
    return result
  }
}
