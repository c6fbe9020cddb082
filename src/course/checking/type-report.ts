import type ts from 'typescript'
import { messageOf } from '../../repl/types/nodes.js'
import { errorsIn, isAboutMissingTypes } from '../../repl/types/reports.js'
import type { Source } from '../lesson.js'
import type { Program } from '../program/typed-program.js'
import type { TypeReport } from './judge.js'
import { pageNames } from './no-page.js'

const maxErrors = 20
const maxLength = 500

/** A student's own editor knows the names of a page, though we do not load their types. */
const isAboutPage = (error: ts.Diagnostic): boolean =>
  [...pageNames, 'setTimeout', 'setInterval', 'performance', 'URL'].includes(
    /^Cannot find name '(\w+)'/.exec(messageOf(error))?.[1] ?? '',
  )

/** The type errors in a student's own files, and in each of some pieces of code that see their `main.ts` as `Main`. */
export function typeReport(
  { workspace, projectOf, pathOf }: Program,
  source: Source,
  pieces: readonly string[],
): TypeReport {
  workspace.open(projectOf(source))
  const heading = `import * as Main from './${source.entry}'\n`
  const blocks = pieces.map((code) => `{\n${code}\n}\n`)
  const inPieces = errorsIn(workspace, workspace.write(pieces.length > 0 ? heading + blocks.join('') : ''))
  let end = heading.length
  const faults = blocks.flatMap((block, index) => {
    const from = end
    end += block.length
    const error = inPieces.find(({ start = 0 }) => start >= from && start < end)
    return error ? [[pieces[index]!, messageOf(error).slice(0, maxLength)] as const] : []
  })

  const errors = workspace
    .ownFiles()
    .filter(({ fileName }) => !source.given?.includes(pathOf(fileName)))
    .flatMap((file) =>
      errorsIn(workspace, file)
        .filter((error) => !isAboutMissingTypes(error) && !isAboutPage(error))
        .map((error) => `${workspace.placeOf(file, error.start ?? 0)}: ${messageOf(error).slice(0, maxLength)}`),
    )
  return { errors: errors.slice(0, maxErrors), faults: Object.fromEntries(faults) }
}
