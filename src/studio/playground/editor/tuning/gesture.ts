import { isolateHistory } from '@codemirror/commands'
import { Transaction, type ChangeSpec, type EditorState, type TransactionSpec } from '@codemirror/state'
import { tuned } from '../changes.js'

/** As much of an `EditorView` as tuning needs. */
type Tunable = { readonly state: EditorState; dispatch(spec: TransactionSpec): void }

/**
 * Begins a drag, or a visit to the colour picker. Each call of the result replaces the last, so its changes are to the
 * text as it is now. Together they are one step to undo, and they stop if anything else changes the text.
 */
export function beginGesture(view: Tunable, cursor: number): (changes: ChangeSpec) => void {
  const start = view.state
  // The history joins neighbouring changes that were made at one time.
  const time = Transaction.time.of(Date.now())
  let expected = start.doc
  let soFar = start.changes([])
  return (wanted) => {
    const next = start.changes(wanted)
    if (view.state.doc !== expected || next.apply(start.doc).eq(expected)) return
    view.dispatch({
      changes: soFar.invert(start.doc).compose(next),
      selection: { anchor: next.mapPos(cursor, -1) },
      annotations: [tuned.of(true), time, ...(soFar.empty ? [isolateHistory.of('before')] : [])],
    })
    soFar = next
    expected = view.state.doc
  }
}
