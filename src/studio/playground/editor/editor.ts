import { isolateHistory } from '@codemirror/commands'
import { EditorState, Transaction, type Extension, type StateEffect, type TransactionSpec } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { clamp } from '../../../core/geometry/numbers.js'
import type { Source, SourceLine } from '../../../course/lesson.js'
import { changeTo, tuned } from './changes.js'
import type { OpenFile } from './commands.js'
import { checkTypes, fileSetup } from './file-setup.js'
import { libraryStrip } from './library-strip.js'
import { setMarkedLine } from './marked-line.js'

/** `isOwn` is false for `showCode`. `isTuning` is true while a number is dragged or a colour picked. */
export type Edit = { readonly isOwn: boolean; readonly isTuning: boolean }

type EditorOptions = {
  /** The program as it is this instant, with every edit that `onEdit` has been told of. */
  source(): Source
  /** A rename may edit files that are not in view. */
  onEdit(path: string, code: string, edit: Edit): void
  /** Another of the program's files has come into view. */
  onOpen?(path: string): void
  say(sentence: string): void
  isReadOnly?(path: string): boolean
  /** With this, TypeScript is not fetched until the editor has had the focus. */
  readonly waitsForFocus?: boolean
}

/** How long typing must pause before the code is run. */
export const settleMilliseconds = 500

/** For this long after an edit, a marked line is not brought into view, lest the code move under the user's hands. */
const editingMilliseconds = 3000

const fromElsewhere = [Transaction.remote.of(true), Transaction.addToHistory.of(false)]

/** An editor for a program's files, which begins at its entry. Each file keeps its undo history and its cursor. */
export class Editor {
  readonly view: EditorView
  readonly #options: EditorOptions
  /** The files that are out of view, and how each was scrolled. */
  readonly #others = new Map<string, { readonly state: EditorState; readonly scroll?: StateEffect<unknown> }>()
  #path: string
  /** The library's file that is in view over the program's own, if one is. */
  #libraryPath: string | undefined
  #checksTypes: boolean
  #marked: SourceLine | undefined
  #editedAt = -Infinity

  constructor(parent: Element, options: EditorOptions) {
    this.#options = options
    this.#checksTypes = !options.waitsForFocus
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
    if (options.waitsForFocus)
      this.view.dom.addEventListener('focusin', () => queueMicrotask(() => this.#beginChecking()), { once: true })
  }

  /** The program's file that is open. */
  get path(): string {
    return this.#path
  }

  open(path: string): void {
    if (path === this.#shownPath || !Object.hasOwn(this.#options.source().files, path)) return
    this.#putAway()
    this.#path = path
    this.#libraryPath = undefined
    this.view.setState(this.#stateOf(path))
    this.view.dispatch({ effects: this.#others.get(path)?.scroll ?? EditorView.scrollIntoView(0) })
    this.recheck()
    this.#showMark()
    this.#options.onOpen?.(path)
  }

  /** Shows code from elsewhere, such as another tab. Undo passes it by. */
  showCode(path: string, text: string): void {
    this.#change(path, (state) => ({ changes: changeTo(state, text), annotations: fromElsewhere }))
  }

  /** Replaces a file's code as if the user had, so that Undo brings the old code back. */
  replaceCode(path: string, text: string): void {
    this.#change(path, (state) => ({ changes: changeTo(state, text), annotations: isolateHistory.of('full') }))
  }

  /** Opens a line's file and puts the cursor on it. Columns count from 1. */
  goTo({ path, line, column = 1 }: SourceLine & { readonly column?: number }): void {
    this.open(path)
    if (path !== this.#shownPath) return
    const { doc } = this.view.state
    const { from, to } = doc.line(clamp(1, doc.lines, line))
    const anchor = Math.min(from + column - 1, to)
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) })
  }

  /** Highlights a line and brings it into view, or highlights none. The cursor and the focus stay where they are. */
  markLine(place: SourceLine | undefined): void {
    if (place?.path === this.#marked?.path && place?.line === this.#marked?.line) return
    this.#marked = place
    const mayMove = performance.now() - this.#editedAt > editingMilliseconds
    if (place && mayMove) this.open(place.path)
    const start = this.#showMark()
    if (start === undefined || !mayMove) return
    const { scrollDOM } = this.view
    const { top, bottom } = this.view.lineBlockAt(start)
    const isInView = top >= scrollDOM.scrollTop && bottom <= scrollDOM.scrollTop + scrollDOM.clientHeight
    if (!isInView) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2
  }

  /** Finds the open file's errors again. Call it when a file or an asset has been added, renamed or removed. */
  recheck(): void {
    this.view.dispatch({ effects: checkTypes(this.#fileAt(this.#shownPath), this.#checksTypes) })
  }

  focus(): void {
    this.view.focus()
  }

  destroy(): void {
    this.view.destroy()
  }

  get #shownPath(): string {
    return this.#libraryPath ?? this.#path
  }

  #beginChecking(): void {
    this.#checksTypes = true
    this.recheck()
  }

  /** Gives where the marked line starts, if it is in the file in view. */
  #showMark(): number | undefined {
    const { doc } = this.view.state
    const line = this.#marked?.path === this.#shownPath ? this.#marked.line : 0
    const start = line >= 1 && line <= doc.lines ? doc.line(line).from : undefined
    this.view.dispatch({ effects: setMarkedLine.of(start) })
    return start
  }

  #putAway(): void {
    if (!this.#libraryPath) this.#others.set(this.#path, { state: this.view.state, scroll: this.view.scrollSnapshot() })
  }

  #showLibrary(path: string, text: string): void {
    const goBack = (): void => {
      this.open(this.#path)
      this.focus()
    }
    this.#putAway()
    this.#libraryPath = path
    this.view.setState(this.#newState(path, text, libraryStrip(path, goBack)))
  }

  #fileAt(path: string): Omit<OpenFile, 'view'> {
    return {
      path,
      source: () => this.#options.source(),
      say: (sentence) => this.#options.say(sentence),
      isReadOnly: (other) => other.startsWith('/') || (this.#options.isReadOnly?.(other) ?? false),
      change: (other, changes) => this.#change(other, () => ({ changes, annotations: isolateHistory.of('full') })),
      visit: (place) => {
        if (place.text !== undefined) this.#showLibrary(place.path, place.text)
        this.goTo(place)
        this.focus()
      },
    }
  }

  #change(path: string, specFor: (state: EditorState) => TransactionSpec): void {
    if (path === this.#shownPath) return this.view.dispatch(specFor(this.view.state))
    const state = this.#stateOf(path)
    const transaction = state.update(specFor(state))
    this.#others.set(path, { state: transaction.state })
    this.#tell(path, [transaction])
    this.recheck()
  }

  #tell(path: string, transactions: readonly Transaction[]): void {
    const last = transactions.findLast(({ docChanged }) => docChanged)
    if (!last) return
    this.#editedAt = performance.now()
    const edit = { isOwn: !last.annotation(Transaction.remote), isTuning: last.annotation(tuned) ?? false }
    this.#options.onEdit(path, last.newDoc.toString(), edit)
  }

  #stateOf(path: string): EditorState {
    const text = this.#options.source().files[path] ?? ''
    const kept = this.#others.get(path)?.state
    return (
      kept?.update({ changes: changeTo(kept, text), annotations: fromElsewhere }).state ?? this.#newState(path, text)
    )
  }

  #newState(path: string, doc: string, extra: Extension = []): EditorState {
    return EditorState.create({ doc, extensions: [fileSetup(this.#fileAt(path), this.#checksTypes), extra] })
  }
}
