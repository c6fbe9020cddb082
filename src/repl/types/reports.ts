// Type errors and todos, as the REPL prints them.

import ts from 'typescript'
import { countText } from '../../core/errors/list-text.js'
import { didYouMean } from '../../core/errors/suggest.js'
import type { Answer } from '../questions.js'
import { codes, messageOf } from './nodes.js'
import { fitsFor, holesIn, type Hole } from './todos.js'
import type { Workspace } from './workspace.js'

const maxErrors = 20
const maxFits = 20

/** Types that nobody has installed, for Node, a package or an imported image, are no fault in the program. */
export const isAboutMissingTypes = (diagnostic: ts.Diagnostic): boolean =>
  codes.typesNotInstalled.includes(diagnostic.code) ||
  (diagnostic.code === codes.unknownModule &&
    /'(node:[^']*|[^']*(\?[^']*|\.(?![cm]?[jt]sx?')\w+))'/.test(messageOf(diagnostic))) ||
  (diagnostic.code === codes.unknownField && messageOf(diagnostic).endsWith("'ImportMeta'."))

export const errorsIn = (workspace: Workspace, file: ts.SourceFile): readonly ts.Diagnostic[] =>
  [
    ...workspace.service.getSyntacticDiagnostics(file.fileName),
    ...workspace.service.getSemanticDiagnostics(file.fileName),
  ]
    .filter(({ start = 0 }) => workspace.isWritten(file, start))
    .toSorted((a, b) => (a.start ?? 0) - (b.start ?? 0))

const firstOf = (most: number, lines: readonly string[]): readonly string[] =>
  lines.length > most ? [...lines.slice(0, most), `… ${lines.length - most} more`] : lines

/** The type errors in a program's own files, if it has any. */
export function check(workspace: Workspace): Answer {
  const errors = workspace.ownFiles().flatMap((file) =>
    errorsIn(workspace, file)
      .filter((error) => !isAboutMissingTypes(error))
      .map((error) => `${workspace.placeOf(file, error.start ?? 0)}: ${messageOf(error)}`),
  )
  if (errors.length === 0) return {}
  const count = countText(errors.length, 'type error')
  return { text: [`${count}, which will not stop the program from running:`, ...firstOf(maxErrors, errors)].join('\n') }
}

function describeHole({ name, type, place, owner, callers }: Hole, number: number): string {
  const heading = `${name}: ${type ?? 'any type, until an annotation says which'}`
  const lines = [
    `at ${place}${owner && owner !== heading ? `, in ${owner}` : ''}`,
    callers.length > 0 ? `called by ${callers.join(', ')}` : 'nothing calls it yet',
  ]
  return [`${number}. ${heading}`, ...lines].join('\n   ')
}

function describeFits(workspace: Workspace, hole: Hole): string {
  const { values, results } = fitsFor(workspace, hole)
  const section = (title: string, names: readonly string[]): readonly string[] =>
    names.length > 0 ? [`   ${title}`, ...firstOf(maxFits, names).map((name) => `     ${name}`)] : []
  const lines = [...section('These fit:', values), ...section('These fit once they are called:', results)]
  return lines.join('\n') || '   No name in scope fits.'
}

/** The whole list, or with a name or a number, that one and what would fit it. */
export function todos(workspace: Workspace, wanted: string): Answer {
  const holes = holesIn(workspace)
  if (holes.length === 0) return { text: 'Nothing is left to write.' }
  const entries = holes.map((hole, index) => ({ hole, number: index + 1, text: describeHole(hole, index + 1) }))
  if (wanted === '') {
    const ending = `${holes.length} left. For the names that would fit one, type :todos 1, or its name.`
    return { text: [...entries.map(({ text }) => text), ending].join('\n') }
  }
  const name = wanted.replace(/^(['"])(.*)\1$/, '$2')
  const chosen = entries.filter(
    ({ hole, number }) => hole.name === name || String(number) === name || hole.owner?.startsWith(`${name}: `),
  )
  const names = holes.map((hole) => hole.name)
  if (chosen.length === 0)
    return {
      error: `No todo is called ${name.slice(0, 60)}. ${didYouMean(name, names) ?? 'Type :todos for the list.'}`,
    }
  return { text: chosen.map(({ hole, text }) => `${text}\n${describeFits(workspace, hole)}`).join('\n') }
}
