import { fork, type ChildProcess } from 'node:child_process'
import { argumentsForOwnFiles } from './own-files.js'

/** Another process, which answers one request at a time. */
type WorkerProcess<Request, Reply> = {
  /** There is no reply if the process ends first. When the signal aborts, it is ended. */
  ask(request: Request, signal: AbortSignal): Promise<Reply | undefined>
  close(): void
}

/** Runs one of our files. It is started when it is needed, and keeps this process alive only while a reply is due. */
export function createWorkerProcess<Request extends object, Reply>(
  program: URL,
  args: readonly string[] = [],
): WorkerProcess<Request, Reply> {
  let child: ChildProcess | undefined

  function start(): ChildProcess {
    const started = fork(program, args, { execArgv: argumentsForOwnFiles(), stdio: 'ignore' }).on('error', () => {})
    started.channel?.unref()
    return started
  }

  function close(): void {
    child?.kill('SIGKILL')
    child = undefined
  }

  async function ask(request: Request, signal: AbortSignal): Promise<Reply | undefined> {
    const worker = child?.connected ? child : (child = start())
    worker.ref()
    signal.addEventListener('abort', close)
    const reply = await new Promise<Reply | undefined>((resolve) => {
      worker.once('message', resolve).once('exit', () => resolve(undefined))
      worker.send(request)
    })
    signal.removeEventListener('abort', close)
    worker.removeAllListeners('exit').unref()
    return reply
  }

  return { ask, close }
}
