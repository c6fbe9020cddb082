import { javascript } from '@codemirror/lang-javascript'
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import { lintGutter } from '@codemirror/lint'
import { EditorState, Transaction } from '@codemirror/state'
import { tags } from '@lezer/highlight'
import { basicSetup, EditorView } from 'codemirror'
import type { Source } from '../../../course/lesson.js'
import { maxCodeLength } from '../../../course/work.js'
import { typescript } from './typescript.js'

/** The classes are those of `theme.ts`, so that code looks the same here as in a lesson's text. */
const colours = HighlightStyle.define([
  { tag: tags.comment, class: 'syntax-comment' },
  { tag: tags.keyword, class: 'syntax-keyword' },
  { tag: tags.string, class: 'syntax-string' },
  { tag: [tags.number, tags.bool, tags.typeName], class: 'syntax-number' },
  { tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))], class: 'syntax-name' },
])

const look = EditorView.theme({
  '&': { height: '100%', fontSize: '13.5px' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.6' },
  '.cm-gutters': { border: 'none', background: 'var(--panel)', color: 'var(--muted)' },
  '.cm-foldGutter': { display: 'none !important' },
  '.cm-activeLine, .cm-activeLineGutter': { background: '#8888880f' },
  '.cm-cursor': { borderColor: 'var(--ink)' },
  '.cm-selectionBackground': { background: '#7c7cf044 !important' },
  '.cm-tooltip, .cm-panels': {
    border: '1px solid var(--line)',
    borderRadius: '8px',
    background: 'var(--panel)',
    color: 'var(--ink)',
  },
  '.cm-tooltip': { maxWidth: 'min(34em, 90vw)', boxShadow: '0 6px 20px #0003' },
  '.cm-button': { background: 'var(--sunken)' },
  '.note': { maxHeight: '16em', overflow: 'auto', padding: '6px 10px' },
  '.note code': { display: 'block', color: 'var(--accent)', whiteSpace: 'pre-wrap' },
})

/** Puts an editor for a program's entry in an element. `onEdit` is also told whether the change was made here. */
export function createEditor(
  parent: Element,
  source: Source,
  onEdit: (code: string, isOwn: boolean) => void,
): EditorView {
  return new EditorView({
    parent,
    root: parent.getRootNode() as ShadowRoot,
    doc: source.files[source.entry],
    extensions: [
      basicSetup,
      javascript({ typescript: true }),
      syntaxHighlighting(colours),
      typescript(source),
      lintGutter(),
      look,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Your code, main.ts', tabindex: '0' }),
      EditorState.changeFilter.of(({ newDoc }) => newDoc.length <= maxCodeLength),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged)
          onEdit(
            state.doc.toString(),
            transactions.some((change) => !change.annotation(Transaction.remote)),
          )
      }),
    ],
  })
}

/** Shows code from elsewhere. Only the part that differs is replaced, so the cursor and the undo history keep their places. */
export function showCode(editor: EditorView, text: string): void {
  const code = editor.state.toText(text).toString()
  const old = editor.state.doc.toString()
  let from = 0
  while (from < old.length && old[from] === code[from]) from++
  let kept = 0
  while (kept < Math.min(old.length, code.length) - from && old.at(-1 - kept) === code.at(-1 - kept)) kept++
  editor.dispatch({
    changes: { from, to: old.length - kept, insert: code.slice(from, code.length - kept) },
    annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
  })
}
