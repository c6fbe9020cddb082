import { melody, type Sound } from 'sheen'
import { gap, isHome, isSolved } from '../rules/tiles.js'
import type { World } from '../world.js'

const knock = melody([{ pitch: 240, slideTo: 170, seconds: 0.05, wave: 'triangle' }])
const chime = melody([{ pitch: 660, seconds: 0.09, wave: 'triangle', volume: 0.2 }])
const fanfare = melody([523, 659, 784, 1047].map((pitch) => ({ pitch, seconds: pitch > 1000 ? 0.4 : 0.11 })))

export function soundOfSlide({ tiles, previous }: World): Sound {
  if (isSolved(tiles)) return fanfare
  return isHome(tiles[previous.indexOf(gap)]!, tiles) ? chime : knock
}
