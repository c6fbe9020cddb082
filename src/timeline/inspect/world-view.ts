// What the debugger shows of a world, as plain data that can leave a sandbox.

import { countText } from '../../core/errors/list-text.js'
import { describeInput } from '../describe-input.js'
import { inputsOf, seek, type Run } from '../run.js'
import { changesBetween, type Change } from './changes.js'
import { childrenOf, isGrid } from './children.js'
import { summaryOf } from './summary.js'

/** One change in words: where, what it was, and what it is. */
type ChangeLine = { readonly path: string; readonly before: string; readonly after: string }

/** A sentence about how two worlds differ, and the first few differences. */
export type Differences = { readonly sentence: string; readonly changes: readonly ChangeLine[] }

/** A line of the tree. `id` is its keys from the root. A `more` line stands for the rest of the children of `id`. */
export type TreeLine = {
  readonly kind: 'leaf' | 'closed' | 'open' | 'more'
  readonly id: string
  readonly depth: number
  readonly label: string
  readonly summary: string
  readonly isChanged: boolean
}

export type WorldView = Differences & { readonly lines: readonly TreeLine[] }

/** For each opened value, by its `id`, how many children are shown. */
export type Opened = ReadonlyMap<string, number>

export const maxTreeLines = 5000
const maxCounted = 1000

const lineOf = ({ path, before, after }: Change): ChangeLine => ({
  path: path.replace(/^\./, '').slice(0, 500) || 'world',
  before: summaryOf(before, 16),
  after: summaryOf(after, 24),
})

/** The world at a run's position, with what the last step changed. Only what is opened is read, so size is no matter. */
export function worldView<W>(run: Run<W>, opened: Opened): WorldView {
  const [input] = inputsOf(run, run.position - 1, run.position)
  const before = seek(run.position - 1, run).world
  const { changes, isComplete } = changesBetween(before, run.world, maxCounted)
  const count = changes.length === 0 ? 'nothing' : `${isComplete ? '' : 'over '}${countText(changes.length, 'value')}`
  return {
    sentence:
      input === undefined ? 'This is the first world.' : `The last step (${describeInput(input)}) changed ${count}.`,
    changes: changes.slice(0, 5).map(lineOf),
    lines: treeLines(before, run.world, opened),
  }
}

/** How the world on the left of the Branches pane differs from the one on the right. */
export function differencesBetween(left: unknown, right: unknown): Differences {
  const { changes, isComplete } = changesBetween(left, right, 12)
  const ifNone = isComplete ? 'These two worlds are the same.' : 'These worlds are too large to compare in full.'
  return { sentence: changes.length === 0 ? ifNone : 'From the left world to the right:', changes: changes.map(lineOf) }
}

type Node = Pick<TreeLine, 'id' | 'depth' | 'label'> & { readonly value: unknown; readonly before: unknown }

function treeLines(earlierWorld: unknown, world: unknown, opened: Opened): readonly TreeLine[] {
  const lines: TreeLine[] = []
  const pending: (Node | TreeLine)[] = [{ id: '', depth: 0, label: 'world', value: world, before: earlierWorld }]
  for (let next; lines.length < maxTreeLines && (next = pending.pop());) {
    if ('kind' in next) {
      lines.push(next)
      continue
    }
    const { id, depth, label, value, before } = next
    const { count } = childrenOf(value)
    const shown = Math.min(count, opened.get(id) ?? 0)
    const kind = count === 0 ? 'leaf' : shown === 0 ? 'closed' : 'open'
    // An opened value leaves the marking to its children.
    const isChanged = kind !== 'open' && changesBetween(before, value, 1).changes.length > 0
    lines.push({ kind, id, depth, label, summary: summaryOf(value, 48), isChanged })
    if (kind === 'open' && shown < count)
      pending.push({ kind: 'more', id, depth: depth + 1, label: '', summary: `… ${count - shown} more`, isChanged })
    if (kind === 'open') pending.push(...childNodes(next, Math.min(shown, maxTreeLines)).reverse())
  }
  return lines
}

function childNodes({ id, depth, value, before }: Node, count: number): Node[] {
  const [children, oldChildren] = [childrenOf(value), childrenOf(before)]
  return Array.from({ length: count }, (_, index) => {
    const key = children.keyAt(index)
    const name = typeof key === 'string' ? key.slice(0, 200) : summaryOf(key, 20)
    const child = children.get(key)
    const was = before === value ? child : oldChildren.has(key) ? oldChildren.get(key) : undefined
    return {
      id: `${id}/${name}`,
      depth: depth + 1,
      label: isGrid(value) ? `row ${name}` : name,
      value: child,
      before: was,
    }
  })
}
