// Runs, recordings and fuzzing.

export { replay, start } from '../runtime/watched-runs.js'
export { seek, send, tick, type Run } from '../timeline/run.js'
export { click, press, rightClick } from '../timeline/gestures.js'
export { record, type Recording } from '../timeline/recording.js'
export { firstDifference } from '../timeline/first-difference.js'
export { fuzz, type FuzzFailure, type FuzzOptions } from '../timeline/fuzz/fuzz.js'
