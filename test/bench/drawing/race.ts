// Runs in the page: contestants take turns at a scene, and each is held to the first one's image.

import { drain, isAccelerated, trafficOf, withoutDrawing, type Traffic } from './gpu.js'
import * as B from './scenes.js'

export type Mode = 'software' | 'accelerated'
export type Conditions = {
  readonly mode: Mode
  readonly density: number
  readonly rounds: number
  readonly keepsImages: boolean
}

/** Milliseconds for a frame: all of it, and what is left once the picture has been built. */
export type Time = { readonly whole: number; readonly drawing: number }

export type Result = {
  /** One for each round. */
  readonly times: readonly Time[]
  /** The share of the image that differs from the first contestant's. */
  readonly difference: number
  /** For a frame, on average. */
  readonly traffic: Traffic
  /** What kind of canvas it had by the end. */
  readonly mode: Mode
  /** The image that was compared, in base 64, if images are kept. */
  readonly png?: string
}

type Runner = { readonly drawing: B.Drawing; frame: number }

const [turnMilliseconds, warmUpRounds, checkedFrames, countedFrames] = [100, 3, 8, 3]

const pause = (milliseconds = 0): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds))
const mean = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number) / numbers.length

/** A canvas puts off its work until someone looks. In software that work is timed; a GPU's is waited for, untimed. */
function timeFrame(runner: Runner, mode: Mode): Time {
  const { drawing } = runner
  const start = performance.now()
  drawing.build?.(runner.frame)
  const built = performance.now()
  drawing.draw(runner.frame++)
  if (mode === 'software') drawing.canvas.getContext('2d')!.getImageData(0, 0, 1, 1)
  const end = performance.now()
  if (mode === 'accelerated') drain(drawing.canvas)
  return { whole: end - start, drawing: end - built }
}

async function takeTurn(runner: Runner, mode: Mode): Promise<Time> {
  await pause()
  const [start, times] = [performance.now(), [] as Time[]]
  do {
    if (mode === 'accelerated') await new Promise(requestAnimationFrame)
    times.push(timeFrame(runner, mode))
  } while (performance.now() - start < turnMilliseconds)
  return { whole: mean(times.map(({ whole }) => whole)), drawing: mean(times.map(({ drawing }) => drawing)) }
}

/**
 * Draws the first frames and returns the last. Code that is fetched on first need is in the page's bundle, so each
 * pause between frames lets one more step of it, or an image, arrive. The image is by the painter that is then timed.
 */
async function firstImage(runner: Runner, mode: Mode): Promise<HTMLCanvasElement> {
  while (runner.frame < checkedFrames) {
    await pause(40)
    timeFrame(runner, mode)
  }
  const { canvas } = runner.drawing
  const copy = B.newCanvas(canvas.width, canvas.height)
  copy.getContext('2d')!.drawImage(canvas, 0, 0)
  return copy
}

/** Two seconds' frames, or as many as fit in two seconds. */
async function warmUp(runner: Runner): Promise<void> {
  const [start, last] = [performance.now(), runner.frame + 120]
  while (runner.frame < last && performance.now() - start < 2000) {
    await pause()
    withoutDrawing(() => {
      runner.drawing.build?.(runner.frame)
      runner.drawing.draw(runner.frame++)
    })
  }
}

const pixelsOf = (canvas: HTMLCanvasElement): ImageData =>
  canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height)

/** Libraries smooth edges and letters differently, so images are compared by the mean colour of small blocks. */
function differenceOf(a: ImageData, b: ImageData, density: number): number {
  if (a.width !== b.width || a.height !== b.height) return 1
  const [block, slack] = [Math.round(4 * density), 32]
  const [{ data: ours, width, height }, { data: theirs }] = [a, b]
  const columns = Math.ceil(width / block)
  const sums = new Int32Array(columns * Math.ceil(height / block) * 4)
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const first = (Math.floor(y / block) * columns + Math.floor(x / block)) * 4
      for (let channel = 0; channel < 4; channel++, at++) sums[first + channel]! += ours[at]! - theirs[at]!
    }
  }
  let different = 0
  for (let at = 0; at < sums.length; at += 4) {
    if (sums.subarray(at, at + 4).some((sum) => Math.abs(sum) > slack * block * block)) different++
  }
  return different / (sums.length / 4)
}

function meanTraffic(runner: Runner): Traffic {
  const { drawing } = runner
  const frames = Array.from({ length: countedFrames }, () => {
    drawing.build?.(runner.frame)
    const traffic = trafficOf(() => drawing.draw(runner.frame++))
    drain(drawing.canvas)
    return traffic
  })
  return { drawCalls: mean(frames.map(({ drawCalls }) => drawCalls)), bytes: mean(frames.map(({ bytes }) => bytes)) }
}

export async function race(
  scene: B.Scene,
  contestants: readonly B.Contestant[],
  { mode, density, rounds, keepsImages }: Conditions,
): Promise<Result[]> {
  if (!crossOriginIsolated) throw new Error('The page is not cross-origin isolated, so its clock is too coarse.')
  const runners: (Runner & { readonly times: Time[] } & Pick<Result, 'difference' | 'png'>)[] = []
  let reference: ImageData | undefined
  for (const contestant of contestants) {
    const runner = { drawing: await contestant(scene, density), frame: 0 }
    const image = await firstImage(runner, mode)
    const pixels = pixelsOf(image)
    const png = keepsImages ? { png: image.toDataURL().split(',')[1]! } : {}
    runners.push({ ...runner, ...png, times: [], difference: differenceOf(pixels, (reference ??= pixels), density) })
  }
  if (mode === 'accelerated') for (const runner of runners) await warmUp(runner)
  for (let round = -warmUpRounds; round < rounds; round++) {
    for (const runner of runners) {
      const time = await takeTurn(runner, mode)
      if (round >= 0) runner.times.push(time)
    }
  }
  return runners.map(({ drawing, frame, ...result }) => {
    const traffic = mode === 'accelerated' ? meanTraffic({ drawing, frame }) : { drawCalls: 0, bytes: 0 }
    const found = isAccelerated(drawing.canvas) ? 'accelerated' : 'software'
    drawing.dispose?.()
    return { ...result, traffic, mode: found }
  })
}
