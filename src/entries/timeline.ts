// Runs, recordings and fuzzing.

export { replay, start } from '../runtime/watched-runs.js'
export { seek, send, tick, type Run } from '../timeline/run.js'
export { click, press, rightClick } from '../timeline/gestures.js'
export { record, type Recording } from '../timeline/recording.js'
export { firstDifference } from '../timeline/first-difference.js'
export { explore, fuzz } from '../node/fuzzing/fuzz.js'
export type { Exploration, FuzzFailure, FuzzOptions } from '../timeline/fuzz/fuzz.js'
