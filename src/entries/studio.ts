// Importing this defines `<sheen-game>`.

export { SheenGame } from '../studio/arcade/frame/game-element.js'
export { attachDebugger } from '../studio/debugger/dock/attach.js'
