// What the REPL asks about types, and what it is told. It is all plain data, since TypeScript runs in another thread.

import * as t from 'io-ts'

/** Something to ask. `text` is an expression, a name, a module, one todo, or the text before the cursor. */
export const questionCodec = t.type({
  kind: t.keyof({ type: 0, info: 0, browse: 0, todos: 0, signature: 0, complete: 0, check: 0 }),
  text: t.string,
})
export type Question = t.TypeOf<typeof questionCodec>

/** What has been typed so far: the inputs that gave names their values, and the todo whose arguments are in `args`. */
export const typedCodec = t.type({
  inputs: t.array(t.type({ source: t.string, setsIt: t.boolean })),
  reached: t.string,
})
export type Typed = t.TypeOf<typeof typedCodec>

export const nothingTyped: Typed = { inputs: [], reached: '' }

/** The most earlier inputs whose names have types. */
const maxRemembered = 1000

const declares = (code: string): boolean =>
  /\b(const|let|var|function|class|import|type|interface|enum)\b|\brun\s*=/.test(code)

/** The inputs that TypeScript needs, after one more. One that only set `it` is dropped once the next has set it afresh. */
export function withInput(input: Typed['inputs'][number], earlier: Typed['inputs']): Typed['inputs'] {
  if (!input.setsIt && !declares(input.source)) return earlier
  const last = earlier.at(-1)
  const replacesLast = last && input.setsIt && !declares(last.source) && !/\bit\b/.test(input.source)
  return [...(replacesLast ? earlier.slice(0, -1) : earlier), input].slice(-maxRemembered)
}

export const answerCodec = t.partial({ text: t.string, error: t.string, stem: t.string, names: t.array(t.string) })
export type Answer = t.TypeOf<typeof answerCodec>

/** Puts a question to TypeScript, which is loaded for the first one. */
export type AskTypes = (question: Question, typed: Typed) => Promise<Answer>
