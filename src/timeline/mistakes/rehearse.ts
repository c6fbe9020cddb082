// Finds the line of a mistake by calling the function at fault once more, with arguments that report how they are used.

import { isContainer } from '../contents.js'
import { rewind, stepTo, takeSnapshot } from './snapshot.js'

/** One use of an argument, or of a part of it. `convert` is its use as a number or as text. */
export type Use = {
  readonly kind: 'read' | 'missing' | 'write' | 'convert' | 'spread'
  /** The path of the object that was used, such as `world.ball`. */
  readonly path: string
  readonly object: object
  readonly key: string
}

type PlacedUse = Use & { readonly place: Error }

/** Wraps an argument, so that its uses are seen. A number is wrapped too, so it no longer equals itself. */
export type Spy = <A>(name: string, value: A) => A

/** The most of a world that is ever copied, in slots. */
export const mostCopied = 1_500_000
const mostUses = 2_000_000
const mostFound = 1000

const hasInnerState = (object: object): boolean =>
  ArrayBuffer.isView(object) || [Map, Set, Date, Number, String, Boolean].some((kind) => object instanceof kind)
const changingMethods = /^(set.*|add|delete|clear|fill|sort|reverse|copyWithin)$/

/**
 * Calls `act`, and gives the wanted uses that it made, up to `most`. It is ended at its first write, and the world is
 * left as it was found.
 */
export function rehearse(
  world: unknown,
  act: (spy: Spy) => unknown,
  isWanted: (use: Use) => boolean,
  most = mostFound,
): readonly PlacedUse[] {
  const found: PlacedUse[] = []
  const spies = new Map<object, object>()
  let uses = 0
  let isOver = false

  function note(use: Use): true {
    if (isOver) return true
    if (found.length < most && isWanted(use)) found.push({ ...use, place: new Error() })
    if (found.length >= most || use.kind === 'write' || ++uses > mostUses) throw new Error('The rehearsal is over.')
    return true
  }

  function spyOn(path: string, object: object): object {
    const using = (kind: Use['kind'], key: string | symbol): true => note({ kind, path, object, key: String(key) })
    const within = (step: string, child: unknown): unknown => (isContainer(child) ? spyOn(path + step, child) : child)
    // A proxy may not stand in for the children of a frozen object.
    const target = !Object.isFrozen(object) ? object : Array.isArray(object) ? [...object] : { ...object }
    const spy = (): object =>
      new Proxy(target, {
        set: (_, key) => using('write', key),
        deleteProperty: (_, key) => using('write', key),
        ownKeys: () => using('spread', '') && Reflect.ownKeys(target),
        get(_, key) {
          if (key === Symbol.toPrimitive) using('convert', '')
          if (typeof key === 'string') using(key in object ? 'read' : 'missing', key)
          const child: unknown = Reflect.get(object, key)
          if (typeof child !== 'function' || !hasInnerState(object)) return within(stepTo(String(key)), child)
          return (...args: unknown[]) => {
            if (changingMethods.test(String(key))) using('write', key)
            const result: unknown = child.apply(object, args)
            return key === 'get' ? within('.get(…)', result) : result
          }
        },
      })
    if (!spies.has(object)) spies.set(object, spy())
    return spies.get(object)!
  }

  const snapshot = takeSnapshot(world, mostCopied)
  try {
    const result = act((name, value) =>
      value === undefined || value === null ? value : (spyOn(name, Object(value)) as never),
    )
    if (result instanceof Promise) result.catch(() => {})
  } catch {
    // Whether the rehearsal was ended or the function failed again, the uses so far are the answer.
  }
  isOver = true
  rewind(snapshot)
  return found
}

/** What a call gives, or nothing if it throws. The world is left as it was found. */
export function rehearsedResult(world: unknown, call: () => unknown): unknown {
  let result: unknown
  rehearse(
    world,
    () => (result = call()),
    () => false,
  )
  return result
}

/** The first wanted use that a function makes of its arguments. */
export const firstUse = (
  world: unknown,
  act: (spy: Spy) => unknown,
  isWanted: (use: Use) => boolean = () => true,
): PlacedUse | undefined => rehearse(world, act, isWanted, 1)[0]

/** The first line at which a function uses any of its arguments. */
export const firstLineOf = (world: unknown, act: (spy: Spy) => unknown): Error | undefined =>
  firstUse(world, act)?.place
