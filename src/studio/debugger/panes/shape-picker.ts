import * as O from 'fp-ts/lib/Option.js'
import type { Picture, Point } from 'sheen'
import { currentPreferences, watchPreferences } from '../../../browser/effects/preferences.js'
import { shapeAt, type PlacedShape } from '../../../render/inspect/placed.js'
import { pictureFor } from '../../../timeline/inspect/appearance.js'
import { showsShape } from '../../../timeline/inspect/last-change.js'
import { hasSameInputs, type Run } from '../../../timeline/run.js'
import type { PagePlayer } from '../../player/page-player.js'

/** A shape, with the step and the point at which it was found. A clicked one is pinned: the pointer may move on. */
export type Choice = {
  readonly shape: PlacedShape
  readonly run: Run<unknown>
  readonly point: Point
  readonly isPinned: boolean
}

const pictureOf = (run: Run<unknown>): O.Option<Picture> => O.tryCatch(() => pictureFor(currentPreferences(), run))

function choose(point: Point, run: Run<unknown>, isPinned: boolean): Choice | undefined {
  const shape = O.flatMap(pictureOf(run), (picture) => O.flatten(O.tryCatch(() => shapeAt(point, picture))))
  return O.isSome(shape) ? { shape: shape.value, run, point, isPinned } : undefined
}

/** A sheet of glass over a game. It outlines the shape under the pointer, and keeps every click from the game. */
export class ShapePicker {
  readonly player: PagePlayer
  choice: Choice | undefined
  /** The chosen shape, unless the step in view does not have it. */
  shapeInView: PlacedShape | undefined
  readonly #glass = document.createElement('div')
  readonly #outline = document.createElement('div')
  readonly #ending = new AbortController()
  readonly #onChange: () => void

  constructor(player: PagePlayer, onChange: () => void) {
    this.player = player
    this.#onChange = onChange
    this.#glass.append(this.#outline)
    this.#glass.dataset['sheenPicker'] = ''
    this.#glass.style.cssText = 'position:absolute;overflow:hidden;cursor:crosshair;touch-action:none'
    this.#outline.style.cssText =
      'position:absolute;outline:2px solid #ff2e88;box-shadow:0 0 0 3px #fff;background:#ff2e8822;pointer-events:none'
    const onPointer = (event: PointerEvent): void => {
      if (event.type === 'pointermove' && this.choice?.isPinned) return
      this.#take(choose(player.canvas.locate(event), player.run, event.type === 'pointerdown'))
    }
    this.#glass.addEventListener('pointermove', onPointer)
    this.#glass.addEventListener('pointerdown', onPointer)
    this.#glass.addEventListener('contextmenu', (event) => event.preventDefault())
    player.canvas.element.after(this.#glass)

    const { signal } = this.#ending
    const stopWatching = player.live.watch(({ kind }) => kind === 'jump' && this.#take(this.choice))
    signal.addEventListener('abort', stopWatching)
    // In other preferences the same shape has other colours.
    watchPreferences(() => {
      const { choice } = this
      if (choice) this.#take(choose(choice.point, choice.run, choice.isPinned))
    }, signal)
    this.#follow()
  }

  remove(): void {
    this.#ending.abort()
    this.#glass.remove()
  }

  /** A choice lasts while any step of its run is in view. */
  #take(choice: Choice | undefined): void {
    const { run } = this.player
    this.choice = choice && hasSameInputs(choice.run, run) ? choice : undefined
    const shape = this.choice?.shape
    const isDrawn =
      shape && (this.choice?.run === run || O.exists((picture: Picture) => showsShape(shape, picture))(pictureOf(run)))
    this.shapeInView = isDrawn ? shape : undefined
    this.#place()
    this.#onChange()
  }

  /** No event says that a page's layout has moved a canvas, so this looks at every frame. */
  #follow(): void {
    if (this.#ending.signal.aborted) return
    this.#place()
    requestAnimationFrame(() => this.#follow())
  }

  /** Lays the glass on the canvas, inside any border and padding, and the outline on the shape. */
  #place(): void {
    const { element, size } = this.player.canvas
    const { paddingLeft, paddingRight, paddingTop, paddingBottom, scale } = getComputedStyle(element)
    Object.assign(this.#glass.style, {
      left: `calc(${element.offsetLeft + element.clientLeft}px + ${paddingLeft})`,
      top: `calc(${element.offsetTop + element.clientTop}px + ${paddingTop})`,
      width: `calc(${element.clientWidth}px - ${paddingLeft} - ${paddingRight})`,
      height: `calc(${element.clientHeight}px - ${paddingTop} - ${paddingBottom})`,
      scale,
    })
    this.#outline.hidden = !this.shapeInView
    if (!this.shapeInView) return
    const [width, height] = size()
    const { left, right, top, bottom } = this.shapeInView.bounds
    this.#outline.style.inset = [-top / height, -right / width, bottom / height, left / width]
      .map((part) => `${50 + 100 * part}%`)
      .join(' ')
  }
}
