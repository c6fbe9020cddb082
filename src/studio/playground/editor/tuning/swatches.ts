// A swatch before each colour in the code, which opens the browser's colour picker.

import type { Extension } from '@codemirror/state'
import { EditorView, ViewPlugin, WidgetType } from '@codemirror/view'
import { coloursIn, hexOf, type ColourLiteral } from './colours.js'
import { beginGesture } from './gesture.js'

/** A swatch is redrawn as its colour changes, which would close a picker of its own. So the editor has one for all. */
const picker = ViewPlugin.define((view) => {
  const input = Object.assign(document.createElement('input'), { type: 'color', tabIndex: -1, ariaLabel: 'Colour' })
  view.dom.append(input)
  return { input, destroy: () => input.remove() }
})

export function pickColour(view: EditorView, { from, colour, changesFor }: ColourLiteral): void {
  const { input } = view.plugin(picker)!
  const change = beginGesture(view, from)
  const editor = view.dom.getBoundingClientRect()
  const { left, top } = view.coordsAtPos(from) ?? editor
  input.style.translate = `${(left - editor.left) / view.scaleX}px ${(top - editor.top) / view.scaleY}px`
  input.value = hexOf(colour)
  input.oninput = () => change(changesFor(input.value))
  // The picker opens where the input was last laid out.
  input.getBoundingClientRect()
  input.click()
}

export class Swatch extends WidgetType {
  readonly #code: string

  constructor({ colour }: ColourLiteral) {
    super()
    this.#code = hexOf(colour)
  }

  override eq(other: Swatch): boolean {
    return other.#code === this.#code
  }

  toDOM(view: EditorView): HTMLElement {
    const dom = Object.assign(document.createElement('span'), { className: 'swatch', title: 'Pick a colour' })
    dom.style.background = this.#code
    dom.onmousedown = (event) => event.preventDefault()
    dom.onclick = () => {
      const at = view.posAtDOM(dom)
      const literal = coloursIn(view.state, at, at).find(({ from }) => from === at)
      if (literal) pickColour(view, literal)
    }
    return dom
  }
}

const swatchLook = EditorView.theme({
  '& > input[type=color]:not([hidden])': {
    position: 'absolute',
    inset: '0 auto auto 0',
    width: '1px',
    height: '1.4em',
    minHeight: '0',
    padding: '0',
    border: '0',
    opacity: '0',
    pointerEvents: 'none',
  },
  '.swatch': {
    position: 'relative',
    display: 'inline-block',
    width: '0.85em',
    height: '0.85em',
    marginRight: '0.25em',
    borderRadius: '3px',
    boxShadow: '0 0 0 1px var(--muted)',
    verticalAlign: '-0.08em',
    cursor: 'pointer',
  },
  '@media (pointer: coarse)': { '.swatch::after': { content: '""', position: 'absolute', inset: '-7px' } },
})

export const colourPicker: Extension = [picker, swatchLook]
