import * as O from 'fp-ts/lib/Option.js'
import { applyViewPortToPicture, beside, color, fullScreen, hex, label, pictures, pipe, playSound } from 'sheen'
import { pointAdd, pointNegate, range, roundedRectangleSolid, scale, translate, white } from 'sheen'
import type { Effect, Outcome, Picture, Point, Vector } from 'sheen'
import { animation, arrowBindings, cameraOn, drawMap, drawObject, easeCamera, firstHit, makeControls } from 'sheen/kit'
import { makeJumper, mapObjects, mapSolids, packedSheet, runAndJump, slide, touches, tune } from 'sheen/kit'
import { withScreens, type Binding, type Controls, type Jumper, type MapObject } from 'sheen/kit'
import bass from './assets/bass.txt?raw'
import lead from './assets/lead.txt?raw'
import level from './assets/level.tmx'
import frames from './assets/sprites.json' with { type: 'json' }
import sprites from './assets/sprites.png'

/** Everything that can change. Places are in the level's pixels, with y up. The camera looks at `focus`. */
type World = {
  readonly time: number
  readonly fox: Jumper
  readonly hearts: number
  readonly score: number
  readonly coins: readonly MapObject[]
  readonly beetles: readonly Beetle[]
  readonly splashes: readonly Splash[]
  readonly focus: Point
  readonly controls: Controls
}
type Beetle = { readonly at: Point; readonly size: Point; readonly velocity: Vector }
/** Something that has just happened. Its kind names both a sound and an animation. */
type Splash = { readonly kind: keyof typeof sounds; readonly at: Point; readonly time: number }

const feel = { speed: 115, jumpHeight: 56, gravity: 850, offBeetle: 260, offMushroom: 450 }
const sizes = { fox: [12, 12], beetle: [12, 10], screen: [800, 600], panel: [96, 18] } as const
const rules = { hearts: 3, coin: 10, beetle: 50, heartLeft: 100, beetleSpeed: 28, splashSeconds: 0.7 }
const view = { side: 240, ahead: 36, above: 24, lag: 0.16 }

const start = mapObjects(level, 'start')[0]!
const sheet = packedSheet(frames, sprites)
const jump: Binding = { keys: [' ', 'ArrowUp', 'KeyW'], pad: ['a', 'b'], thumb: 'a' }
const music = [tune(lead, { beat: 0.2, wave: 'square', volume: 0.04 }), tune(bass, { beat: 0.2, wave: 'triangle' })]
const fanfare = tune('G4 C5 E5 G5 - E5 G5 - C6 - - - -', { wave: 'square', volume: 0.1 })
const sounds = {
  dust: tune('G4>G5', { wave: 'square', volume: 0.06 }),
  sparkle: tune('B5 E6 - -', { beat: 0.06, wave: 'square', volume: 0.07 }),
  squash: tune('C4>C3 G3>G5 -', { beat: 0.06, wave: 'triangle', volume: 0.5 }),
  ouch: tune('A4>E4 F4>A2 - -', { wave: 'sawtooth', volume: 0.12 }),
}

function init(): World {
  const fox = makeJumper(start.at, sizes.fox)
  const coins = mapObjects(level, 'coin')
  const beetles = mapObjects(level, 'beetle').map(({ at }): Beetle => ({ at, size: sizes.beetle, velocity: [-28, 0] }))
  const controls = makeControls(sizes.screen, { left: arrowBindings.left, right: arrowBindings.right, jump })
  return { time: 0, fox, hearts: rules.hearts, score: 0, coins, beetles, splashes: [], focus: fox.at, controls }
}
