// A simulated display, and a way to read what it showed.

import { black, circleSolid, color, inWindow, makeRng, randomFloat, type Game, type Picture } from 'sheen'
import { forgetfulFold } from '../../../src/runtime/fold.js'
import { createLive } from '../../../src/runtime/live.js'
import { pace } from '../../../src/runtime/pace.js'
import { createSmoother } from '../../../src/runtime/smooth/smoother.js'

export const gameOf = <W>(first: W, render: (world: W) => Picture, update: (world: W) => W, fps = 60): Game<W> => ({
  name: 'test',
  display: inWindow('Test', [800, 600]),
  background: black,
  fps,
  smooth: true,
  init: () => first,
  render,
  handle: (_event, world) => world,
  update: (_seconds, world) => update(world),
})

export type Frame<W> = { readonly time: number; readonly picture: Picture; readonly world: W; readonly late: number }

/** Each frame comes up to `jitter` milliseconds early or late. `late` is how many ticks ago the picture should be. */
export function openDisplay<W>(game: Game<W>, hertz = 144, jitter = 0) {
  const fold = forgetfulFold<W>()
  const live = createLive(fold.start(game, 1), fold)
  const [runDueTicks, smoother] = [pace(live), createSmoother(live)]
  let [count, rng, error, progress] = [0, makeRng(hertz), 0, 0]
  function frame(): Frame<W> {
    ;[error, rng] = randomFloat(-jitter, jitter, rng)
    const time = (count++ * 1000) / hertz + error
    if (live.halts.size === 0) progress = runDueTicks(time)
    const picture = smoother.pictureAt(progress) ?? game.render(live.world())
    return { time, picture, world: live.world(), late: 1 - progress }
  }
  return { live, frame, frames: (length: number): Frame<W>[] => Array.from({ length }, frame) }
}

/** A dot that can be found again. Colours play no part in smoothing, so the name gives nothing away. */
export const dot = (name = 0): Picture => color({ r: name, g: 0, b: 0, a: 1 }, circleSolid(4))

export type Place = { readonly x: number; readonly y: number; readonly degrees: number; readonly stretch: number }

/** Where each dot is. Nothing here is moved inside something that is turned. */
export function dotsIn(picture: Picture): Map<number, Place> {
  const found = new Map<number, Place>()
  const pending: [Picture, Place][] = [[picture, { x: 0, y: 0, degrees: 0, stretch: 1 }]]
  for (const [node, at] of pending) {
    if (node.kind === 'color') found.set(node.color.r, at)
    if (node.kind === 'pictures') for (const part of node.pictures) pending.push([part, at])
    if (node.kind === 'rotate') pending.push([node.picture, { ...at, degrees: at.degrees + node.degrees }])
    if (node.kind === 'scale') pending.push([node.picture, { ...at, stretch: at.stretch * node.x }])
    if (node.kind === 'translate') {
      pending.push([node.picture, { ...at, x: at.x + node.x * at.stretch, y: at.y + node.y * at.stretch }])
    }
  }
  return found
}

export const placeIn = ({ picture }: Frame<unknown>, name = 0): Place => dotsIn(picture).get(name)!
export const stepsOf = (numbers: readonly number[]): number[] => numbers.slice(1).map((next, at) => next - numbers[at]!)
