/** Deeper data would overflow the stack in `JSON.stringify`. */
export const maxDepth = 200

/** No recording has room for more. A small value can come to this many by holding the same parts over and over. */
const maxParts = 60_000_000

/** A list or an object that is being looked through, and how many of its children have been reached. */
type Level = { readonly container: object; readonly keys: readonly string[] | undefined; reached: number }

/**
 * Why a value would not come back from JSON as it went in, if it would not: where the fault is, what it is, and what
 * to do, as in `value.scores[2] is NaN; use a finite number, or null`. `name` is what to call the whole value.
 */
export function jsonFault(name: string, value: unknown): string | undefined {
  const levels: Level[] = []
  let part = value
  for (let count = 0; count < maxParts; count++) {
    const fault = ownFault(part) ?? faultOfNesting(part, levels)
    if (fault) return `${name}${pathOf(levels)} ${fault}`
    if (typeof part === 'object' && part !== null) levels.push(levelOf(part))
    while (levels.length > 0 && isFinished(levels.at(-1)!)) levels.pop()
    const level = levels.at(-1)
    if (!level) return undefined
    part = Reflect.get(level.container, keyAt(level.reached++, level))
  }
  return `${name} has over ${maxParts} parts; send less`
}

function levelOf(container: object): Level {
  // A field that is undefined reads the same once it has been left out.
  const isSet = (key: string): boolean => Reflect.get(container, key) !== undefined
  return { container, keys: Array.isArray(container) ? undefined : Object.keys(container).filter(isSet), reached: 0 }
}

const isFinished = ({ container, keys, reached }: Level): boolean =>
  reached === (keys ?? (container as unknown[])).length

const keyAt = (index: number, { keys }: Level): string | number => keys?.[index] ?? index

function pathOf(levels: readonly Level[]): string {
  const steps = levels
    .map((level) => keyAt(level.reached - 1, level))
    .map((key) => (typeof key === 'string' && /^[a-z_$][\w$]*$/i.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`))
  const path = steps.join('')
  return path.length > 80 ? `${path.slice(0, 40)}…${path.slice(-20)}` : path
}

function faultOfNesting(part: unknown, levels: readonly Level[]): string | undefined {
  if (levels.length > maxDepth) return `is nested over ${maxDepth} deep; make it flatter`
  const isCycle = typeof part === 'object' && levels.some(({ container }) => container === part)
  return isCycle ? 'leads back to something that holds it; break the cycle' : undefined
}

function ownFault(part: unknown): string | undefined {
  switch (typeof part) {
    case 'string':
    case 'boolean':
      return undefined
    case 'number':
      return Number.isFinite(part) ? undefined : `is ${part}; use a finite number`
    case 'undefined':
      return 'is undefined; use null'
    case 'bigint':
      return 'is a bigint; use a number or text'
    case 'function':
    case 'symbol':
      return `is a ${typeof part}; use a name for it`
    case 'object':
      return part === null || Array.isArray(part) || hasOnlyFields(part)
        ? undefined
        : `is of the class ${classOf(part)}; use plain objects, lists, numbers and text`
  }
}

const classOf = (object: object): string => object.constructor?.name || 'Object'

/** Whether an object inherits nothing that JSON would lose, such as the methods of a `Map`. */
function hasOnlyFields(object: object): boolean {
  let parent: object | null = Object.getPrototypeOf(object)
  // The last parent is `Object.prototype`, of this realm or another.
  while (parent !== null && Object.getPrototypeOf(parent) !== null) {
    if (Reflect.ownKeys(parent).some((key) => key !== 'constructor')) return false
    parent = Object.getPrototypeOf(parent)
  }
  return true
}
