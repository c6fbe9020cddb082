// The page's one TypeScript, in a worker. It starts at the first question, and ends when it has long had none.

import type { Source } from '../../../course/lesson.js'
import type { AskTypes } from '../../../repl/questions.js'
import type { Service } from './service/service.js'
// oxlint-disable-next-line import/default -- Vite makes this module, whose default is the worker's address.
import workerPath from './service/types-worker.ts?worker&url'

const idleMilliseconds = 600_000

let worker: Promise<Worker> | undefined
let idling: number | undefined
let asked = 0
const waiting = new Map<number, (result: unknown) => void>()

/** A page may start only workers of its own origin, so on another site's page one of those imports the real one. */
function workerAddress(): string {
  const { href, origin } = new URL(workerPath, import.meta.url)
  if (origin === location.origin) return href
  return URL.createObjectURL(new Blob([`import ${JSON.stringify(href)}`], { type: 'text/javascript' }))
}

/** Types need only the code, the JSON and the names of the assets. Line ends are as the editor has them. */
const forTypes = ({ entry, files, given, assets = {} }: Source): Source => ({
  entry,
  given,
  files: Object.fromEntries(
    Object.entries(files)
      .filter(([path]) => /\.(m?[jt]s|json)$/.test(path))
      .map(([path, text]) => [path, text.replace(/\r\n?/g, '\n')]),
  ),
  assets: Object.fromEntries(Object.keys(assets).map((path) => [path, new Uint8Array()])),
})

async function begin(): Promise<Worker> {
  const started = new Worker(workerAddress(), { type: 'module' })
  started.onerror = end
  started.onmessage = ({ data: { id, result } }) => {
    waiting.get(id)?.(result)
    waiting.delete(id)
  }
  try {
    const parts = await Promise.all([import('virtual:library-files'), import('virtual:game-files')])
    started.postMessage({ method: 'open', args: [{ ...parts[0].default, ...parts[1].default }] })
  } catch {
    end()
  }
  return started
}

function end(): void {
  void worker?.then((started) => started.terminate())
  worker = undefined
  for (const resolve of waiting.values()) resolve(undefined)
  waiting.clear()
}

/** Asks the service something. There is no answer if it could not be fetched, or failed. */
export function askService<Method extends keyof Service>(
  method: Method,
  ...[source, ...rest]: Parameters<Service[Method]>
): Promise<ReturnType<Service[Method]> | undefined> {
  clearTimeout(idling)
  idling = window.setTimeout(end, idleMilliseconds)
  const id = ++asked
  const args = [source && forTypes(source), ...rest]
  void (worker ??= begin()).then((started) => started.postMessage({ id, method, args }))
  return new Promise((resolve) => waiting.set(id, resolve as (result: unknown) => void))
}

/** A REPL's way to ask about a program. */
export const typesOf =
  (source: Source | undefined): AskTypes =>
  async (question, typed) =>
    (await askService('answer', source, question, typed)) ?? {
      error: 'TypeScript did not answer; check your connection, then try again.',
    }
