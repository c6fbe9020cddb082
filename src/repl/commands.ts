// The commands that ask about types. Each starts with a colon, so no name of a program's can hide one.

import { didYouMean } from '../core/errors/suggest.js'
import type { Question } from './questions.js'

export const commands = {
  type: { takes: 'EXPR', help: 'give the type of an expression, without running it; also :t' },
  info: { takes: 'NAME', help: "give a name's signature, doc comment and place; also :i" },
  browse: { takes: '[MODULE]', help: "list the file's names, or a module's, with their types" },
  todos: { takes: '[NAME]', help: 'list what is left to write, or the names that would fit one' },
} as const

const shortForms: { readonly [name: string]: string } = { t: 'type', i: 'info', b: 'browse', todo: 'todos' }

/** The question that an input asks, if it is one of these commands. */
export function questionIn(source: string): Question | undefined {
  const [, typed = '', text = ''] = /^:([a-z]+)(?![\w$])([^]*)$/.exec(source.trim()) ?? []
  const name = Object.hasOwn(shortForms, typed) ? shortForms[typed]! : typed
  return Object.hasOwn(commands, name) ? { kind: name as keyof typeof commands, text: text.trim() } : undefined
}

/** What is wrong with an input that starts with a colon, if anything. `words` may follow one too. */
export function commandFault(source: string, words: readonly string[]): string | undefined {
  const { kind, text } = questionIn(source) ?? {}
  if (kind === 'type' && text === '') return ':type takes an expression, as in: :type circle(40)'
  if (kind === 'info' && text === '') return ':info takes a name, as in: :info circle'
  const name = /^\s*:(\w{0,40})/.exec(source)?.[1]
  if (kind || name === undefined || name === 'r' || words.includes(name)) return undefined
  const known = [...Object.keys(commands), ...words].map((word) => `:${word}`)
  return `There is no command :${name}. ${didYouMean(`:${name}`, known) ?? 'Type :help for the list.'}`
}
