// What Enter, Tab and Escape do.

import {
  acceptCompletion,
  closeCompletion,
  selectedCompletion,
  selectedCompletionIndex,
} from '@codemirror/autocomplete'
import { indentLess, indentMore, insertNewlineAndIndent } from '@codemirror/commands'
import { Prec, type EditorState, type Extension } from '@codemirror/state'
import { keymap, type EditorView } from '@codemirror/view'

/** How long after Escape the Tab key leaves the editor, unless another key comes first. */
const leavingMilliseconds = 60_000

function wordBeforeCursor(state: EditorState): string {
  const { head } = state.selection.main
  return state.sliceDoc(state.wordAt(head)?.from ?? head, head)
}

/** Enter finishes a word that has been begun, or takes a choice made with the arrows. Otherwise it starts a line. */
function enter(view: EditorView): boolean {
  const offered = selectedCompletion(view.state)
  if (!offered) return false
  const word = wordBeforeCursor(view.state)
  const isChosen = selectedCompletionIndex(view.state) !== 0
  const isBegun = offered.label.toLowerCase().startsWith(word.toLowerCase())
  // A whole word is accepted too, for the import that it may need.
  const isAccepted = (isChosen || isBegun) && acceptCompletion(view)
  if (isAccepted && (isChosen || offered.label !== word)) return true
  closeCompletion(view)
  return insertNewlineAndIndent(view)
}

function letTabLeave(view: EditorView): boolean {
  view.setTabFocusMode(leavingMilliseconds)
  return false
}

export const keys: Extension = Prec.highest(
  keymap.of([
    { key: 'Enter', run: enter },
    { key: 'Tab', run: (view) => acceptCompletion(view) || indentMore(view), shift: indentLess },
    { key: 'Escape', run: letTabLeave },
  ]),
)
