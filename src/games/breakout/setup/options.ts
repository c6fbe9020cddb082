import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { givenOptions, wholeNumber } from 'sheen'
import { parseLevel, type Level } from './levels.js'
import { standardLevels } from './standard-levels.js'

/** What game of Breakout to play. Every field may be left out. */
export type Options = {
  /** From 1 to 100 levels, each as `parseLevel` reads it; `standardLevels` by default. */
  readonly levels?: readonly string[]
  /** From 1 to 9; 3 by default. */
  readonly lives?: number
  /** The first serve's speed in units a second, from 100 to 5000; 460 by default. The field is 800 wide. */
  readonly speed?: number
}

/** A level of a game. The original's wall is all blue in its text, and is drawn in many colours. */
type PlayedLevel = Level & { readonly isOriginal: boolean }

/** What stays the same for a whole game. */
export type Settings = { readonly levels: readonly PlayedLevel[]; readonly lives: number; readonly speed: number }

const mostLevels = 100

const codecs = { levels: t.readonlyArray(t.string), lives: wholeNumber(1, 9), speed: wholeNumber(100, 5000) }

/** The options with every gap filled. It throws a sentence if they are impossible. */
export function completeOptions(options: unknown): Required<Options> {
  const { levels = standardLevels, lives = 3, speed = 460 } = givenOptions('Breakout', 1, codecs, options)
  if (levels.length < 1 || levels.length > mostLevels) {
    throw new Error(`There are ${levels.length} levels; give from 1 to ${mostLevels}.`)
  }
  return { levels, lives, speed }
}

/** It throws a sentence if a level cannot be read. */
export const settingsFor = ({ levels, lives, speed }: Required<Options>): Settings => ({
  lives,
  speed,
  levels: levels.map((text, index) => {
    const level = parseLevel(text)
    if (E.isLeft(level)) throw new Error(`Level ${index + 1}: ${level.left}`)
    return { ...level.right, isOriginal: text === standardLevels[0] }
  }),
})
