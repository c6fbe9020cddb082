import { fork, type ChildProcess } from 'node:child_process'
import { createRequire } from 'node:module'
import { extname } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import type { Answer, Question, Typed } from '../../repl/questions.js'
import type { Project } from '../../repl/types/workspace.js'
import { createQueue } from '../../runtime/queue.js'

export type Request = { readonly project: Project; readonly question: Question; readonly typed: Typed }
export type Reply = { readonly answer: Answer } | { readonly reason: string }

export type TypesProcess = { ask(request: Request): Promise<Answer>; close(): void }

/** How long TypeScript may take over one question. */
const patienceSeconds = 60

/** TypeScript in a process of its own, which starts at the first question. With `folders`, it reads only those. */
export function createTypesProcess(folders: readonly string[] = []): TypesProcess {
  const inTurn = createQueue()
  let child: ChildProcess | undefined

  function begin(): ChildProcess {
    const ending = extname(import.meta.url)
    // In a checkout the worker is TypeScript too.
    const execArgv =
      ending === '.ts' ? ['--import', pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href] : []
    const program = fileURLToPath(new URL(`./types-worker${ending}`, import.meta.url))
    const started = fork(program, folders, { execArgv, stdio: 'ignore' }).on('error', () => {})
    // It ends with this process, and never keeps it alive.
    started.unref()
    started.channel?.unref()
    return started
  }

  function close(): void {
    child?.kill('SIGKILL')
    child = undefined
  }

  async function ask(request: Request): Promise<Answer> {
    const worker = child?.connected ? child : (child = begin())
    const timer = setTimeout(close, patienceSeconds * 1000)
    const reply = await new Promise<Reply>((resolve) => {
      const reason = `it stopped, or took over ${patienceSeconds} seconds; try again.`
      worker.once('message', resolve).once('exit', () => resolve({ reason }))
      worker.send(request)
    })
    clearTimeout(timer)
    worker.removeAllListeners('exit')
    if ('reason' in reply) throw new Error(reply.reason)
    return reply.answer
  }

  return { ask: (request) => inTurn(() => ask(request)), close }
}
