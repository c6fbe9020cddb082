// Errors, completion and hover docs in CodeMirror, from a language service in a worker.

import { autocompletion, type CompletionContext, type CompletionResult } from '@codemirror/autocomplete'
import { linter } from '@codemirror/lint'
import type { EditorState, Extension } from '@codemirror/state'
import { hoverTooltip } from '@codemirror/view'
import type { Source } from '../../../course/lesson.js'
import { askService } from './page-types.js'
import type { Note } from './service.js'

function noteElement({ text, docs }: Note): HTMLElement {
  const box = Object.assign(document.createElement('div'), { className: 'note' })
  box.append(Object.assign(document.createElement('code'), { textContent: text }), docs ?? '')
  return box
}

/** The extensions for editing a program's entry. */
export function typescript({ files, entry }: Source): Extension {
  const sourceIn = ({ doc }: EditorState): Source => ({ entry, files: { ...files, [entry]: doc.toString() } })

  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    const word = context.matchBefore(/[A-Za-z_$][\w$]*/)
    if (!word && !context.explicit && !context.matchBefore(/[^\d.]\./)) return null
    const source = sourceIn(context.state)
    const options = ((await askService('completions', source, context.pos)) ?? []).map((option) => ({
      ...option,
      info: () =>
        askService('details', source, context.pos, option.label).then((note) => (note ? noteElement(note) : null)),
    }))
    return { from: word?.from ?? context.pos, options, validFor: /^[\w$]*$/ }
  }

  return [
    linter(async ({ state }) =>
      ((await askService('errors', sourceIn(state))) ?? []).map(({ from, to, text }) => ({
        from,
        to,
        message: text,
        severity: 'error',
      })),
    ),
    autocompletion({ override: [complete] }),
    hoverTooltip(async ({ state }, at) => {
      const note = await askService('hover', sourceIn(state), at)
      return note ? { pos: note.from, end: note.to, create: () => ({ dom: noteElement(note) }) } : null
    }),
  ]
}
