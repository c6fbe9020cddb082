// Joins a REPL, which knows values, to TypeScript, which knows types. Either may be running elsewhere.

import { reasonOf } from '../core/errors/reason.js'
import { createQueue, type Eventually } from '../runtime/queue.js'
import type { Completions } from './complete.js'
import type { Output } from './host.js'
import { nothingTyped, type Answer, type AskTypes, type Question, type Typed } from './questions.js'

/** A REPL whose answers may take time. */
export interface ReplEngine {
  submit(source: string, options?: { readonly signal?: AbortSignal }): Promise<readonly Output[]>
  isUnfinished(source: string): Eventually<boolean>
  complete(textBeforeCursor: string): Eventually<Completions>
  typed(): Eventually<Typed>
}

/** The program's type errors as a warning, if it has any. The program runs all the same. */
export async function typeWarnings(ask: AskTypes): Promise<readonly Output[]> {
  const { text } = await ask({ kind: 'check', text: '' }, nothingTyped).catch((thrown): Answer => ({
    text: `The types were not checked: ${reasonOf(thrown)}`,
  }))
  return text ? [{ kind: 'warning', text }] : []
}

/** The same REPL, with the questions in its outputs answered, and with completion that follows types. */
export function withTypes(repl: ReplEngine, ask: AskTypes): ReplEngine {
  const inTurn = createQueue()

  async function answerTo(question: Question): Promise<Answer> {
    try {
      return await ask(question, await repl.typed())
    } catch (thrown) {
      return { error: `TypeScript could not answer: ${reasonOf(thrown)}` }
    }
  }

  async function answered(output: Output): Promise<readonly Output[]> {
    if (output.kind === 'picture' || !output.question) return [output]
    const { question, ...plain } = output
    if (question.kind === 'check') return [plain, ...(await typeWarnings(ask))]
    const { text, error } = await answerTo(question)
    if (text) return [{ kind: 'text', text }]
    return [error && question.kind !== 'signature' ? { kind: 'error', text: error } : plain]
  }

  async function submit(source: string, signal?: AbortSignal): Promise<readonly Output[]> {
    const outputs = await repl.submit(source, { signal })
    const givenUp = new Promise<readonly Output[]>((resolve) =>
      signal?.addEventListener('abort', () => resolve(outputs.filter(({ kind }) => kind !== 'error'))),
    )
    return Promise.race([Promise.all(outputs.map(answered)).then((all) => all.flat()), givenUp])
  }

  return {
    ...repl,
    submit: (source, { signal } = {}) => inTurn(() => submit(source, signal)),
    async complete(text) {
      const byValue = await repl.complete(text)
      // The first word of a line is not worth waiting for TypeScript.
      if (/^\s*:?[\w$]*$/.test(text) && (byValue.names.length > 0 || text.includes(':'))) return byValue
      const { stem = '', names = [] } = await answerTo({ kind: 'complete', text })
      return names.length > 0 ? { stem, names } : byValue
    },
  }
}
