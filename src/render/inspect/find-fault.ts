import * as O from 'fp-ts/lib/Option.js'
import type { Picture } from '../../core/picture/picture.js'
import { rootPen } from '../pen.js'
import { walk } from '../walk.js'

/** The first thing wrong with a picture, in the renderer's words: a bad number, or a part that is no picture. */
export function findFault(picture: Picture): O.Option<string> {
  const stop = (sentence: string): never => {
    throw new Error(sentence)
  }
  try {
    walk(picture, rootPen(1, 1, 0, 0), () => {}, stop)
    return O.none
  } catch (error) {
    return O.some((error as Error).message)
  }
}
