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

export const answerCodec = t.partial({ text: t.string, error: t.string, stem: t.string, names: t.array(t.string) })
export type Answer = t.TypeOf<typeof answerCodec>

/** Puts a question to TypeScript, which is loaded for the first one. */
export type AskTypes = (question: Question, typed: Typed) => Promise<Answer>
