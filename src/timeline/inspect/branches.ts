import { hasSameInputs, seek, type Run } from '../run.js'
import { presentOf, type TimeTravel } from '../time-travel.js'

/** Two different runs to look at side by side. One is always the branch being played, and one is always in view. */
export type Comparison<W> = {
  /** `other` is the branch that was left. `neither` is a third run, such as an opened recording. */
  readonly inView: 'own' | 'other' | 'neither'
  readonly own: Run<W>
  /** The third run if one is in view, and otherwise the branch that was left. */
  readonly rival: Run<W>
}

/** What to compare, once there is a branch: both runs at their ends, or, while scrubbing, at the same step. */
export function compareBranches<W>(time: TimeTravel<W>): Comparison<W> | undefined {
  const { run } = time
  const other = time.branch?.other
  if (!other) return undefined
  const own = presentOf(time)
  const inStep = (hidden: Run<W>): Run<W> => seek(run.position === run.length ? hidden.length : run.position, hidden)
  return hasSameInputs(run, own)
    ? { inView: 'own', own: run, rival: inStep(other) }
    : { inView: hasSameInputs(run, other) ? 'other' : 'neither', own: inStep(own), rival: run }
}
