// What `smooth` costs for things that drift, turn and wrap round while some go and others come.
// Times are medians of CPU time.
// npm run bench -- smooth

import { circle, pictures, range, rotate, translate, type Picture } from 'sheen'
import { follow, rewind, untracked } from '../../src/runtime/smooth/track.js'

const ticks = 300
const measure = { zoom: 1, firstStep: 12, longestStep: 200 }
const rock = circle(10)
const noise = (seed: number): number => Math.abs(Math.sin(seed * 127.1) * 43_758.5) % 1

const rockAt = (name: number, tick: number): Picture =>
  translate(
    (1280 * noise(name) + 4 * noise(name + 0.2) * tick) % 1280,
    (720 * noise(name + 0.4) + 4 * noise(name + 0.6) * tick) % 720,
    rotate((3 * tick + name) % 360, rock),
  )

const sceneAt = (count: number, tick: number): Picture =>
  pictures(range(count).flatMap((name) => ((name + (tick >> 3)) % 50 === 0 ? [] : [rockAt(name, tick)])))

function timed(times: number[], work: () => void): void {
  const start = process.cpuUsage()
  work()
  const { user, system } = process.cpuUsage(start)
  times.push((user + system) / 1000)
}

const median = (times: readonly number[]): string => times.toSorted((a, b) => a - b)[times.length >> 1]!.toFixed(2)

console.log('| Turning things | Milliseconds for each update | Milliseconds for each frame |\n| --- | --- | --- |')
for (const count of [100, 1000, 5000]) {
  const [updates, frames]: [number[], number[]] = [[], []]
  let tracked = untracked(sceneAt(count, 0))
  for (let tick = 1; tick <= ticks; tick++) {
    const picture = sceneAt(count, tick)
    timed(updates, () => (tracked = follow(tracked, picture, { kind: 'tick' }, measure)))
    timed(frames, () => rewind(tracked, 0.5))
  }
  console.log(`| ${count.toLocaleString('en')} | ${median(updates)} | ${median(frames)} |`)
}
