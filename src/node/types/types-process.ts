import type { Answer, Question, Typed } from '../../repl/questions.js'
import type { Project } from '../../repl/types/workspace.js'
import { createQueue } from '../../runtime/queue.js'
import { ownFile } from '../own-files.js'
import { createWorkerProcess } from '../worker-process.js'

export type Request = { readonly project: Project; readonly question: Question; readonly typed: Typed }
export type Reply = { readonly answer: Answer } | { readonly reason: string }

type TypesProcess = { ask(request: Request): Promise<Answer>; close(): void }

/** How long TypeScript may take over one question. */
const patienceSeconds = 60

/** TypeScript in a process of its own, which starts at the first question. With `folders`, it reads only those. */
export function createTypesProcess(folders: readonly string[] = []): TypesProcess {
  const inTurn = createQueue()
  const worker = createWorkerProcess<Request, Reply>(ownFile('node/types/types-worker'), folders)

  async function ask(request: Request): Promise<Answer> {
    const reply = await worker.ask(request, AbortSignal.timeout(patienceSeconds * 1000))
    if (!reply) throw new Error(`it stopped, or took over ${patienceSeconds} seconds; try again.`)
    if ('reason' in reply) throw new Error(reply.reason)
    return reply.answer
  }

  return { ask: (request) => inTurn(() => ask(request)), close: worker.close }
}
