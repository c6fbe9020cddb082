import type { MatchRecording } from '../recording.js'
import type { ServerMessage } from '../wire.js'
import type { ConnectionCount, Limits } from './limits.js'
import type { Log } from './log.js'

/** The server's link to one client, whichever protocol it speaks. */
export interface Connection {
  /** Tells its lines in the log from other clients'. */
  readonly id: number
  readonly address: string
  /** Whether the client could come back with a token after dropping. */
  readonly canResume: boolean
  /** Neither this nor `close` may call back into the server before it returns. */
  send(message: ServerMessage): void
  /** Tells the client why, then closes. */
  close(reason: string): void
}

/** What every part of one server shares. */
export type ServerContext = {
  readonly limits: Required<Limits>
  readonly playerCount: ConnectionCount
  readonly log: Log
  newSeed(): number
  onFinish(recording: MatchRecording): void
}
