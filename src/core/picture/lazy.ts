import type { Picture } from './picture.js'

/** A tree of remembered calls, with one level for each argument. */
type Memory = { picture?: Picture; byValue?: Map<unknown, Memory>; byIdentity?: WeakMap<object, Memory> }

/** One lazy function remembers at least this many of its latest different calls, and at most twice as many. */
const callsPerGeneration = 20_000

const isObject = (value: unknown): value is object =>
  (typeof value === 'object' && value !== null) || typeof value === 'function'

function find(root: Memory, args: readonly unknown[]): Picture | undefined {
  let memory: Memory | undefined = root
  for (const arg of args) memory = isObject(arg) ? memory?.byIdentity?.get(arg) : memory?.byValue?.get(arg)
  return memory?.picture
}

function remember(root: Memory, args: readonly unknown[], picture: Picture): void {
  let memory = root
  for (const arg of args) {
    // Objects are held weakly: once the game has let go of one, its pictures can never be asked for again.
    const branches = isObject(arg) ? (memory.byIdentity ??= new WeakMap()) : (memory.byValue ??= new Map())
    if (!branches.has(arg as object)) branches.set(arg as object, {})
    memory = branches.get(arg as object)
  }
  memory.picture = picture
}

/**
 * Makes a drawing function remember its pictures. Called again with the same arguments (by `===`), it returns the very
 * same picture, which costs nothing to build and which the renderer knows it has drawn already.
 * Make it once, outside `render`, and let it use nothing that changes except its arguments.
 * @example const drawStar = lazy((size: number) => circleSolid(size))
 */
export function lazy<Args extends readonly unknown[]>(draw: (...args: Args) => Picture): (...args: Args) => Picture {
  let recent: Memory = {}
  let older: Memory = {}
  let calls = 0
  return (...args) => {
    const known = find(recent, args)
    if (known) return known
    const picture = find(older, args) ?? draw(...args)
    if (++calls > callsPerGeneration) {
      older = recent
      recent = {}
      calls = 1
    }
    remember(recent, args, picture)
    return picture
  }
}
