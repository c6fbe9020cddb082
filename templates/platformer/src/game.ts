import * as O from 'fp-ts/lib/Option.js'
import { applyViewPortToPicture, beside, blank, color, fullScreen, hex, label, pictures, pipe, playSound } from 'sheen'
import { pointAdd, pointNegate, range, roundedRectangleSolid, scale, themeFor, translate } from 'sheen'
import type { Effect, Outcome, Picture, Point, Vector } from 'sheen'
import { animation, arrowBindings, cameraOn, drawMap, drawObject, easeCamera, firstHit, makeControls } from 'sheen/kit'
import { makeJumper, mapObject, mapObjects, mapSolids, packedSheet, runAndJump, slide, sprite, tune } from 'sheen/kit'
import { touches, withScreens, type Binding, type Body, type Controls, type Jumper, type MapObject } from 'sheen/kit'
import bass from './assets/bass.txt?raw'
import lead from './assets/lead.txt?raw'
import level from './assets/level.tmx'
import frames from './assets/sprites.json' with { type: 'json' }
import sprites from './assets/sprites.png'

/** Everything that can change. Places are in the level's pixels, with y up. The camera looks at `focus`. */
export type World = {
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
const rules = { hearts: 3, coinPoints: 10, beetlePoints: 50, heartPoints: 100, splashSeconds: 0.7 }
const view = { side: 240, ahead: 44, above: 16, lag: 0.16, panel: [116, 18, 9], text: 7, gap: 4 } as const
const theme = { ...themeFor(false), card: hex('#fff4dc'), well: hex('#e3cdb0'), accent: hex('#b84a28') }
const bodies = { fox: [12, 12], beetle: { size: [12, 10], velocity: [-28, 0] } } as const

const start = mapObject(level, 'start')
const sheet = packedSheet(frames, sprites)
const jump: Binding = { keys: [' ', 'ArrowUp', 'KeyW'], pad: ['a', 'b'], thumb: 'a' }
const controls = makeControls([800, 600], { left: arrowBindings.left, right: arrowBindings.right, jump })
const music = [tune(lead, { beat: 0.2, wave: 'square', volume: 0.04 }), tune(bass, { beat: 0.2, wave: 'triangle' })]
const fanfare = tune('G4 C5 E5 G5 - E5 G5 - C6 - - - -', { wave: 'square', volume: 0.1 })
const sounds = {
  dust: tune('G4>G5', { wave: 'square', volume: 0.06 }),
  sparkle: tune('B5 E6 - -', { beat: 0.06, wave: 'square', volume: 0.07 }),
  squash: tune('C4>C3 G3>G5 -', { beat: 0.06, wave: 'triangle', volume: 0.5 }),
  ouch: tune('A4>E4 F4>A2 - -', { wave: 'sawtooth', volume: 0.12 }),
}

function init(): World {
  const fox = makeJumper(start.at, bodies.fox)
  const coins = mapObjects(level, 'coin')
  const beetles = mapObjects(level, 'beetle').map(({ at }) => ({ ...bodies.beetle, at }))
  return { time: 0, fox, hearts: rules.hearts, score: 0, coins, beetles, splashes: [], focus: fox.at, controls }
}

function update(seconds: number, world: World): World {
  const splashes = world.splashes.filter(({ time }) => world.time - time < rules.splashSeconds)
  const beetles = world.beetles.map((beetle) => crawl(seconds, beetle))
  const later = { ...world, time: world.time + seconds, splashes, beetles }
  return isHurt(later) ? later : pipe(moveFox(seconds, later), takeCoin, bounce, getHurt)
}

/** A beetle turns round at a wall, or at one of the level's unseen fences. */
function crawl(seconds: number, beetle: Beetle): Beetle {
  const { body, onWall } = slide(seconds, mapSolids(level, 'Ground', 'Fences'), beetle, feel)
  return onWall ? { ...body, velocity: pointNegate(beetle.velocity) } : body
}

function moveFox(seconds: number, world: World): World {
  const fox = runAndJump(seconds, mapSolids(level, 'Ground'), world.controls, world.fox, feel).body
  const focus = easeCamera(seconds, view.lag, pointAdd(fox.at, [view.ahead * fox.facing, view.above]), world.focus)
  return fox.jumped ? splash('dust', fox.at, { ...world, fox, focus }) : { ...world, fox, focus }
}

function takeCoin(world: World): World {
  const coin = world.coins.find((coin) => touches(world.fox, coin))
  const coins = world.coins.filter((other) => other !== coin)
  return coin ? splash('sparkle', coin.at, { ...world, coins, score: world.score + rules.coinPoints }) : world
}

/** A falling fox bounces off a mushroom or a beetle, which is the end of the beetle. */
function bounce(world: World): World {
  const isUnderfoot = (thing: Body): boolean => world.fox.pose === 'fall' && touches(world.fox, thing)
  const thrown = (speed: number): Jumper => ({ ...world.fox, velocity: [world.fox.velocity[0], speed] })
  const mushroom = mapObjects(level, 'mushroom').find(isUnderfoot)
  if (mushroom) return splash('dust', mushroom.at, { ...world, fox: thrown(feel.offMushroom) })
  const beetle = world.beetles.find(isUnderfoot)
  if (!beetle) return world
  const beetles = world.beetles.filter((other) => other !== beetle)
  const score = world.score + rules.beetlePoints
  return splash('squash', beetle.at, { ...world, beetles, score, fox: thrown(feel.offBeetle) })
}

/** Beetles, spikes and water cost a heart, and send the fox back to the last signpost that it passed. */
function getHurt(world: World): World {
  if (O.isNone(firstHit(0, [mapSolids(level, 'Hazards'), ...world.beetles], world.fox))) return world
  const passed = mapObjects(level, 'signpost').filter(({ at }) => at[0] <= world.fox.at[0])
  const { at } = passed.toSorted((a, b) => b.at[0] - a.at[0])[0] ?? start
  return splash('ouch', world.fox.at, { ...world, fox: makeJumper(at, bodies.fox), hearts: world.hearts - 1 })
}

function splash(kind: Splash['kind'], at: Point, world: World): World {
  return { ...world, splashes: [...world.splashes, { kind, at, time: world.time }] }
}

const isHurt = (world: World): boolean => world.splashes.some(({ kind }) => kind === 'ouch')

const effects = (before: World, after: World): readonly Effect[] =>
  after.splashes.filter((splash) => !before.splashes.includes(splash)).map(({ kind }) => playSound(sounds[kind]))

function outcome(world: World): O.Option<Outcome> {
  const won = mapObjects(level, 'den').some((den) => touches(world.fox, den))
  const score = world.score + world.hearts * rules.heartPoints
  const isOver = won || (world.hearts === 0 && !isHurt(world))
  return isOver ? O.some({ won, score, better: 'higher', ranked: score > 0 }) : O.none
}

function render(world: World): Picture {
  const { time, fox, controls } = world
  const zoom = Math.min(...controls.size) / view.side
  const camera = cameraOn(world.focus, { view: controls.size, bounds: level.bounds, zoom })
  const scene = pictures([
    drawMap(level, { time, camera, without: ['coin', 'beetle'] }),
    pictures(world.coins.map((coin) => translate(...coin.at, drawObject(level, coin, { time })))),
    pictures(world.beetles.map(({ at, velocity }) => drawSprite('crawl', time, at, Math.sign(velocity[0])))),
    isHurt(world) ? blank : drawSprite(fox.pose, time, fox.at, fox.facing),
    pictures(world.splashes.map((splash) => drawSprite(splash.kind, time - splash.time, splash.at, 1))),
  ])
  const panel = translate(0, controls.size[1] / 2, scale(zoom, zoom, drawPanel(world)))
  return pictures([applyViewPortToPicture(camera, scene), panel])
}

const drawSprite = (name: string, time: number, at: Point, facing: number): Picture =>
  translate(...at, scale(facing, 1, animation(sheet, name)(time)))

function drawPanel({ hearts, score }: World): Picture {
  const words = color(theme.ink, label(view.text, `Score ${score}`, { bold: true }))
  const row = beside([beside(range(hearts).map(() => sprite(sheet, 'heart'))), words], { gap: view.gap })
  return translate(0, -view.panel[1], pictures([color(theme.card, roundedRectangleSolid(...view.panel)), row]))
}

const setting = { name: 'Foxtrot', display: fullScreen, background: level.background!, fps: 60, smooth: true }
const lines = ['Get home. Each heart that you keep scores 100.', 'Arrows run, Space jumps, Escape pauses.']
const screens = { lines, music, fanfare, theme, files: [sprites, ...level.images] }
export default withScreens({ ...setting, init, render, update, effects, outcome }, screens)
