// Formatting, renaming, going to a definition and adding imports. Each waits for an answer, and does nothing if the
// code has changed meanwhile.

import { isolateHistory } from '@codemirror/commands'
import { forEachDiagnostic, type Action } from '@codemirror/lint'
import type { ChangeSpec, EditorState } from '@codemirror/state'
import { showDialog, type EditorView } from '@codemirror/view'
import * as E from 'fp-ts/lib/Either.js'
import type { Source } from '../../../course/lesson.js'
import { changeTo } from './changes.js'
import { askService } from './page-types.js'
import type { Place } from './service/service.js'

/** What a command needs of the editor, with one file in view. */
export interface OpenFile {
  readonly view: EditorView
  readonly path: string
  source(): Source
  say(sentence: string): void
  isReadOnly(path: string): boolean
  /** Changes any of the program's files, as one step of its history. */
  change(path: string, changes: ChangeSpec): void
  /** Shows a place. One in the library comes with its file's text. */
  visit(place: Place & { readonly text?: string }): void
}

const notFetched = (what: string): string => `${what} could not be fetched; check your connection, then reload.`

/** The answer, if it is a good one and still applies. A bad one is said. */
async function answered<A>(file: OpenFile, asked: Promise<E.Either<string, A> | undefined>): Promise<A | undefined> {
  const { doc } = file.view.state
  const answer = (await asked) ?? E.left(notFetched('TypeScript'))
  if (file.view.state.doc !== doc) return undefined
  if (E.isRight(answer)) return answer.right
  file.say(answer.left)
  return undefined
}

export async function format(file: OpenFile): Promise<void> {
  const { view, path } = file
  const { doc, selection, readOnly } = view.state
  if (readOnly) return file.say('This file is read-only, so it cannot be formatted.')
  const result = await answered(
    file,
    import('./formatting.js').then(
      ({ formatted }) => formatted(path, doc.toString(), selection.main.head),
      () => E.left(notFetched('The formatter')),
    ),
  )
  if (!result || result.code === doc.toString()) return
  view.dispatch({
    changes: changeTo(view.state, result.code),
    selection: { anchor: result.cursor },
    annotations: isolateHistory.of('full'),
    scrollIntoView: true,
  })
}

export async function goToDefinition(file: OpenFile, at = file.view.state.selection.main.head): Promise<void> {
  const place = await answered(file, askService('definition', file.source(), file.path, at))
  if (!place) return
  const isAsset = place.text === undefined && !Object.hasOwn(file.source().files, place.path)
  if (isAsset) file.say(`That is the address of ${place.path.replace(/\.d\.ts$/, '')}, which has no code to show.`)
  else file.visit(place)
}

export async function rename(file: OpenFile): Promise<void> {
  const { view, path } = file
  const at = view.state.selection.main.head
  const oldName = await answered(file, askService('nameToRename', file.source(), path, at))
  if (oldName === undefined) return
  const { doc } = view.state
  const newName = await askForName(view, oldName)
  if (!newName || newName === oldName) return
  if (view.state.doc !== doc) return file.say('The code changed meanwhile, so nothing was renamed; try again.')
  const replacements = await answered(file, askService('rename', file.source(), path, at, newName))
  if (!replacements) return
  const paths = [...new Set(replacements.map((each) => each.path))]
  const given = paths.find((each) => file.isReadOnly(each))
  if (given) return file.say(`${oldName} is in ${given}, which is read-only, so it cannot be renamed.`)
  for (const each of paths)
    file.change(
      each,
      replacements.filter((replacement) => replacement.path === each),
    )
  if (paths.length > 1)
    file.say(`Renamed ${oldName} to ${newName} in ${paths.length} files. To undo that, rename it back.`)
}

async function askForName(view: EditorView, oldName: string): Promise<string | undefined> {
  const form = await showDialog(view, {
    label: `Rename ${oldName} to`,
    input: { name: 'name', value: oldName, autocapitalize: 'off', autocomplete: 'off', spellcheck: 'false' },
    submitLabel: 'Rename',
    focus: true,
  }).result
  view.focus()
  return form?.querySelector('input')?.value.trim()
}

/** The quick fix nearest to the cursor, wherever in the file it is. */
export function nearestFix(state: EditorState): Action | undefined {
  const { head } = state.selection.main
  const fixes: { readonly action: Action; readonly distance: number }[] = []
  forEachDiagnostic(state, ({ actions: [action] = [] }, from, to) => {
    if (action) fixes.push({ action, distance: Math.max(0, from - head, head - to) })
  })
  return fixes.sort((a, b) => a.distance - b.distance)[0]?.action
}
