// Runs in the page: contestants take turns at a scene, and each is held to the first one's image.

import * as B from './scenes.js'

export type Result = {
  /** Milliseconds for a frame, in each round. */
  readonly times: number[]
  /** The share of the image that differs from the first contestant's. */
  readonly difference: number
}

/** The canvas puts off its work until someone looks. */
function drawNow(drawing: B.Drawing, frame: number): void {
  drawing.draw(frame)
  if (drawing.finish) drawing.finish()
  else drawing.canvas.getContext('2d')!.getImageData(0, 0, 1, 1)
}

function bytesOf(canvas: HTMLCanvasElement): Uint8ClampedArray {
  const copy = B.newCanvas().getContext('2d')!
  copy.drawImage(canvas, 0, 0)
  return copy.getImageData(0, 0, B.width, B.height).data
}

/** Libraries smooth edges and letters differently, so images are compared by the mean colour of small blocks. */
function differenceOf(a: Uint8ClampedArray, b: Uint8ClampedArray): number {
  const [block, slack] = [4, 32]
  const sums = new Int32Array((a.length / block / block) | 0)
  for (let at = 0; at < a.length; at++) {
    const [x, y] = [(at >> 2) % B.width, Math.floor((at >> 2) / B.width)]
    sums[(Math.floor(y / block) * (B.width / block) + Math.floor(x / block)) * 4 + (at & 3)]! += a[at]! - b[at]!
  }
  let different = 0
  for (let at = 0; at < sums.length; at += 4) {
    if (sums.subarray(at, at + 4).some((sum) => Math.abs(sum) > slack * block * block)) different++
  }
  return different / (sums.length / 4)
}

const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve))

export async function race(scene: B.Scene, contestants: readonly B.Contestant[], rounds: number): Promise<Result[]> {
  const [checkedFrames, turnMilliseconds, warmUpRounds] = [4, 100, 3]
  const runners = []
  for (const contestant of contestants) {
    const drawing = await contestant(scene)
    await pause()
    for (let frame = 0; frame < checkedFrames; frame++) drawNow(drawing, frame)
    runners.push({ drawing, frame: checkedFrames, image: bytesOf(drawing.canvas), times: [] as number[] })
  }
  for (let round = -warmUpRounds; round < rounds; round++) {
    for (const runner of runners) {
      await pause()
      const [start, firstFrame] = [performance.now(), runner.frame]
      do drawNow(runner.drawing, runner.frame++)
      while (performance.now() - start < turnMilliseconds)
      if (round >= 0) runner.times.push((performance.now() - start) / (runner.frame - firstFrame))
    }
  }
  for (const { drawing } of runners) drawing.dispose?.()
  const reference = runners[0]!.image
  return runners.map(({ times, image }) => ({ times, difference: differenceOf(image, reference) }))
}
