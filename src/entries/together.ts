// Real-time games for several players. Every name here is promised for good, so each is listed on purpose.

export { playTogether, type TogetherExtras } from '../together/play.js'
export type { TogetherController } from '../together/controller.js'
export { roomMessages } from '../timeline/seats.js'
export { togetherGame } from '../together/client/game.js'
export type { TogetherRules } from '../together/rules.js'
export type { TogetherOptions } from '../together/client/options.js'
export type { TogetherWorld } from '../together/client/world.js'
