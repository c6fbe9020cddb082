// Drags a 1000x1000 board about in Chromium, at every zoom, and times each frame from the event to the finished pixels.

import { launchChromium } from '../../scripts/chromium.js'
import { openProgram } from '../support/program.js'

const program = `
  import { createRenderer, message, noModifiers } from 'sheen'
  import { minesweeper } from 'sheen/minesweeper'

  const canvas = Object.assign(document.body.appendChild(document.createElement('canvas')), { width: 1200, height: 700 })
  const renderer = createRenderer(canvas)
  // At this density one dig opens most of the board, and a third of what it opens shows a number.
  const game = minesweeper({ width: 1000, height: 1000, mines: 60000 })
  let world = game.init(1)
  const send = (event) => (world = game.handle(event, world))
  const button = (state, at) =>
    send({ kind: 'button', state, button: 'left', at, modifiers: noModifiers, pointer: 0, touch: false, cancelled: false })
  send({ kind: 'resize', size: [1200, 700] })
  button('down', [0, 0])
  button('up', [0, 0])

  const probe = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })
  window.measure = async () => {
    const times = []
    button('down', [0, 0])
    for (let frame = 1; frame <= 120; frame++) {
      await new Promise(requestAnimationFrame)
      const began = performance.now()
      send({ kind: 'motion', pointer: 0, at: [-6 * frame, 3 * frame] })
      renderer.draw(game.render(world), game.background)
      probe.drawImage(canvas, 0, 0, 1, 1, 0, 0, 1, 1)
      probe.getImageData(0, 0, 1, 1)
      if (frame > 20) times.push(performance.now() - began)
    }
    send({ kind: 'motion', pointer: 0, at: [0, 0] })
    button('up', [0, 0])
    const { zoom } = world.camera
    send(message('zoomOut'))
    times.sort((a, b) => a - b)
    return Math.round(zoom) + ' px cells: median ' + times[50].toFixed(1) + ' ms, 90th percentile ' + times[90].toFixed(1) + ' ms'
  }`

const browser = await launchChromium()
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } })
  await openProgram(page, program)
  await page.waitForFunction('window.measure')
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  const cpuSeconds = async (): Promise<number> =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value
  for (let zooms = 0; zooms < 9; zooms++) {
    const before = await cpuSeconds()
    const line = await page.evaluate('measure()')
    console.log(`${line}; ${((1000 * ((await cpuSeconds()) - before)) / 120).toFixed(1)} ms of CPU a frame`)
  }
} finally {
  await browser.close()
}
