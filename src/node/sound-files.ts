import { existsSync } from 'node:fs'
import { unescape } from 'node:querystring'
import { hearMistakes, tellMistake } from '../runtime/watched-runs.js'
import { Mistake } from '../timeline/mistakes/mistake.js'
import { traceProgram } from '../timeline/mistakes/origins.js'
import { findImage } from './images/image-folders.js'
import { explain } from './load/run-file.js'

/** From now on, programs are traced as they load, and a sound file that is not among a game's files is told of. */
export function watchSoundFiles(): void {
  hearMistakes((mistake) => console.warn(`Warning: ${explain(mistake)}`))
  traceProgram((url, place) => {
    const isElsewhere = /^([a-z]{2,}:|\/\/)/i.test(url)
    if (isElsewhere || existsSync(findImage(unescape(url.replace(/[?#].*/, ''))))) return
    tellMistake(
      new Mistake(`There is no sound file ${JSON.stringify(url.slice(0, 200))}; check its name and folder.`, place),
    )
  })
}
