import type { MatchRecording } from '../recording.js'
import type { ServerMessage } from '../wire.js'
import type { Headcount, Limits } from './limits.js'
import type { Log } from './log.js'

/** One connected client, whichever protocol it speaks. */
export interface Guest {
  /** Tells its lines in the log from other clients'. */
  readonly id: number
  readonly address: string
  /** Whether it could come back with a token after dropping. */
  readonly canResume: boolean
  /** Neither of these may call back into the server before it returns. */
  send(message: ServerMessage): void
  close(): void
}

/** What every part of one server shares. */
export type House = {
  readonly limits: Limits
  readonly headcount: Headcount
  readonly log: Log
  newSeed(): number
  onFinish(recording: MatchRecording): void
}

/** Tells a client why, then closes its connection. */
export function sendAway(guest: Guest, reason: string): void {
  guest.send({ kind: 'goodbye', reason })
  guest.close()
}
