import { maxDepth } from '../core/decode/json-fault.js'
import type { Json } from '../core/decode/json.js'
import { reasonOf } from '../core/errors/reason.js'
import { hostMessages } from '../core/event.js'
import type { Answer, Performers } from './effects.js'

/** As much of a WebSocket as the host needs. The browser's fits, and so does the one in the `ws` package. */
interface Socket {
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void
  addEventListener(type: 'message', listener: (event: { readonly data: unknown }) => void): void
  send(text: string): void
  close(): void
}

/** How a host reaches the network. Relative addresses start from `base`. */
type Network = { readonly base?: string; openSocket(url: string): Socket }

/** `waiting` holds what was transmitted before the socket opened, and is undefined once it has. */
type Connection = { readonly socket?: Socket; readonly giveUp: ReturnType<typeof setTimeout>; waiting?: string[] }

/** Some static hosts never answer a WebSocket at all. */
const millisecondsToOpen = 10_000

const tooDeep = `The server sent data that is nested over ${maxDepth} deep; have it send something flatter.`

/**
 * Performers for connections. Each answers under its name with `{ kind: 'open' }`, then `{ kind: 'data', value }`
 * for each JSON message, and last `{ kind: 'closed', reason }`, which is all that one that never opens says. Nothing
 * more is heard of a connection that the game has closed, or has replaced by connecting again under the same name.
 */
export function networkPerformers(
  { base, openSocket }: Network,
  answer: Answer,
  signal: AbortSignal,
): Pick<Performers, 'connect' | 'transmit' | 'disconnect'> {
  const connections = new Map<string, Connection>()

  function close(name: string): void {
    const connection = connections.get(name)
    connections.delete(name)
    clearTimeout(connection?.giveUp)
    connection?.socket?.close()
  }

  function open(name: string, address: string): void {
    if (signal.aborted) return
    close(name)
    const url = URL.canParse(address, base) ? new URL(address, base).href : address
    const isCurrent = (): boolean => connections.get(name) === connection
    const lose = (reason: string): void => {
      if (!isCurrent()) return
      close(name)
      answer(name, { kind: 'closed', reason })
    }
    const socket = tryToOpen(url)
    const unreachable = `No server answers at ${url}.`
    const giveUp = setTimeout(lose, socket ? millisecondsToOpen : 0, unreachable)
    const connection: Connection = { socket, giveUp, waiting: [] }
    connections.set(name, connection)

    socket?.addEventListener('open', () => {
      if (!isCurrent()) return
      clearTimeout(giveUp)
      for (const text of connection.waiting ?? []) socket.send(text)
      connection.waiting = undefined
      answer(name, { kind: 'open' })
    })
    socket?.addEventListener('message', ({ data }) => {
      const value = parseJson(data)
      if (value === undefined) lose('The server sent something that is not JSON.')
      else if (isCurrent()) receive(name, value)
    })
    for (const type of ['error', 'close'] as const) {
      socket?.addEventListener(type, () => lose(connection.waiting ? unreachable : 'The connection was lost.'))
    }
  }

  function receive(name: string, value: Json): void {
    try {
      answer(name, { kind: 'data', value })
    } catch (thrown) {
      const reason = thrown instanceof RangeError ? tooDeep : reasonOf(thrown)
      answer(hostMessages.failed, { effect: 'connect', name, reason })
    }
  }

  function tryToOpen(url: string): Socket | undefined {
    try {
      return openSocket(url.replace(/^http/, 'ws'))
    } catch {
      return undefined
    }
  }

  function transmit(name: string, text: string): void {
    const connection = connections.get(name)
    if (connection?.waiting) connection.waiting.push(text)
    else connection?.socket?.send(text)
  }

  signal.addEventListener('abort', () => {
    for (const name of connections.keys()) close(name)
  })
  return {
    connect: ({ name, url }) => open(name, url),
    transmit: ({ name, value }) => transmit(name, JSON.stringify(value)),
    disconnect: ({ name }) => close(name),
  }
}

function parseJson(data: unknown): Json | undefined {
  try {
    return typeof data === 'string' ? JSON.parse(data) : undefined
  } catch {
    return undefined
  }
}
