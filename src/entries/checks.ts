// What a lesson's `checks.ts` is written with.

export { after, compiles, value, type Checks, type Sight, type Trial } from '../course/checks/trial.js'
export { show } from '../course/checks/show.js'
export { colourLetters, picture } from '../course/checks/picture.js'
export { generated, type Draw } from '../course/checks/generated.js'
export { fuzzed, played } from '../course/checks/runs.js'
