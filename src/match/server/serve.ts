import { once } from 'node:events'
import { createServer as createHttpServer } from 'node:http'
import { createServer as createTcpServer, isIPv6, type AddressInfo, type Server } from 'node:net'
import { defaultLimits, socketLimiter } from './limits.js'
import { logToStdout, type Log } from './log.js'
import { createMatchServer, type MatchServerOptions } from './match-server.js'
import { answerFromSite } from './site.js'

/** A port, or several to try in turn. 0 is any free one. */
export type Ports = number | readonly number[]

/** What to serve, and where. */
export type ServeOptions = MatchServerOptions & {
  /** A folder of files to serve, such as the one that `vite build` makes. */
  readonly site?: string
  /** `127.0.0.1` by default, which only this machine can reach. */
  readonly host?: string
  /** 8080 by default. */
  readonly port?: Ports
  /** Where to speak the original dice protocol; nowhere by default. */
  readonly dicePort?: Ports
}

/** A server that is listening, and the way to close it. */
export interface RunningServer {
  /** Where to point a browser, such as `http://localhost:8080/`. */
  readonly url: string
  readonly port: number
  readonly dicePort: number | undefined
  /** Tells every player that play has stopped, and stops listening. */
  close(): Promise<void>
}

/** Serves matches over WebSocket, a folder of files and `/health`, all on one port. */
export async function serve(options: ServeOptions): Promise<RunningServer> {
  const { site, host = '127.0.0.1', log = logToStdout } = options
  const matches = createMatchServer({ ...options, log })
  const tcp = createTcpServer()
  const http = createHttpServer(async (request, response) => {
    if (request.url?.split('?')[0] !== '/health') return answerFromSite(site, request, response)
    response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' })
    response.end(JSON.stringify({ status: 'ok', ...matches.counts() }))
  })
  const limits = { ...defaultLimits, ...options.limits }
  http.timeout = limits.greetingSeconds * 1000
  // Otherwise one address could use up the server's sockets without ever sending a request.
  http.on('connection', socketLimiter(limits))
  matches.attach(http)
  if (options.dicePort !== undefined) matches.attachDicePort(tcp)

  async function close(): Promise<void> {
    http.close()
    tcp.close()
    await matches.close()
    http.closeAllConnections()
  }

  try {
    const dicePort = options.dicePort === undefined ? undefined : await listen(tcp, host, options.dicePort, log)
    const port = await listen(http, host, options.port ?? 8080, log)
    return { url: `http://${urlHost(host)}:${port}/`, port, dicePort, close }
  } catch (error) {
    await close()
    throw error
  }
}

/** Listens on the first of some ports that is free, and says which. @internal */
export async function listen(server: Server, host: string, ports: Ports, log: Log): Promise<number> {
  let problem = 'There is no port to listen on; name one.'
  for (const port of [ports].flat()) {
    try {
      // The long backlog lets many players arrive in the same instant.
      await once(server.listen({ host, port, backlog: 4096 }), 'listening')
      server.on('error', (error) => log('error', { error: error.message }))
      return (server.address() as AddressInfo).port
    } catch (error) {
      problem = explain((error as NodeJS.ErrnoException).code, host, port)
    }
  }
  throw new Error(problem)
}

function explain(code: string | undefined, host: string, port: number): string {
  if (code === 'EADDRINUSE') return `Port ${port} is in use; stop the program that has it, or choose another port.`
  if (code === 'EACCES') return `You are not allowed to listen on port ${port}; choose one above 1023.`
  return `Cannot listen on ${host}, port ${port} (${code}); give an address of this machine, or 0.0.0.0 for all.`
}

function urlHost(host: string): string {
  if (['127.0.0.1', '0.0.0.0', '::'].includes(host)) return 'localhost'
  return isIPv6(host) ? `[${host}]` : host
}
