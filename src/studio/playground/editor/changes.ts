import { Annotation, type AnnotationType, type ChangeSpec, type EditorState } from '@codemirror/state'

/** On a change that comes of dragging a number or picking a colour. */
export const tuned: AnnotationType<true> = Annotation.define()

/** Replaces only the part of the text that differs, so that the cursor and the undo history keep their places. */
export function changeTo(state: EditorState, text: string): ChangeSpec {
  const code = state.toText(text).toString()
  const old = state.doc.toString()
  let from = 0
  while (from < old.length && old[from] === code[from]) from++
  let kept = 0
  while (kept < Math.min(old.length, code.length) - from && old.at(-1 - kept) === code.at(-1 - kept)) kept++
  return { from, to: old.length - kept, insert: code.slice(from, code.length - kept) }
}
