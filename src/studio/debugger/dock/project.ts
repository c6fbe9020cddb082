// What the debugger's REPL knows of a project: the names in its files, and their types.

import { answerCodec, type AskTypes } from '../../../repl/questions.js'
import { namesIn, revealed } from '../../../repl/scope.js'
import { isOwnScript } from './locate.js'

/** The address at which `sheen/vite` answers questions about types. */
const typesRoute = '/@sheen/types'

export const askProjectTypes: AskTypes = async (question, typed) => {
  const files = [...revealed().keys()]
  if (files.length === 0) return question.kind === 'check' ? {} : { error: 'Types need the plugin in sheen/vite.' }
  const response = await fetch(typesRoute, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ files, question, typed }),
  })
  const answer: unknown = await response.json()
  return answerCodec.is(answer) ? answer : { error: 'The development server gave no answer; start it again.' }
}

/** Gives the names in the project's own modules, as they are at that moment. Those that are exported win. */
export async function projectNames(): Promise<() => object> {
  const modules = await projectModules()
  const files = [...revealed().values()]
  return () => Object.assign(namesIn(files), ...modules, namesIn(files.slice(-1)))
}

/** They have run already, so importing them again does nothing more. */
async function projectModules(): Promise<readonly object[]> {
  const fetched = performance
    .getEntriesByType('resource')
    .filter((entry) => Reflect.get(entry, 'initiatorType') === 'script')
  const modules = await Promise.allSettled(
    fetched
      .map(({ name }) => name)
      .filter(isOwnScript)
      .map((url): Promise<object> => import(/* @vite-ignore */ url)),
  )
  return modules.flatMap((module) => (module.status === 'fulfilled' ? [module.value] : []))
}
