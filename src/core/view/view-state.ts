import * as O from 'fp-ts/lib/Option.js'
import type { GameEvent } from '../event.js'
import { pointAdd, pointSub, type Point, type Vector } from '../geometry/point.js'
import { commandFor, defaultCommandConfig, type CommandConfig, type ViewCommand } from './view-commands.js'
import { invertViewPort, viewPortInit, type ViewPort } from './viewport.js'

/** A viewport that the player can pan, zoom and turn, with the drag in progress. */
export type ViewState = {
  readonly viewPort: ViewPort
  readonly commands: CommandConfig
  /** What one step of zooming out multiplies the scale by. */
  readonly scaleStep: number
  /** Degrees for each pixel dragged. */
  readonly rotateFactor: number
  /** Change of scale for each pixel dragged. */
  readonly scaleFactor: number
  /** Where the pointer last was in each kind of drag. At most one is `some`. */
  readonly translateMark: O.Option<Point>
  readonly rotateMark: O.Option<Point>
  readonly scaleMark: O.Option<Point>
}

const bumpPixels = 20
const bumpDegrees = 5
const smallestDraggedScale = 0.01

/** A view state with controls of your own. */
export const viewStateInitWithConfig = (commands: CommandConfig): ViewState => ({
  viewPort: viewPortInit,
  commands,
  scaleStep: 0.85,
  rotateFactor: 0.6,
  scaleFactor: 0.01,
  translateMark: O.none,
  rotateMark: O.none,
  scaleMark: O.none,
})

/** The view state with the usual controls, and nothing moved yet. */
export const viewStateInit: ViewState = /* @__PURE__ */ viewStateInitWithConfig(defaultCommandConfig)

/**
 * The view state after an event.
 * @example updateViewStateWithEvent({ kind: 'wheel', by: -1, at: [0, 0] }, viewStateInit).viewPort.scale // => 0.85
 */
export function updateViewStateWithEvent(event: GameEvent, view: ViewState): ViewState {
  const next = updateViewStateWithEventMaybe(event, view)
  return O.isSome(next) ? next.value : view
}

/** The view state after an event, or `none` if the event means nothing to it and the game may have it. */
export function updateViewStateWithEventMaybe(event: GameEvent, view: ViewState): O.Option<ViewState> {
  if (event.kind === 'resize' || event.kind === 'message') return O.none
  // Only the first finger steers: two would fight over one mark.
  if ('pointer' in event && event.pointer > 1) return O.none
  if (event.kind === 'motion') return dragTo(event.at, view)
  if (event.kind !== 'wheel' && event.state === 'up') {
    return isDragging(view) ? O.some({ ...view, translateMark: O.none, rotateMark: O.none, scaleMark: O.none }) : O.none
  }
  const command = commandFor(event, view.commands)
  if (command === undefined) return O.none
  if (command !== 'CTranslate' && command !== 'CRotate' && command !== 'CScale') {
    return O.some({ ...view, viewPort: bump(command, event.kind === 'wheel' ? Math.abs(event.by) : 1, view) })
  }
  const mark = ({ CTranslate: 'translateMark', CRotate: 'rotateMark', CScale: 'scaleMark' } as const)[command]
  return isDragging(view) && O.isNone(view[mark]) ? O.none : O.some({ ...view, [mark]: O.some(event.at) })
}

const isDragging = (view: ViewState): boolean => [view.translateMark, view.rotateMark, view.scaleMark].some(O.isSome)

/** The viewport with its picture moved by some pixels of the screen. */
const pan = (pixels: Vector, viewPort: ViewPort): ViewPort => ({
  ...viewPort,
  translate: pointAdd(viewPort.translate, invertViewPort({ ...viewPort, translate: [0, 0] }, pixels)),
})

function dragTo(at: Point, view: ViewState): O.Option<ViewState> {
  const { viewPort, translateMark, rotateMark, scaleMark } = view
  if (O.isSome(translateMark)) {
    return O.some({ ...view, translateMark: O.some(at), viewPort: pan(pointSub(at, translateMark.value), viewPort) })
  }
  if (O.isSome(rotateMark)) {
    const rotate = viewPort.rotate - view.rotateFactor * (at[0] - rotateMark.value[0])
    return O.some({ ...view, rotateMark: O.some(at), viewPort: { ...viewPort, rotate } })
  }
  if (O.isSome(scaleMark)) {
    const scale = Math.max(smallestDraggedScale, viewPort.scale * (1 - view.scaleFactor * (at[1] - scaleMark.value[1])))
    return O.some({ ...view, scaleMark: O.some(at), viewPort: { ...viewPort, scale } })
  }
  return O.none
}

function bump(
  command: Exclude<ViewCommand, 'CTranslate' | 'CRotate' | 'CScale'>,
  notches: number,
  view: ViewState,
): ViewPort {
  const { viewPort } = view
  // A touchpad reports small parts of a notch, which take as small a part of a step.
  const zoomOut = notches >= 1 ? view.scaleStep : 1 - (1 - view.scaleStep) * notches
  switch (command) {
    case 'CRestore':
      return viewPortInit
    case 'CBumpZoomIn':
      return { ...viewPort, scale: viewPort.scale / zoomOut }
    case 'CBumpZoomOut':
      return { ...viewPort, scale: viewPort.scale * zoomOut }
    case 'CBumpLeft':
      return pan([-bumpPixels, 0], viewPort)
    case 'CBumpRight':
      return pan([bumpPixels, 0], viewPort)
    case 'CBumpUp':
      return pan([0, bumpPixels], viewPort)
    case 'CBumpDown':
      return pan([0, -bumpPixels], viewPort)
    case 'CBumpClockwise':
      return { ...viewPort, rotate: viewPort.rotate + bumpDegrees }
    case 'CBumpCClockwise':
      return { ...viewPort, rotate: viewPort.rotate - bumpDegrees }
  }
}
