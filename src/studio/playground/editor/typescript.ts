// Errors, completion and hover docs in CodeMirror, from a language service in a worker.

import { autocompletion, type CompletionContext, type CompletionResult } from '@codemirror/autocomplete'
import { linter } from '@codemirror/lint'
import type { Extension } from '@codemirror/state'
import { hoverTooltip, ViewPlugin } from '@codemirror/view'
import type { Source } from '../../../course/lesson.js'
import type { Note, Service } from './service.js'

function noteElement({ text, docs }: Note): HTMLElement {
  const box = Object.assign(document.createElement('div'), { className: 'note' })
  box.append(Object.assign(document.createElement('code'), { textContent: text }), docs ?? '')
  return box
}

/** The extensions for editing a program's entry. The worker ends with the editor. */
export function typescript(source: Source): Extension {
  const worker = new Worker(new URL('./types-worker.ts', import.meta.url), { type: 'module' })
  const opened = import('virtual:library-files').then((library) =>
    worker.postMessage({ method: 'open', args: [library.default, source] }),
  )
  const waiting = new Map<number, (result: never) => void>()
  let asked = 0
  worker.onmessage = ({ data: { id, result } }) => {
    waiting.get(id)?.(result as never)
    waiting.delete(id)
  }

  async function ask<Method extends keyof Service>(
    method: Method,
    ...args: Parameters<Service[Method]>
  ): Promise<ReturnType<Service[Method]> | undefined> {
    await opened
    worker.postMessage({ id: ++asked, method, args })
    return new Promise((resolve) => waiting.set(asked, resolve))
  }

  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    const word = context.matchBefore(/[A-Za-z_$][\w$]*/)
    if (!word && !context.explicit && !context.matchBefore(/[^\d.]\./)) return null
    const code = context.state.doc.toString()
    const options = ((await ask('completions', code, context.pos)) ?? []).map((option) => ({
      ...option,
      info: () => ask('details', code, context.pos, option.label).then((note) => (note ? noteElement(note) : null)),
    }))
    return { from: word?.from ?? context.pos, options, validFor: /^[\w$]*$/ }
  }

  return [
    linter(async ({ state }) =>
      ((await ask('errors', state.doc.toString())) ?? []).map(({ from, to, text }) => ({
        from,
        to,
        message: text,
        severity: 'error',
      })),
    ),
    autocompletion({ override: [complete] }),
    hoverTooltip(async ({ state }, at) => {
      const note = await ask('hover', state.doc.toString(), at)
      return note ? { pos: note.from, end: note.to, create: () => ({ dom: noteElement(note) }) } : null
    }),
    ViewPlugin.define(() => ({ destroy: () => worker.terminate() })),
  ]
}
