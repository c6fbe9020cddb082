import * as O from 'fp-ts/lib/Option.js'
import { shapeAt, type PlacedShape } from '../../../render/inspect/placed.js'
import type { PagePlayer } from '../../player/page-player.js'

/** A sheet of glass over a game. It outlines the shape under the pointer, and keeps every click from the game. */
export class ShapePicker {
  /** The shape last clicked, or else the one being pointed at. */
  shape: PlacedShape | undefined
  #isPinned = false
  readonly player: PagePlayer
  readonly #glass = document.createElement('div')
  readonly #outline = document.createElement('div')

  constructor(player: PagePlayer, onChange: () => void) {
    this.player = player
    this.#glass.append(this.#outline)
    this.#glass.dataset['sheenPicker'] = ''
    this.#glass.style.cssText = 'position:absolute;overflow:hidden;cursor:crosshair;touch-action:none'
    this.#outline.style.cssText =
      'position:absolute;outline:2px solid #ff2e88;box-shadow:0 0 0 3px #fff;background:#ff2e8822;pointer-events:none'
    const point = (event: PointerEvent): void => {
      if (event.type === 'pointermove' && this.#isPinned) return
      const { game, world } = player.run
      this.shape = O.toUndefined(O.flatten(O.tryCatch(() => shapeAt(player.canvas.locate(event), game.render(world)))))
      this.#isPinned = event.type === 'pointerdown' && this.shape !== undefined
      onChange()
    }
    this.#glass.addEventListener('pointermove', point)
    this.#glass.addEventListener('pointerdown', point)
    this.#glass.addEventListener('contextmenu', (event) => event.preventDefault())
    player.canvas.element.after(this.#glass)
    this.follow()
  }

  /** Lays the glass on the canvas and the outline on the shape. */
  follow(): void {
    const { element, size } = this.player.canvas
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight, style } = element
    Object.assign(this.#glass.style, {
      left: `${offsetLeft}px`,
      top: `${offsetTop}px`,
      width: `${offsetWidth}px`,
      height: `${offsetHeight}px`,
      scale: style.scale,
    })
    this.#outline.hidden = !this.shape
    if (!this.shape) return
    const [width, height] = size()
    const { left, right, top, bottom } = this.shape.bounds
    this.#outline.style.inset = [-top / height, -right / width, bottom / height, left / width]
      .map((part) => `${50 + 100 * part}%`)
      .join(' ')
  }

  remove(): void {
    this.#glass.remove()
  }
}
