import { currentPreferences, watchPreferences } from '../../../browser/effects/preferences.js'
import type { Pointing, ShapeView } from '../../../timeline/inspect/shape-view.js'
import { hasSameInputs, type Run } from '../../../timeline/run.js'
import type { PagePlayer } from '../../player/page-player.js'

/** A place that was pointed at, in a run. A shape that was clicked is pinned: the pointer may move on. */
export type Choice = { readonly pointing: Pointing; readonly run: Run<unknown>; readonly wasClicked: boolean }

/** A sheet of glass over a game. It outlines the shape under the pointer, and keeps every click from the game. */
export class ShapePicker {
  readonly player: PagePlayer
  choice: Choice | undefined
  /** What was found at the choice. */
  #shape: ShapeView | undefined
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
      if (event.type === 'pointermove' && this.choice?.wasClicked && this.#shape) return
      const { run } = player
      const pointing = { point: player.canvas.locate(event), position: run.position, preferences: currentPreferences() }
      this.#take({ pointing, run, wasClicked: event.type === 'pointerdown' })
    }
    this.#glass.addEventListener('pointermove', onPointer)
    this.#glass.addEventListener('pointerdown', onPointer)
    this.#glass.addEventListener('contextmenu', (event) => event.preventDefault())
    player.canvas.element.after(this.#glass)

    const { signal } = this.#ending
    const stopWatching = player.live.watch(({ kind }) => kind === 'jump' && this.#take(this.choice))
    signal.addEventListener('abort', stopWatching)
    // In other preferences the same shape has other colours.
    watchPreferences((preferences) => {
      const { choice } = this
      if (choice) this.#take({ ...choice, pointing: { ...choice.pointing, preferences } })
    }, signal)
    this.#follow()
  }

  /** Marks the shape that was found, if the step in view has it. */
  outline(shape: ShapeView | undefined): void {
    this.#shape = shape
    this.#place()
  }

  remove(): void {
    this.#ending.abort()
    this.#glass.remove()
  }

  /** A choice lasts while any step of its run is in view. */
  #take(choice: Choice | undefined): void {
    const { run } = this.player
    this.choice = choice && hasSameInputs(choice.run, run) ? choice : undefined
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
    this.#outline.hidden = !this.#shape?.isInView
    if (!this.#shape) return
    const [width, height] = size()
    const { left, right, top, bottom } = this.#shape.bounds
    this.#outline.style.inset = [-top / height, -right / width, bottom / height, left / width]
      .map((part) => `${50 + 100 * part}%`)
      .join(' ')
  }
}
