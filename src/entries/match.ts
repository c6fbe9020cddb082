// Turn-based games for two: their rules, their recordings and a client to play them with. It loads in a page.

export { otherSeat, playMove, withSeat, type Pair, type Result, type Rules, type Seat } from '../match/rules.js'
export { replayMatch, type MatchRecording, type ReplayedMatch } from '../match/recording.js'
export { pairOf, seatCodec, type Ending, type Table } from '../match/wire.js'
export { matchGame } from '../match/client/game.js'
export { matchPalette, type Choice, type MatchDesign, type Palette, type Scene } from '../match/client/design.js'
export { invitationLink, nameOf } from '../match/client/status-text.js'
export type { MatchOptions, MatchWorld } from '../match/client/world.js'
