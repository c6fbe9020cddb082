// The process in which TypeScript runs, so that no prompt or server waits while it loads.

import { reasonOf } from '../../core/errors/reason.js'
import { createAnswerer } from '../../repl/types/answers.js'
import { createWorkspace } from '../../repl/types/workspace.js'
import { createDisk } from './disk.js'
import type { Reply, Request } from './types-process.js'

const folders = process.argv.slice(2)
const answer = createAnswerer(createWorkspace(createDisk(folders.length > 0 ? folders : undefined)))

function replyTo({ project, question, typed }: Request): Reply {
  try {
    return { answer: answer(project, question, typed) }
  } catch (thrown) {
    return { reason: reasonOf(thrown) }
  }
}

process.on('message', (request: Request) => process.send!(replyTo(request)))
