// `npm run bench -- collisions`: all touching pairs among many boxes, beside two libraries that do the same job.

import boxIntersect from 'box-intersect'
import Flatbush from 'flatbush'
import { makeRng, randomFloat, range, type Point, type Vector } from 'sheen'
import { gridSolids, slide, touchingPairs, type Body } from 'sheen/kit'
import { cpuSeconds } from './fifteen-samegame.js'

type Box = { readonly at: Point; readonly size: Point }

let rng = makeRng(15)
function between(low: number, high: number): number {
  const [value, next] = randomFloat(low, high)(rng)
  rng = next
  return value
}

/** Each scene keeps its density as it grows, so that its pairs grow linearly too. */
const anywhere = (count: number): Point => [between(0, 28 * Math.sqrt(count)), between(0, 28 * Math.sqrt(count))]
const small = (at: Point): Box => ({ at, size: [between(4, 16), between(4, 16)] })
const scenes: Record<string, (count: number, index: number) => Box> = {
  Scattered: (count) => small(anywhere(count)),
  'Sizes from 2 to 200': (count) => ({ at: anywhere(count), size: [2 / between(0.01, 1), 2 / between(0.01, 1)] }),
  'One over all the rest': (count, index) => (index ? small(anywhere(count)) : { at: [0, 0], size: [1e6, 1e6] }),
  'In a row': (count) => small([between(0, 30 * count), 0]),
  'In a column': (count) => small([0, between(0, 30 * count)]),
  'Long planks': (count) => ({ at: [between(0, 500), between(0, 6 * count)], size: [2000, 2] }),
  'Ten far clusters': (count, index) => {
    const [x, y] = anywhere(count / 10)
    return small([x + (index % 5) * 1e7, y + (index % 2) * 1e7])
  },
}

const edges = ({ at: [x, y], size: [w, h] }: Box) => [x - w / 2, y - h / 2, x + w / 2, y + h / 2] as const
const contestants: Record<string, (boxes: readonly Box[]) => readonly unknown[]> = {
  Sheen: (boxes) => touchingPairs(boxes),
  'box-intersect': (boxes) => boxIntersect(boxes.map(edges)),
  Flatbush(boxes) {
    const all = boxes.map(edges)
    const index = new Flatbush(boxes.length)
    for (const box of all) index.add(...box)
    index.finish()
    const pairs: Box[][] = []
    all.forEach((box, i) => index.search(...box).forEach((j) => i < j && pairs.push([boxes[i], boxes[j]])))
    return pairs
  },
}

/** The median CPU milliseconds of each job. They take turns, so that a busy machine slows them alike. */
function race(rounds: number, jobs: readonly (() => unknown)[]): number[] {
  const times = range(rounds).map(() =>
    jobs.map((job) => {
      const began = cpuSeconds()
      job()
      return 1000 * (cpuSeconds() - began)
    }),
  )
  return jobs.map((_, index) => times.map((round) => round[index]).toSorted((a, b) => a - b)[rounds >> 1])
}

const ms = (time: number) => time.toFixed(2)
console.log('| 5,000 boxes | Pairs | Sheen, ms | ÷ box-intersect | ÷ Flatbush | 50,000 boxes ÷ 5,000 |')
for (const [name, make] of Object.entries(scenes)) {
  const [boxes, many] = [5000, 50_000].map((count) => range(count).map((index) => make(count, index)))
  const jobs = Object.values(contestants).map((find) => () => find(boxes))
  const counts = jobs.map((job) => job().length)
  // Sheen alone counts boxes a millionth apart as touching.
  if (counts.some((count) => Math.abs(count - counts[0]) > 2)) throw new Error(`${name}: found ${counts.join(', ')}.`)
  const [own, ...peers] = race(61, jobs)
  // Ten different scenes, so that the small case has no more help from the processor's cache than the large.
  const ten = range(10).map(() => range(5000).map((index) => make(5000, index)))
  const [tenTimes, large] = race(21, [() => ten.forEach((each) => touchingPairs(each)), () => touchingPairs(many)])
  const ratios = peers.map((peer) => ms(own / peer)).join(' | ')
  console.log(`| ${name} | ${counts[0]} | ${ms(own)} | ${ratios} | ${((10 * large) / tenTimes).toFixed(1)} |`)
}

const shapes = range(5000).map((index): Body => {
  const { at, size } = small(anywhere(5000))
  const corners = range(6).map((corner): Point => [7 * Math.cos(corner + index), 7 * Math.sin(corner + index)])
  return [
    { at, size },
    { at, radius: size[0] / 2 },
    { at, corners },
  ][index % 3]
})
console.log(`5,000 boxes, circles and hexagons: ${ms(race(61, [() => touchingPairs(shapes)])[0])} ms`)

const level = gridSolids(
  range(1000).map((row) => (row < 500 ? '.' : '#').repeat(1000)),
  16,
  (tile) => tile === '#',
)
const walkers = range(1000).map(() => ({ at: [between(-7000, 7000), 7] as Point, size: [12, 14] as Point, velocity: [90, 0] as Vector })) // prettier-ignore
const [walking] = race(61, [() => walkers.map((walker) => slide(1 / 60, level, walker, { gravity: 900 }))])
console.log(`One slide along the floor of a 1000x1000 level, with gravity: ${walking.toFixed(1)} µs`)
