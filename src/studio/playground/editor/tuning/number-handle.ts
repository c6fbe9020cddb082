// A number that is clicked or tapped gets a handle to drag. The number itself is left to selecting and typing.

import { StateEffect, StateField, type EditorState, type Extension } from '@codemirror/state'
import { EditorView, showTooltip, type Tooltip, type TooltipView } from '@codemirror/view'
import { html, render } from 'lit'
import { tuned } from '../changes.js'
import { beginGesture } from './gesture.js'
import { numberAt, stepped, stepsIn, type NumberLiteral } from './numbers.js'

/** The one number that the selection is in. */
export function selectedNumber(state: EditorState): NumberLiteral | undefined {
  const { from, to } = state.selection.main
  const found = numberAt(state, from)
  return found && to <= found.to ? found : undefined
}

/** Moves the selected number by some steps. It says whether there was one. */
export function nudge(view: EditorView, steps: number): boolean {
  const number = selectedNumber(view.state)
  if (!number) return false
  const { from, to } = number
  const changes = { from, to, insert: stepped(number, steps) }
  view.dispatch({ changes, selection: { anchor: from }, annotations: tuned.of(true) })
  return true
}

function drag(view: EditorView, number: NumberLiteral, down: PointerEvent): void {
  const { from, to } = number
  const written = view.state.sliceDoc(from, to)
  const change = beginGesture(view, from)
  const ending = new AbortController()
  const { signal } = ending
  function onMove({ pointerId, clientX }: PointerEvent): void {
    const steps = stepsIn(clientX - down.clientX, number)
    if (pointerId === down.pointerId) change({ from, to, insert: steps === 0 ? written : stepped(number, steps) })
  }
  // With the pointer held, a game that it passes over hears nothing of it.
  view.scrollDOM.setPointerCapture(down.pointerId)
  view.scrollDOM.style.cursor = 'ew-resize'
  signal.addEventListener('abort', () => (view.scrollDOM.style.cursor = ''))
  addEventListener('pointermove', onMove, { signal, capture: true })
  for (const name of ['pointerup', 'pointercancel'])
    addEventListener(name, () => ending.abort(), { signal, capture: true })
  down.preventDefault()
}

function createHandle(view: EditorView): TooltipView {
  const dom = Object.assign(document.createElement('div'), { className: 'handle' })
  dom.onmousedown = (event) => event.preventDefault()
  const grab = (event: PointerEvent): void => drag(view, selectedNumber(view.state)!, event)
  const parts = html`<button tabindex="-1" aria-label="Less" @click=${() => nudge(view, -1)}>−</button>
    <button class="grip" tabindex="-1" title="Drag sideways to change the number" @pointerdown=${grab}>‹ drag ›</button>
    <button tabindex="-1" aria-label="More" @click=${() => nudge(view, 1)}>+</button>`
  render(parts, dom)
  return { dom, offset: { x: -28, y: 4 } }
}

const showHandle = StateEffect.define()

/** The handle stays until the cursor leaves its number, or something is typed. */
const handle = StateField.define<Tooltip | null>({
  create: () => null,
  update(shown, transaction) {
    const isAsked = transaction.effects.some((effect) => effect.is(showHandle))
    const isKept = shown && (!transaction.docChanged || transaction.annotation(tuned))
    const pos = isAsked || isKept ? selectedNumber(transaction.state)?.from : undefined
    if (pos === undefined) return null
    if (pos === shown?.pos) return shown
    return isAsked ? { pos, above: true, create: createHandle } : null
  },
  provide: (field) => showTooltip.from(field),
})

const handleLook = EditorView.theme({
  '.cm-tooltip.handle': { display: 'flex', zIndex: '501', padding: '2px', borderRadius: '99px', userSelect: 'none' },
  '&:not(.cm-focused) .cm-tooltip.handle': { visibility: 'hidden' },
  '.handle button': { width: '26px', minHeight: '26px', padding: '0', border: '0', borderRadius: '99px' },
  '.handle button:hover': { background: 'var(--sunken)' },
  '.handle button.grip': {
    width: 'auto',
    padding: '0 10px',
    background: 'var(--accent)',
    color: 'var(--on-accent)',
    font: '500 12.5px/1 var(--sans)',
    cursor: 'ew-resize',
    touchAction: 'none',
  },
  '@media (pointer: coarse)': { '.handle button': { width: '38px', minHeight: '38px' } },
})

/** The handle, and Alt with a drag on the number itself. */
export const numberHandle: Extension = [
  handle,
  handleLook,
  EditorView.domEventHandlers({
    click(event, view) {
      const at = view.posAtCoords(event)
      if (at === null || !(event.target as Element).closest('.tunable')) return
      // A tap moves the cursor only after its click.
      const selection = view.state.selection.main.empty ? { anchor: at } : undefined
      view.dispatch({ selection, effects: showHandle.of(null) })
    },
    pointerdown(event, view) {
      const at = event.altKey && event.button === 0 ? view.posAtCoords(event) : null
      const number = at === null ? undefined : numberAt(view.state, at)
      if (!number) return false
      view.focus()
      drag(view, number, event)
      return true
    },
  }),
]
