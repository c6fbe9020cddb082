// What a game costs when it runs for long, and when it is left alone.

import type { Browser } from 'playwright-core'
import { openProgram } from '../../support/program.js'

/** Every frame has a new label, colour, bitmap and lazy argument, so every cache is pressed all the time. */
const restless = `
  import * as S from 'sheen'
  const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 300 })
  const renderer = S.createRenderer(canvas)
  const row = S.pictures(S.range(20).map((column) => S.translate(column * 20 - 190, 0, S.rectangleSolid(18, 18))))
  const board = S.color(S.azure, S.pictures(S.range(20).map((index) => S.translate(0, index * 20 - 190, row))))
  const counter = S.lazy((frame: number) => S.color(S.greyN((frame % 97) / 200), S.label(9, '№' + frame)))
  window.drawFrames = (from: number, to: number) => {
    for (let frame = from; frame < to; frame++) {
      const dot = S.bitmap(S.bitmapOfPixels(1, 1, [frame % 256, 0, 0, 255]))
      renderer.draw(S.pictures([board, S.translate(frame % 100, 0, S.pictures([counter(frame), dot]))]), S.white)
      if (frame % 100 === 0) canvas.getContext('2d').getImageData(0, 0, 1, 1)
    }
  }`

export async function memoryOverFrames(browser: Browser): Promise<void> {
  const page = await browser.newPage()
  await openProgram(page, restless)
  const tools = await page.context().newCDPSession(page)
  const [frames, batch, framesPerReading] = [100_000, 500, 10_000]
  const readings: string[] = []
  for (let done = batch; done <= frames; done += batch) {
    await page.evaluate(`drawFrames(${done - batch}, ${done})`)
    if (done % framesPerReading !== 0) continue
    await tools.send('HeapProfiler.collectGarbage')
    const { usedSize, embedderHeapUsedSize, backingStorageSize } = await tools.send('Runtime.getHeapUsage')
    readings.push(((usedSize + embedderHeapUsedSize + backingStorageSize) / 1e6).toFixed(1))
  }
  await page.close()
  console.log(`\nMegabytes in use after every ${framesPerReading} of ${frames} frames: ${readings.join(', ')}`)
}

const minesweeper = `
  import { launch } from 'sheen'
  import { minesweeper } from 'sheen/minesweeper'
  window.game = launch(minesweeper({ width: 30, height: 16, mines: 99 }), { seed: 7 })`

export async function idleCpu(browser: Browser): Promise<void> {
  const page = await browser.newPage()
  await openProgram(page, minesweeper)
  const tools = await page.context().newCDPSession(page)
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' })
  const busySeconds = async (): Promise<number> =>
    (await tools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value
  const report = async (state: string): Promise<void> => {
    await page.waitForTimeout(2000)
    const [before, start] = [await busySeconds(), performance.now()]
    await page.waitForTimeout(5000)
    const share = ((await busySeconds()) - before) / ((performance.now() - start) / 1000)
    console.log(`Expert Minesweeper, ${state}: ${(share * 100).toFixed(2)}% of a core on the page's thread`)
  }
  console.log()
  await report('before the first dig')
  await page.locator('canvas').click()
  await report('with the timer running')
  await page.evaluate('game.pause()')
  await report('paused')
  await page.close()
}
