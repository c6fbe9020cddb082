import type { Effect } from '../core/effect.js'
import type { Json } from '../core/decode/json.js'

/** As much of a WebSocket as the host needs. The browser's fits, and so does the one in the `ws` package. */
export interface Socket {
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void
  addEventListener(type: 'message', listener: (event: { readonly data: unknown }) => void): void
  send(text: string): void
  close(): void
}

/** Carries out `connect`, `transmit` and `disconnect`, and ignores other effects. */
export interface Network {
  perform(effect: Effect): void
  closeAll(): void
}

/** `waiting` holds what was transmitted before the socket opened, and is undefined once it has. */
type Connection = { readonly socket: Socket; readonly giveUp: ReturnType<typeof setTimeout>; waiting?: string[] }

/** Some static hosts never answer a WebSocket at all. */
const millisecondsToOpen = 10_000

/**
 * The host of a game's connections. Each answers under its name with `{ kind: 'open' }`, then `{ kind: 'data', value }`
 * for each JSON message, and last `{ kind: 'closed', reason }`, which is all that one that never opens says. Nothing
 * more is heard of a connection that the game has closed, or has replaced by connecting again under the same name.
 */
export function createNetwork(
  answer: (name: string, value: Json) => void,
  openSocket: (url: string) => Socket = (url) => new WebSocket(url),
): Network {
  const connections = new Map<string, Connection>()

  function close(name: string): void {
    const connection = connections.get(name)
    connections.delete(name)
    clearTimeout(connection?.giveUp)
    connection?.socket.close()
  }

  function open(name: string, url: string): void {
    close(name)
    const isCurrent = (): boolean => connections.get(name) === connection
    const lose = (reason: string): void => {
      if (!isCurrent()) return
      close(name)
      answer(name, { kind: 'closed', reason })
    }
    const socket = tryToOpen(url)
    const unreachable = `No server answers at ${url}.`
    const giveUp = setTimeout(lose, socket ? millisecondsToOpen : 0, unreachable)
    const connection: Connection = { socket: socket ?? deadSocket, giveUp, waiting: [] }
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
      else if (isCurrent()) answer(name, { kind: 'data', value })
    })
    for (const type of ['error', 'close'] as const) {
      socket?.addEventListener(type, () => lose(connection.waiting ? unreachable : 'The connection was lost.'))
    }
  }

  function tryToOpen(url: string): Socket | undefined {
    try {
      return openSocket(new URL(url, globalThis.document?.baseURI).href.replace(/^http/, 'ws'))
    } catch {
      return undefined
    }
  }

  function transmit(name: string, text: string): void {
    const connection = connections.get(name)
    if (connection?.waiting) connection.waiting.push(text)
    else connection?.socket.send(text)
  }

  return {
    perform(effect) {
      if (effect.kind === 'connect') open(effect.name, effect.url)
      if (effect.kind === 'transmit') transmit(effect.name, JSON.stringify(effect.value))
      if (effect.kind === 'disconnect') close(effect.name)
    },
    closeAll() {
      for (const name of connections.keys()) close(name)
    },
  }
}

/** Stands in for a socket whose address could not be used, until the game has been told. */
const deadSocket: Socket = { addEventListener() {}, send() {}, close() {} }

function parseJson(data: unknown): Json | undefined {
  try {
    return typeof data === 'string' ? JSON.parse(data) : undefined
  } catch {
    return undefined
  }
}
