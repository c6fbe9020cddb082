import fc from 'fast-check'
import { applyViewPort, invertViewPort, range, viewPortInit, type Point, type ViewPort } from 'sheen'
import { cameraOn, easeCamera } from 'sheen/kit'
import { expect, it } from 'vitest'

const view: Point = [800, 600]
const bounds = { left: -100, right: 3000, bottom: 0, top: 1500 }

it('puts its target in the middle, and stops at the bounds', () => {
  expect(applyViewPort(cameraOn([900, 700], { view, bounds, zoom: 3 }), [900, 700])).toEqual([0, 0])
  expect(applyViewPort(cameraOn([-999, -999], { view, bounds, zoom: 2 }), [-100, 0])).toEqual([-400, -300])
  expect(cameraOn([-999, 5], { view }).translate).toEqual([999, -5])
})

it('centres a level that is smaller than the view, axis by axis, and allows an open side', () => {
  expect(cameraOn([900, 0], { view, bounds: { ...bounds, top: 200 } }).translate).toEqual([-900, -100])
  expect(cameraOn([0, 9999], { view, bounds: { ...bounds, top: Infinity } }).translate).toEqual([-300, -9999])
  expect(() => cameraOn([0, 0], { view, zoom: 0 })).toThrow('above 0')
})

it('eases alike at every frame rate, and arrives', () => {
  const goal: ViewPort = { translate: [500, -80], rotate: 30, scale: 3 }
  const after = (seconds: number, fps: number) =>
    range(seconds * fps).reduce((camera) => easeCamera(1 / fps, 0.3, goal, camera), viewPortInit)
  for (const fps of [1, 7, 60, 144]) {
    expect(after(1, fps).translate[0]).toBeCloseTo(500 * (1 - 0.5 ** (1 / 0.3)), 9)
    expect(after(1, fps).scale).toBeCloseTo(after(1, 30).scale, 9)
  }
  expect([after(10, 60), easeCamera(0.01, 0, goal, viewPortInit)]).toEqual([goal, goal])
})

it('eases the point to look at, too', () => {
  expect(easeCamera(1, 0.5, [100, -40], [20, 0])).toEqual([80, -30])
})

it('shows nothing outside the bounds while it eases and zooms', () => {
  const place = fc.integer({ min: -500, max: 3500 })
  const cameras = fc
    .tuple(place, place, fc.constantFrom(0.5, 1, 8))
    .map(([x, y, zoom]) => cameraOn([x, y], { view, bounds, zoom }))
  const property = fc.property(cameras, cameras, fc.nat(20), (from, to, tenths) => {
    const camera = easeCamera(tenths / 10, 0.5, to, from)
    const [left, bottom] = invertViewPort(camera, [-400, -300])
    const [right, top] = invertViewPort(camera, [400, 300])
    return Math.min(left - bounds.left, bottom - bounds.bottom, bounds.right - right, bounds.top - top) > -1e-6
  })
  fc.assert(property, { seed: 15 })
})
