import * as sheen from 'sheen'
import { click, press } from 'sheen/timeline'
import { afterEach, expect, it, vi } from 'vitest'

const { black, blank, inWindow, message, play, seeded } = sheen
const box = inWindow('Box', [40, 20])
const same = (_input, world) => world
const log = (event, world) => [...world, event.kind === 'message' ? event.name : `${event.kind} ${event.state}`]

afterEach(() => vi.restoreAllMocks())

it('gives a working controller, and starts no clock', () => {
  const timers = [vi.spyOn(globalThis, 'setTimeout'), vi.spyOn(globalThis, 'setInterval')]
  const controller = play(box, black, 60, [], () => blank, log, same)
  controller.send(press('a')[0])
  controller.pause()
  controller.resume()
  controller.stop()
  controller.send(message('too late'))
  expect(controller.world()).toEqual(['key down', 'key up', 'sheen:pause', 'sheen:resume'])
  expect(controller.game.name).toBe('Box')
  for (const timer of timers) expect(timer).not.toHaveBeenCalled()
})

it('seeds the first world, and restarts with another seed', () => {
  const effects = (_before, after) => (after.isOver ? [sheen.restart()] : [])
  const controller = play(
    box,
    black,
    0,
    seeded((seed) => ({ seed })),
    () => blank,
    (_event, world) => ({ ...world, isOver: true }),
    same,
    { seed: -7, effects },
  )
  expect(controller.world()).toEqual({ seed: -7 })
  controller.send(message('end'))
  expect(controller.world()).toEqual({ seed: expect.toSatisfy((seed) => seed >= 0) })
})

it('keeps the last good world and reports a stub once', () => {
  const report = vi.spyOn(console, 'error').mockImplementation(() => undefined)
  const controller = play(box, black, 60, 5, () => blank, sheen.stub('handleClick'), same)
  click(0, 0).forEach(controller.send)
  expect(controller.world()).toBe(5)
  expect(report.mock.calls).toEqual([['Next, write handleClick.']])
})

it("gives simulate's step the player's viewport", () => {
  const controller = sheen.simulate(
    box,
    black,
    10,
    0,
    () => blank,
    (viewPort, seconds) => viewPort.rotate + seconds,
  )
  controller.send(press('Home')[0])
  expect(controller.game.update(0.1, controller.world()).model).toBe(5.1)
})

it('finishes each input of playIO before the next', async () => {
  const slowly = async (event, world) => {
    await new Promise((resolve) => setTimeout(resolve, event.state === 'down' ? 20 : 0))
    return log(event, world)
  }
  const controller = sheen.playIO(box, black, 60, [], async () => blank, slowly, same)
  click(0, 0).forEach(controller.send)
  await expect.poll(controller.world).toEqual(['button down', 'button up'])
})

it("lets displayIO's controller redraw and move the view", async () => {
  let radius = 1
  const controller = sheen.displayIO(box, black, async () => sheen.circle(radius))
  radius = 2
  sheen.controllerModifyViewPort(controller, (viewPort) => ({ ...viewPort, scale: 3 }))
  sheen.controllerSetRedraw(controller)
  await expect
    .poll(() => controller.game.render(null))
    .toEqual(sheen.applyViewPortToPicture({ ...sheen.viewPortInit, scale: 3 }, sheen.circle(2)))
})

it('draws fields and arrays at the size of their pixels', () => {
  const colorAt = ([x]) => (x < 0 ? sheen.red : sheen.blue)
  const field = sheen.animateField(box, [10, 10], (_seconds, point) => colorAt(point))
  const array = sheen.animateArray(box, [10, 10], () => sheen.makeFrame(4, 2, colorAt))
  expect(field.game.render(0)).toEqual(sheen.makePicture(40, 20, 10, 10, colorAt))
  expect(array.game.render(0)).toEqual(field.game.render(0))
})
