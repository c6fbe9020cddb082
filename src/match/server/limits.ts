import type { Socket } from 'node:net'
import { defaultRoomLimits } from '../../together/room/room.js'

/** What a server puts up with. Past a limit, only the client that passed it is refused. */
export type Limits = {
  /** Players at once, counting those whose seat is kept while they are away. */
  readonly connections: number
  /** The same, from one address. A whole school may share one. */
  readonly connectionsPerAddress: number
  readonly messageBytes: number
  /** For one line of the dice port. */
  readonly lineBytes: number
  readonly messagesPerTenSeconds: number
  /** Throws that a client of the dice port may send ahead of its turn. */
  readonly earlyThrows: number
  /** Output that a client has not yet taken. */
  readonly unsentBytes: number
  /** From connecting to asking for a match. */
  readonly greetingSeconds: number
  /** For an opponent to turn up. */
  readonly waitingSeconds: number
  /** For one move, and for agreeing on a rematch. */
  readonly turnSeconds: number
  /** For a player who has dropped to come back. */
  readonly graceSeconds: number
  /** Between pings. A WebSocket that has not answered one by the next has dropped. */
  readonly pingSeconds: number
  /** In one real-time room. */
  readonly spectators?: number
  /** How far from a room's clock an input may claim to be. */
  readonly claimSeconds?: number
  /** What one player may add to a room's history: in ten seconds, and in all. */
  readonly inputBytesPerTenSeconds?: number
  readonly historyBytes?: number
  /** The histories of all rooms. Past it, a player may have only an equal share. */
  readonly allHistoryBytes?: number
}

export const defaultLimits: Required<Limits> = {
  ...defaultRoomLimits,
  allHistoryBytes: 500_000_000,
  connections: 15_000,
  connectionsPerAddress: 1000,
  messageBytes: 4096,
  lineBytes: 1024,
  messagesPerTenSeconds: 1000,
  earlyThrows: 1000,
  unsentBytes: 262_144,
  greetingSeconds: 60,
  waitingSeconds: 1800,
  turnSeconds: 300,
  graceSeconds: 60,
  pingSeconds: 25,
}

/** Counts connections, in all and by address. */
export class ConnectionCount {
  private total = 0
  private readonly byAddress = new Map<string, number>()

  constructor(private readonly limits: Pick<Limits, 'connections' | 'connectionsPerAddress'>) {}

  /** Why there is no room for one more from this address, if there is none. */
  refusal(address: string): string | undefined {
    const { connections, connectionsPerAddress } = this.limits
    if (this.total >= connections) return `The server is full, with ${connections} connections; try again later.`
    if (isThisMachine(address) || (this.byAddress.get(address) ?? 0) < connectionsPerAddress) return undefined
    return `Your address already has ${connectionsPerAddress} connections; close some and try again.`
  }

  add(address: string): void {
    this.total++
    this.byAddress.set(address, (this.byAddress.get(address) ?? 0) + 1)
  }

  remove(address: string): void {
    this.total--
    const left = (this.byAddress.get(address) ?? 0) - 1
    if (left > 0) this.byAddress.set(address, left)
    else this.byAddress.delete(address)
  }
}

/**
 * Makes a check for new sockets, which destroys any that is one too many and says whether it was kept. It allows more
 * sockets than players, so that a player who is refused can still be told why.
 * @internal Left out of the package's types, which must not need Node's.
 */
export function socketLimiter(limits: Limits): (socket: Socket) => boolean {
  const open = new ConnectionCount({
    connections: limits.connections + 2000,
    connectionsPerAddress: limits.connectionsPerAddress * 2 + 10,
  })
  return (socket) => {
    const address = addressOf(socket)
    if (open.refusal(address)) {
      socket.destroy()
      return false
    }
    open.add(address)
    socket.on('close', () => open.remove(address))
    return true
  }
}

/** @internal */
export const addressOf = (socket: Socket): string => socket.remoteAddress ?? 'unknown'

/** A proxy on the server's own machine speaks for everybody, so only the total applies to it. */
export const isThisMachine = (address: string): boolean => ['127.0.0.1', '::1', '::ffff:127.0.0.1'].includes(address)

/** Counts one client's messages in periods of ten seconds. */
export class RateMeter {
  private periodEnds = 0
  private count = 0

  constructor(private readonly limit: number) {}

  /** Counts a message, and says why it is one too many if it is. */
  refusal(): string | undefined {
    const now = performance.now()
    if (now >= this.periodEnds) {
      this.periodEnds = now + 10_000
      this.count = 0
    }
    return ++this.count > this.limit ? `You sent more than ${this.limit} messages in ten seconds.` : undefined
  }
}
