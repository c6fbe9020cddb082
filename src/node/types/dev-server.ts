// How a project's debugger asks about types: through the development server, which has the files.

import type { IncomingMessage, ServerResponse } from 'node:http'
import { text } from 'node:stream/consumers'
import * as t from 'io-ts'
import { reasonOf } from '../../core/errors/reason.js'
import { questionCodec, typedCodec, type Answer } from '../../repl/questions.js'
import { createTypesProcess } from './types-process.js'

const maxRequestBytes = 10_000_000

const requestCodec = t.type({ files: t.array(t.string), question: questionCodec, typed: typedCodec })

export type TypesRoute = {
  answer(request: IncomingMessage, response: ServerResponse): Promise<void>
  /** Tells it that a file has changed. */
  refresh(): void
  close(): void
}

/** `folders` are those that the server may serve, and TypeScript reads no others. */
export function createTypesRoute(folder: string, folders: readonly string[]): TypesRoute {
  const types = createTypesProcess([folder, ...folders])
  let edition = 0

  async function answerTo(request: IncomingMessage): Promise<Answer | undefined> {
    // Another site's page cannot send JSON without the server's leave.
    const isJson = request.method === 'POST' && request.headers['content-type'] === 'application/json'
    if (!isJson || !(Number(request.headers['content-length']) <= maxRequestBytes)) return undefined
    const body: unknown = await text(request)
      .then(JSON.parse)
      .catch(() => undefined)
    if (!requestCodec.is(body)) return undefined
    const { files, question, typed } = body
    return types.ask({ project: { files, folder, edition }, question, typed })
  }

  return {
    refresh: () => void edition++,
    close: types.close,
    async answer(request, response) {
      const answer = await answerTo(request).catch((thrown) => ({
        error: `TypeScript could not answer: ${reasonOf(thrown)}`,
      }))
      response.writeHead(answer ? 200 : 400, { 'Content-Type': 'application/json' })
      response.end(JSON.stringify(answer ?? { error: 'That is not a question about types; reload the page.' }))
    },
  }
}
