// TypeScript's language service over files in memory. It reads code and never runs it.

import { createSystem, createVirtualTypeScriptEnvironment } from '@typescript/vfs'
import ts from 'typescript'
import type { Files, Source } from '../../../course/lesson.js'

/** Something to say about a stretch of the text. */
export type Note = { readonly from: number; readonly to: number; readonly text: string; readonly docs?: string }

/** Each question brings the whole text, and a place in it. */
export type Service = {
  errors(code: string): readonly Note[]
  hover(code: string, at: number): Note | undefined
  completions(
    code: string,
    at: number,
  ): readonly { readonly label: string; readonly type: string; readonly boost: number }[]
  details(code: string, at: number, name: string): Note | undefined
}

const options: ts.CompilerOptions = {
  strict: true,
  noImplicitReturns: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  lib: ['lib.es2023.d.ts'],
  types: [],
  skipLibCheck: true,
  paths: {
    sheen: ['/src/entries/sheen.ts'],
    'sheen/timeline': ['/src/entries/timeline.ts'],
    'io-ts': ['/node_modules/io-ts/lib/index.d.ts'],
  },
}

export function createService(library: Files, { files, entry }: Source): Service {
  const main = `/${entry}`
  const all = { ...library, ...files, 'console.d.ts': 'declare const console: { log(...values: unknown[]): void }' }
  const disk = new Map(
    Object.entries(all).map(([path, text]) => [`/${path.replace('node_modules/typescript/lib/', '')}`, `${text}\n`]),
  )
  const environment = createVirtualTypeScriptEnvironment(createSystem(disk), [main, '/console.d.ts'], ts, options)
  let known: string | undefined

  function on(code: string): ts.LanguageService {
    // The environment takes an empty file for a missing one, so there is always a last newline.
    if (code !== known) environment.updateFile(main, `${code}\n`)
    known = code
    return environment.languageService
  }

  const noteOf = (from: number, length: number, info: Pick<ts.QuickInfo, 'displayParts' | 'documentation'>): Note => ({
    from,
    to: from + length,
    text: ts.displayPartsToString(info.displayParts).replace(/^\(alias\) |\n(import|export) \w+$/g, ''),
    docs: ts.displayPartsToString(info.documentation),
  })

  return {
    errors: (code) =>
      [...on(code).getSyntacticDiagnostics(main), ...on(code).getSemanticDiagnostics(main)].map(
        ({ start = 0, length = 0, messageText }) => ({
          from: Math.min(start, code.length),
          to: Math.min(start + length, code.length),
          text: ts.flattenDiagnosticMessageText(messageText, '\n'),
        }),
      ),
    hover(code, at) {
      const info = on(code).getQuickInfoAtPosition(main, at)
      return info && noteOf(info.textSpan.start, info.textSpan.length, info)
    },
    completions: (code, at) =>
      (on(code).getCompletionsAtPosition(main, at, {})?.entries ?? []).map(({ name, kind, sortText }) => ({
        label: name,
        type: kind === 'alias' ? 'variable' : kind,
        boost: -parseInt(sortText, 10) || 0,
      })),
    details(code, at, name) {
      const info = on(code).getCompletionEntryDetails(main, at, name, undefined, undefined, undefined, undefined)
      return info && noteOf(at, 0, info)
    },
  }
}
