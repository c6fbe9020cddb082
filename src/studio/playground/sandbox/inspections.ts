// In the sandbox: the answers to the debugger's questions. They come from the same functions as a page's.

import type { Preferences } from 'sheen'
import { explain, placeOf } from '../../../course/explain.js'
import { start } from '../../../runtime/clocked-runs.js'
import { sceneOf } from '../../../timeline/inspect/appearance.js'
import { originsOfShape, searchForChange, shapeView } from '../../../timeline/inspect/shape-view.js'
import { differencesBetween, worldView } from '../../../timeline/inspect/world-view.js'
import { invariantProblem } from '../../../timeline/invariant.js'
import { hooksOf, sharedPlay } from '../../../timeline/recording-hooks.js'
import { record } from '../../../timeline/recording.js'
import { playScript, seek, type Run } from '../../../timeline/run.js'
import { pixelsOf } from './draw.js'
import type { Inspection, Inspections } from './inspection-protocol.js'
import type { Media } from './media.js'

const branchSide = 400

/** The run that the Branches pane has beside the one in view. */
let hidden: Run<unknown> | undefined

async function compare(
  { inputs, position, isOwnInView }: Extract<Inspection, { kind: 'branches' }>,
  inView: Run<unknown>,
  preferences: Preferences,
  media: Media,
): Promise<Inspections['branches']> {
  if (inputs) hidden = playScript(inputs.script, start(inView.game, inputs.seed)).run
  hidden = seek(position, hidden!)
  const [rival, own] = isOwnInView ? [hidden, inView] : [inView, hidden]
  return {
    ...differencesBetween(rival.world, own.world),
    rival: await pixelsOf(sceneOf(preferences, rival), branchSide, media),
    own: await pixelsOf(sceneOf(preferences, own), branchSide, media),
  }
}

/** The answer to a question about a run. The page checks it against `inspections`. */
export function inspect(question: Inspection, run: Run<unknown>, preferences: Preferences, media: Media): unknown {
  switch (question.kind) {
    case 'world':
      return worldView(run, question.opened)
    case 'invariant':
      return invariantProblem(run, explain)?.slice(0, 1000)
    case 'recording':
      return hooksOf(run.game)[sharedPlay]?.recording(run.world) ?? record(run)
    case 'branches':
      return compare(question, run, preferences, media)
    case 'shape':
      return shapeView(question.pointing, run)
    case 'line':
      return originsOfShape(question.pointing, run).map(placeOf).find(Boolean)
    case 'change':
      return searchForChange(question.pointing, question.from, run, () => performance.now())
  }
}
