// Changing the numbers and colours in the code by mouse, by touch and by keys.

import { syntaxTree } from '@codemirror/language'
import { Prec, type EditorState, type Extension, type Range } from '@codemirror/state'
import { Decoration, EditorView, keymap, ViewPlugin, type DecorationSet, type KeyBinding } from '@codemirror/view'
import { isMac, keyName } from '../key-names.js'
import { coloursIn, type ColourLiteral } from './colours.js'
import { nudge, numberHandle, selectedNumber } from './number-handle.js'
import { numberOf } from './numbers.js'
import { colourPicker, pickColour, Swatch } from './swatches.js'

/** A Mac keeps Ctrl with an arrow for itself. */
const modifier = isMac ? 'Ctrl-Alt' : 'Ctrl'

const numberMark = Decoration.mark({
  class: 'tunable',
  attributes: { title: 'Click for a handle to drag, or hold Alt and drag the number' },
})

function decorate({ state, viewport: { from, to } }: EditorView): DecorationSet {
  const marks: Range<Decoration>[] = coloursIn(state, from, to).map((literal) =>
    Decoration.widget({ widget: new Swatch(literal), side: 1 }).range(literal.from),
  )
  syntaxTree(state).iterate({
    from,
    to,
    enter({ node }) {
      if (numberOf(state, node)) marks.push(numberMark.range(node.from, node.to))
    },
  })
  return Decoration.set(marks, true)
}

const marks = ViewPlugin.define(
  (view) => ({
    decorations: decorate(view),
    update({ viewportChanged, startState, state }) {
      if (viewportChanged || syntaxTree(startState) !== syntaxTree(state)) this.decorations = decorate(view)
    },
  }),
  { decorations: ({ decorations }) => decorations },
)

const selectedColour = (state: EditorState): ColourLiteral | undefined =>
  coloursIn(state, state.selection.main.head, state.selection.main.head).at(-1)

function tuneSelection(view: EditorView, steps: number): boolean {
  if (nudge(view, steps)) return true
  const literal = selectedColour(view.state)
  if (literal) pickColour(view, literal)
  return literal !== undefined
}

const binding = (arrow: string, sign: number): KeyBinding => ({
  key: `${modifier}-${arrow}`,
  run: (view) => tuneSelection(view, sign),
  shift: (view) => tuneSelection(view, 10 * sign),
})

/** The keys for what the cursor is in, if that is a number or a colour. */
export function tuningHint(state: EditorState): string | undefined {
  if (state.readOnly) return undefined
  if (selectedNumber(state)) return `${keyName(modifier)}+↑ or ↓ changes it`
  return selectedColour(state) && `${keyName(modifier)}+↓ picks a colour`
}

export const tuning: Extension = [
  marks,
  numberHandle,
  colourPicker,
  Prec.high(keymap.of([binding('ArrowUp', 1), binding('ArrowDown', -1)])),
  EditorView.theme({ '.tunable': { textDecoration: 'underline dotted 1px', textUnderlineOffset: '3px' } }),
]
