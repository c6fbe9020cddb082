// Errors, completion and hover docs in CodeMirror, from a language service in a worker.

import {
  autocompletion,
  insertCompletionText,
  pickedCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete'
import { linter, type Action, type Diagnostic } from '@codemirror/lint'
import { StateEffect, type Extension, type StateEffectType } from '@codemirror/state'
import { hoverTooltip, type EditorView } from '@codemirror/view'
import type { Source } from '../../../course/lesson.js'
import { addImport } from './imports.js'
import { askService } from './page-types.js'
import type { Import } from './service/importable.js'
import type { Note, Offer } from './service/service.js'

/** Has a file's errors found again, since something outside it has changed. */
export const recheck: StateEffectType<null> = StateEffect.define()

function noteElement({ text, docs }: Note): HTMLElement {
  const box = Object.assign(document.createElement('div'), { className: 'note' })
  box.append(Object.assign(document.createElement('code'), { textContent: text }), docs ?? '')
  return box
}

const importAction = (needed: Import): Action => ({
  name: `Import ${needed.name} from ${needed.from}`,
  apply(view) {
    view.dispatch({ changes: addImport(view.state, needed) })
    view.focus()
  },
})

const withImport =
  (needed: Import) =>
  (view: EditorView, completion: Completion, from: number, to: number): void => {
    const typed = view.state.update(insertCompletionText(view.state, completion.label, from, to))
    view.dispatch(
      {
        changes: typed.changes,
        selection: typed.selection,
        userEvent: 'input.complete',
        annotations: pickedCompletion.of(completion),
      },
      { changes: addImport(typed.state, needed), sequential: true },
    )
  }

/** Completion and hover docs for one file of a program. */
export function typescript(path: string, currentSource: () => Source): Extension {
  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    const word = context.matchBefore(/[\p{L}\d_$]+/u)
    if (word ? /^\d/.test(word.text) : !context.explicit && !context.matchBefore(/[^\d.]\./)) return null
    const source = currentSource()
    const optionFor = (offer: Offer): Completion => ({
      ...offer,
      // Of names that are otherwise as likely, the shortest comes first.
      boost: offer.boost - offer.label.length / 100,
      ...(offer.needs && { detail: offer.needs.from, apply: withImport(offer.needs) }),
      info: () =>
        askService('details', source, path, context.pos, offer).then((note) => (note ? noteElement(note) : null)),
    })
    const offers = (await askService('completions', source, path, context.pos)) ?? []
    return { from: word?.from ?? context.pos, options: offers.map(optionFor), validFor: /^[\p{L}\d_$]*$/u }
  }

  async function errors({ state }: EditorView): Promise<readonly Diagnostic[]> {
    const found = state.readOnly ? [] : await askService('errors', currentSource(), path)
    return (found ?? []).map(({ from, to, text, imports }) => ({
      from,
      to,
      message: text,
      severity: 'error',
      actions: imports.map(importAction),
    }))
  }

  return [
    linter(errors, {
      needsRefresh: ({ transactions }) => transactions.some(({ effects }) => effects.some((each) => each.is(recheck))),
    }),
    autocompletion({ override: [complete] }),
    hoverTooltip(async (_view, at) => {
      const note = await askService('hover', currentSource(), path, at)
      return note ? { pos: note.from, end: note.to, create: () => ({ dom: noteElement(note) }) } : null
    }),
  ]
}
