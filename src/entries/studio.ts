// Importing this defines `<sheen-game>`.

export { SheenGame } from '../studio/player/game-element.js'
export { attachDebugger } from '../studio/devtools/attach.js'
