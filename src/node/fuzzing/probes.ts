// Puts a counter in each function and branch of a compiled game, to guide the fuzzer and to say what it never reached.

import { parse, type AnyNode, type Node } from 'acorn'
import { fullAncestor } from 'acorn-walk'
import MagicString from 'magic-string'
import { sameValue } from '../../timeline/contents.js'
import type { CodeProbes } from '../../timeline/fuzz/lab.js'
import type { Instrument } from '../load/run-file.js'

/** A function or a branch. `place` is in the user's own files, as `game.ts:12:5`. */
export type Site = {
  readonly kind: 'function' | 'branch'
  /** The function's name, or that of the function that it lies in. */
  readonly name: string
  readonly isNamed: boolean
  readonly place: string
  readonly start: number
  readonly end: number
}

export class Probes implements CodeProbes {
  entered = 0
  source = ''
  readonly sites: Site[] = []
  #marks = new Uint8Array(0)
  #lately: number[] = []
  #latest = -1
  #readVariables: () => Readonly<Record<string, unknown>> = () => ({})
  #variablesAtFirst = new Map<string, unknown>()

  /** Called by the game's code. A mark is 0 if never entered, 1 if entered lately, and 2 if before that. */
  enter(site: number): void {
    this.entered++
    this.#latest = site
    if (this.#marks[site] === 1) return
    this.#marks[site] = 1
    this.#lately.push(site)
  }

  /** Called by the game's code once it has loaded, with a way to read the variables at the top of its files. */
  loaded(readVariables: () => Readonly<Record<string, unknown>>): void {
    this.#readVariables = readVariables
    this.#variablesAtFirst = new Map(Object.entries(readVariables()).map(([name, value]) => [name, copyOf(value)]))
  }

  takeEntered(): readonly number[] {
    const sites = this.#lately
    for (const site of sites) this.#marks[site] = 2
    this.#lately = []
    return sites
  }

  /** Where the game's code was last. */
  get latest(): Site | undefined {
    return this.sites[this.#latest]
  }

  get reached(): readonly Site[] {
    return this.sites.filter((_, index) => this.#marks[index] !== 0)
  }

  /** What was never entered, in the order of the source, leaving out whatever lies inside another such. */
  get unreached(): readonly Site[] {
    let end = 0
    return this.sites
      .filter((_, index) => this.#marks[index] === 0)
      .sort((a, b) => a.start - b.start || b.end - a.end)
      .filter((site) => site.start >= end && (end = site.end))
  }

  /** The variables at the top of the game's files that are no longer as they were when it had loaded. */
  get changedVariables(): readonly string[] {
    const now = this.#readVariables()
    return [...this.#variablesAtFirst].flatMap(([name, was]) => (sameValue(was, copyOf(now[name])) ? [] : [name]))
  }

  /** Adds the counters. Every line stays where it was. */
  readonly instrument: Instrument = (code, placeAt) => {
    const text = new MagicString(code)
    const program = parse(code, { ecmaVersion: 'latest', sourceType: 'module', locations: true })
    const placeOf = ({ loc }: Node): string | undefined => placeAt(loc!.start.line - 1, loc!.start.column)

    // Inner nodes are visited first, so each counter goes round those that are there already.
    fullAncestor(program, (node, _state, ancestors) => {
      for (const part of partsOf(node as AnyNode)) {
        const kind = isFunction(node) ? 'function' : 'branch'
        const place = placeOf(kind === 'function' ? node : part)
        if (place === undefined) continue
        const { start, end } = kind === 'function' ? node : part
        const name = nameIn(ancestors)
        const isNamed = kind === 'function' && name !== nameIn(ancestors.slice(0, -1))
        const enter = `$tool.enter(${this.sites.push({ kind, name, isNamed, place, start, end }) - 1})`
        if (part.type === 'BlockStatement') text.appendLeft(part.start + 1, `${enter};`)
        else if (part.type === 'SwitchCase') text.prependRight(part.consequent[0]!.start, `${enter};`)
        else if (part.type.endsWith('Statement')) text.prependRight(part.start, `{${enter};`).appendLeft(part.end, '}')
        else text.prependRight(part.start, `(${enter},`).appendLeft(part.end, ')')
      }
    })

    const own = program.body.filter((statement) => placeOf(statement) !== undefined)
    const variables = own
      .flatMap((statement) => (statement.type === 'VariableDeclaration' ? statement.declarations : []))
      .flatMap(({ id }) => (id.type === 'Identifier' ? [id.name] : []))
    this.source = own.map(({ start, end }) => code.slice(start, end)).join('\n')
    this.#marks = new Uint8Array(this.sites.length)
    text.append(`\n;$tool.loaded(() => ({ ${variables.join(', ')} }))`)
    return { code: text.toString(), sourceMap: text.generateMap({ hires: 'boundary' }).toString(), tool: this }
  }
}

const isFunction = ({ type }: Node): boolean => type.includes('Function')

/** The parts of a node that may or may not be run. */
function partsOf(node: AnyNode): readonly AnyNode[] {
  switch (node.type) {
    case 'FunctionDeclaration':
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
    case 'ForStatement':
    case 'ForInStatement':
    case 'ForOfStatement':
    case 'WhileStatement':
    case 'DoWhileStatement':
      return [node.body]
    case 'IfStatement':
    case 'ConditionalExpression':
      return node.alternate ? [node.consequent, node.alternate] : [node.consequent]
    case 'LogicalExpression':
      return [node.right]
    case 'SwitchStatement':
      return node.cases.filter(({ consequent }) => consequent.length > 0)
    default:
      return []
  }
}

/** The name of the innermost function that has one. */
function nameIn(ancestors: readonly Node[]): string {
  for (let at = ancestors.length - 1; at > 0; at--) {
    if (!isFunction(ancestors[at]!)) continue
    const { id, key } = Object(ancestors[at - 1])
    const name: unknown = (Object(ancestors[at]).id ?? id ?? key)?.name
    if (typeof name === 'string') return name
  }
  return ''
}

/** A copy of data. A function, or whatever holds one, has none. */
function copyOf(value: unknown): unknown {
  try {
    return structuredClone(value)
  } catch {
    return undefined
  }
}
