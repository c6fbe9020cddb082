import { Image } from '@napi-rs/canvas'
import type { Source } from '../../src/course/lesson.js'
import { runProgram } from '../../src/course/modules.js'
import { mapReader } from '../../src/course/program/maps.js'

/** A project's game, loaded as the sandbox loads it. */
export function gameOf(source: Source) {
  const sizeOf = (path: string) => {
    const { width, height } = Object.assign(new Image(), { src: Buffer.from(source.assets[path]) })
    return [width, height]
  }
  return runProgram(source, { mapAt: mapReader(source, { sizeOf, addressOf: ({ path }) => path }) }).game
}
