// How values and runs are shown.

import * as O from 'fp-ts/lib/Option.js'
import { white, type Picture, type Preferences } from 'sheen'
import { countText } from '../core/errors/list-text.js'
import { findFault } from '../render/inspect/find-fault.js'
import { boundsOf } from '../render/inspect/bounds.js'
import { placedShapes } from '../render/inspect/placed.js'
import { isContainer } from '../timeline/contents.js'
import { describeInput } from '../timeline/describe-input.js'
import { pictureFor } from '../timeline/inspect/appearance.js'
import { changesBetween } from '../timeline/inspect/changes.js'
import { summaryOf } from '../timeline/inspect/summary.js'
import { inputsOf, seek, type Run } from '../timeline/run.js'
import { screenSizeOf } from '../timeline/screen-size.js'
import { stepsOf, type Script } from '../timeline/tape.js'
import type { Output, PictureOutput } from './host.js'
import { abridgeText, printValue } from './print.js'

export const textOutput = (text: string): Output => ({ kind: 'text', text })

export const isRun = (value: unknown): value is Run<unknown> =>
  isContainer(value) && ['world', 'position', 'game', 'seed'].every((key) => key in value)

const isPicture = (value: unknown): value is Picture =>
  isContainer(value) && 'kind' in value && O.isNone(findFault(value as Picture))

/** What to print for the value of an expression. */
export function valueOutput(value: unknown): Output {
  if (isRun(value)) return textOutput(`A run of ${value.game.name} at step ${value.position} of ${value.length}.`)
  const bounds = isPicture(value) ? boundsOf(value) : O.none
  if (!isPicture(value) || O.isNone(bounds)) return textOutput(printValue(value))
  // The origin stays in the middle, so that a `translate` can be seen to have done something.
  const { left, right, bottom, top } = bounds.value
  const side = (low: number, high: number): number => Math.max(20, Math.ceil(2.2 * Math.max(-low, high)))
  const size = [side(left, right), side(bottom, top)] as const
  return { kind: 'picture', picture: value, size, background: white, description: describePicture(value) }
}

/** A function, under the name that it was asked for by. `withTypes` adds its signature. */
export function functionOutput(source: string, ownName: string): Output {
  const name = /^[\w$]+$/.test(source.trim()) && source.trim() !== 'it' ? source.trim() : ownName
  return { kind: 'text', text: `function ${ownName}`.trim(), question: { kind: 'signature', text: name } }
}

/** A picture in words: how many shapes it has, and what its text says. */
function describePicture(picture: Picture): string {
  const shapes = placedShapes(picture).map(({ shape }) => shape)
  const texts = shapes.flatMap((shape) => (shape.kind === 'text' ? [shape.text] : []))
  const saying = texts.length > 0 ? `, saying ${summaryOf(texts.join(' '), 200)}` : ''
  return `A picture of ${countText(shapes.length, 'shape')}${saying}.`
}

/** The game's own picture of a run's world, in the viewer's preferences if they are known. */
export function frameOutput<W>(run: Run<W>, preferences?: Preferences): PictureOutput {
  const { game, world } = run
  const picture = preferences ? pictureFor(preferences, run) : game.render(world)
  const description = abridgeText(game.describe?.(world) ?? describePicture(picture))
  return { kind: 'picture', picture, size: screenSizeOf(run), background: game.background, description }
}

/** Where a run is, and its world in brief. */
export function describeRun<W>({ game, world, position, length }: Run<W>): string {
  const outcome = game.outcome?.(world) ?? O.none
  const ending = O.isSome(outcome) ? `: ${outcome.value.won ? 'won' : 'lost'}, score ${outcome.value.score}` : ''
  return `Step ${position} of ${length}${ending}\n${abridgeText(game.describe?.(world) ?? summaryOf(world, 160))}`
}

/** What differs between a run's world and the one at an earlier position. */
export function describeChanges<W>(from: number, run: Run<W>): string {
  if (run.position === 0) return 'This is the first world, so nothing has changed yet.'
  const before = seek(from, run)
  const steps =
    before.position === run.position - 1
      ? `Step ${run.position} (${[...inputsOf(run, before.position, run.position)].map(describeInput).join()})`
      : `Steps ${before.position + 1} to ${run.position}`
  const { changes, isComplete } = changesBetween(before.world, run.world)
  if (changes.length === 0 && isComplete) return `${steps} changed nothing.`
  const lines = changes.map(
    (change) => `  world${change.path}: ${summaryOf(change.before, 40)} → ${summaryOf(change.after, 40)}`,
  )
  return [`${steps} changed:`, ...lines, ...(isComplete ? [] : ['  … and more'])].join('\n')
}

/** The inputs round a run's position, each with the number of its last step. */
export function describeInputs<W>(run: Run<W>): string {
  const shown = 20
  const behind: string[] = []
  let position = 0
  const line = (input: Script[number]): string =>
    `${String((position += stepsOf(input))).padStart(6)}  ${describeInput(input)}`
  for (const input of inputsOf(run, 0, run.position)) if (behind.push(line(input)) > shown) behind.shift()
  const ahead: string[] = []
  for (const input of inputsOf(run, run.position)) if (ahead.push(line(input)) >= shown) break
  return [...behind, ...(ahead.length > 0 ? ['        (you are here)', ...ahead] : [])].join('\n') || 'No inputs yet.'
}
