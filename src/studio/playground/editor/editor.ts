import { isolateHistory } from '@codemirror/commands'
import { javascript } from '@codemirror/lang-javascript'
import { lintGutter } from '@codemirror/lint'
import { Compartment, EditorState, Transaction, type Extension, type TransactionSpec } from '@codemirror/state'
import { basicSetup, EditorView } from 'codemirror'
import type { Source, SourceLine } from '../../../course/lesson.js'
import { maxCodeLength } from '../../../course/work.js'
import { changeTo, tuned } from './changes.js'
import { look } from './look.js'
import { markedLine, setMarkedLine } from './marked-line.js'
import { typescript } from './typescript.js'

/** `isOwn` is false for `showCode`. `isTuning` is true while a number is dragged or a colour picked. */
export type Edit = { readonly isOwn: boolean; readonly isTuning: boolean }

export type EditorOptions = {
  /** The program as it is this instant, with every edit that `onEdit` has been told of. */
  source(): Source
  /** A rename may edit files that are not in view. */
  onEdit(path: string, code: string, edit: Edit): void
  /** Another of the program's files has come into view. */
  onOpen?(path: string): void
  say(sentence: string): void
  isReadOnly?(path: string): boolean
  /** Whether long lines wrap. They do unless this is false. */
  readonly wraps?: boolean
}

const wrapping = new Compartment()

/** An editor for a program's files, which begins at its entry. Each file keeps its undo history and its cursor. */
export class Editor {
  readonly view: EditorView
  readonly #options: EditorOptions
  readonly #others = new Map<string, EditorState>()
  #path: string
  #wraps: boolean

  constructor(parent: Element, options: EditorOptions) {
    this.#options = options
    this.#wraps = options.wraps ?? true
    this.#path = options.source().entry
    this.view = new EditorView({
      parent,
      root: parent.getRootNode() as ShadowRoot,
      state: this.#stateOf(this.#path),
      dispatchTransactions: (transactions, view) => {
        view.update(transactions)
        this.#tell(this.#path, transactions)
      },
    })
  }

  get path(): string {
    return this.#path
  }

  open(path: string): void {
    if (path === this.#path || !Object.hasOwn(this.#options.source().files, path)) return
    this.#others.set(this.#path, this.view.state)
    this.#path = path
    this.view.setState(this.#stateOf(path))
    this.setWrapping(this.#wraps)
    this.#options.onOpen?.(path)
  }

  /** Shows code from elsewhere, such as another tab. Undo passes it by. */
  showCode(path: string, text: string): void {
    this.#change(path, (state) => ({
      changes: changeTo(state, text),
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
    }))
  }

  /** Replaces a file's code as if the user had, so that Undo brings the old code back. */
  replaceCode(path: string, text: string): void {
    this.#change(path, (state) => ({ changes: changeTo(state, text), annotations: isolateHistory.of('full') }))
  }

  /** Opens a line's file and puts the cursor on it. Columns count from 1. */
  goTo({ path, line, column = 1 }: SourceLine & { readonly column?: number }): void {
    this.open(path)
    const { doc } = this.view.state
    const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)))
    const anchor = Math.min(from + column - 1, to)
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) })
  }

  /** Highlights a line, or none. The cursor stays where it is. */
  markLine(place: SourceLine | undefined): void {
    const { doc } = this.view.state
    const isHere = place?.path === this.#path && place.line >= 1 && place.line <= doc.lines
    this.view.dispatch({ effects: setMarkedLine.of(isHere ? doc.line(place.line).from : undefined) })
  }

  setWrapping(wraps: boolean): void {
    this.#wraps = wraps
    this.view.dispatch({ effects: wrapping.reconfigure(wraps ? EditorView.lineWrapping : []) })
  }

  async format(): Promise<void> {}

  focus(): void {
    this.view.focus()
  }

  destroy(): void {
    this.view.destroy()
  }

  #change(path: string, specFor: (state: EditorState) => TransactionSpec): void {
    if (path === this.#path) return this.view.dispatch(specFor(this.view.state))
    const state = this.#stateOf(path)
    const transaction = state.update(specFor(state))
    this.#others.set(path, transaction.state)
    this.#tell(path, [transaction])
  }

  #tell(path: string, transactions: readonly Transaction[]): void {
    const last = transactions.findLast(({ docChanged }) => docChanged)
    if (!last) return
    const edit = { isOwn: !last.annotation(Transaction.remote), isTuning: last.annotation(tuned) ?? false }
    this.#options.onEdit(path, last.newDoc.toString(), edit)
  }

  #stateOf(path: string): EditorState {
    const doc = this.#options.source().files[path] ?? ''
    const kept = this.#others.get(path)
    if (!kept) return EditorState.create({ doc, extensions: this.#extensions(path) })
    return kept.update({ changes: changeTo(kept, doc), annotations: Transaction.addToHistory.of(false) }).state
  }

  #extensions(path: string): Extension {
    return [
      basicSetup,
      path.endsWith('.ts')
        ? [javascript({ typescript: true }), typescript({ ...this.#options.source(), entry: path })]
        : [],
      lintGutter(),
      look,
      markedLine,
      wrapping.of(this.#wraps ? EditorView.lineWrapping : []),
      EditorState.readOnly.of(this.#options.isReadOnly?.(path) ?? false),
      EditorView.contentAttributes.of({ 'aria-label': `Your code, ${path.replace(/.*\//, '')}`, tabindex: '0' }),
      EditorState.changeFilter.of(({ newDoc }) => newDoc.length <= maxCodeLength),
    ]
  }
}

/** Puts an editor for a program's entry in an element. `onEdit` is also told whether the change was made here. */
export const createEditor = (
  parent: Element,
  source: Source,
  onEdit: (code: string, isOwn: boolean) => void,
): EditorView =>
  new Editor(parent, { source: () => source, onEdit: (_path, code, { isOwn }) => onEdit(code, isOwn), say() {} }).view

export function showCode(editor: EditorView, text: string): void {
  editor.dispatch({
    changes: changeTo(editor.state, text),
    annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
  })
}
