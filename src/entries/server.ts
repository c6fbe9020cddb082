// The referee for `sheen/match` games. It needs Node.

export { serve, type RunningServer, type ServeOptions } from '../match/server/serve.js'
export { createMatchServer, type MatchServer, type MatchServerOptions } from '../match/server/match-server.js'
export type { Limits } from '../match/server/limits.js'
export type { Log } from '../match/server/log.js'
