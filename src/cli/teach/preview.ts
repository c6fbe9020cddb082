import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { wholeNumber } from 'sheen'
import { reasonOf } from '../../core/errors/reason.js'
import { writeHandout } from '../../course/handout.js'
import { sourceFor, type Course, type WholeLesson } from '../../course/lesson.js'
import { isCode } from '../../course/paths.js'
import { compile } from '../../course/program/compile.js'
import { readCourse } from '../../course/teaching/read-course.js'
import { coursePage } from '../../course/teaching/site.js'
import { answerFromSite } from '../../match/server/site.js'
import { neededArgument, numberOption } from '../arguments.js'
import { builtSite } from '../built-site.js'
import { askedToStop, Failure, type CliCommand } from '../command.js'
import { say } from '../output.js'

export const command: CliCommand = {
  summary: 'Show a course in a browser as you write it',
  usage: 'sheen teach preview COURSE [--port N]',
  options: { port: { type: 'string', help: 'the port to listen on; a free one by default' } },
  async run(args) {
    const folder = neededArgument(args, "the course's folder", 'sheen teach preview my-course')
    const port = numberOption(args, 'port', wholeNumber(0, 65535)) ?? 0
    const site = builtSite()
    const page = coursePage(site, readCourse(folder).title, 'preview')

    function answer(request: IncomingMessage, response: ServerResponse): unknown {
      const send = (status: number, type: string, text: string): unknown =>
        response.writeHead(status, { 'Content-Type': `${type}; charset=utf-8`, 'Cache-Control': 'no-store' }).end(text)
      // The preview has the solutions, so no other site may reach it under a name of its own.
      if (!/^(localhost|127\.0\.0\.1)(:\d+)?$/.test(request.headers.host ?? ''))
        return send(403, 'text/plain', 'Open the address that was printed.')
      const [path] = request.url!.split('?')
      if (path === '/' || path === '/index.html') return send(200, 'text/html', page)
      if (path !== '/course.json') return answerFromSite(site, request, response)
      try {
        return send(200, 'application/json', writeHandout(withSoundSolutions(readCourse(folder))))
      } catch (thrown) {
        return send(422, 'text/plain', reasonOf(thrown))
      }
    }

    const stopped = askedToStop()
    const server = createServer(answer)
    await once(server.listen(port, '127.0.0.1'), 'listening').catch(() =>
      Promise.reject(new Failure(`Port ${port} cannot be used; leave out --port, and a free one is chosen.`)),
    )
    say(
      `The preview is at http://127.0.0.1:${(server.address() as AddressInfo).port}/\nIt follows each save. Press Ctrl+C to stop.`,
    )
    await stopped
    server.close().closeAllConnections()
    return 0
  },
}

/** The page may be showing a start, where a slip in a solution would go unseen. */
function withSoundSolutions(course: Course<WholeLesson>): Course {
  for (const lesson of course.lessons) {
    try {
      for (const path of Object.keys(lesson.solution).filter(isCode))
        compile(sourceFor(lesson, lesson.solution), path, false)
    } catch (cause) {
      throw new Error(`In the solution of ${lesson.folder}, ${reasonOf(cause)}`, { cause })
    }
  }
  return course
}
