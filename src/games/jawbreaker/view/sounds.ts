import { melody, type Note, type Sound } from 'sheen'
import { ballsLeft } from '../rules/board.js'
import type { World } from '../world.js'

/** A larger group runs further up the scale. */
export function soundOfPop(before: World, after: World): Sound {
  const left = ballsLeft(after.board)
  const blips = [392, 440, 523, 587, 659, 784, 880, 1047]
    .slice(0, ballsLeft(before.board) - left)
    .map((pitch): Note => ({ pitch, slideTo: pitch * 1.3, seconds: 0.04 }))
  const lastWord = !after.over ? [] : left === 0 ? [0, 523, 659, 784, 1047] : [0, 330, 262, 196]
  return melody([...blips, ...lastWord.map((pitch): Note => ({ pitch, seconds: 0.16, wave: 'triangle' }))])
}
