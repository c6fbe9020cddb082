import { tidyCoordinate, noModifiers } from '../../src/core/event.js'
import { readRecording } from '../../src/timeline/recording.js'

/** `grain` is the device's least step in pixels. `tremor` is its noise in pixels. */
export type Device = { hertz: number; grain: number; tremor: number; fingers?: number }

/**
 * A recording of a hand that never rests. It reaches for one target after another, speeding up and slowing down, with a
 * tremor and uneven timing, and clicks on half of them. The game is 800 by 600, on a canvas 613 pixels wide.
 */
export function handPlaying(seconds: number, { hertz, grain, tremor, fingers = 0 }: Device, seed = 1) {
  let state = seed
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647
  const noise = () => (random() + random() + random() - 1.5) * 2
  const target = () => [(random() - 0.5) * 600, (random() - 0.5) * 450]
  const hands = (fingers ? [1, 2].slice(0, fingers) : [0]).map((pointer) => ({
    pointer,
    from: target(),
    to: target(),
    began: 0,
    lasts: 0.5,
    shake: [0, 0],
  }))
  const inputs = []
  let ticks = 0
  for (let count = 0; count < seconds * hertz; count++) {
    const time = (count + noise() * 0.05) / hertz
    const due = Math.floor(time * 60 + 0.25) - ticks
    if (due > 0) inputs.push(due)
    ticks += Math.max(due, 0)
    for (const hand of hands) {
      const part = Math.min(1, Math.max(0, (time - hand.began) / hand.lasts))
      const eased = part ** 3 * (10 - 15 * part + 6 * part ** 2)
      hand.shake = hand.shake.map((shake) => shake * 0.7 + noise() * tremor)
      const at = [0, 1].map((axis) => {
        const pixel = hand.from[axis] + (hand.to[axis] - hand.from[axis]) * eased + hand.shake[axis]
        return tidyCoordinate(((Math.round(pixel / grain) * grain + 0.3) * 800) / 613)
      })
      const { pointer } = hand
      inputs.push(pointer === 0 ? at : { kind: 'motion', at, pointer })
      if (part < 1) continue
      Object.assign(hand, { from: hand.to, to: target(), began: time, lasts: 0.25 + random() * 0.7 })
      if (random() < 0.5) continue
      const press = { button: 'left', modifiers: noModifiers, at, pointer, touch: pointer > 0, cancelled: false }
      for (const state of pointer === 0 ? ['down', 'up'] : ['up', 'down'])
        inputs.push({ kind: 'button', state, ...press })
    }
  }
  const length = inputs.reduce((steps, input) => steps + (typeof input === 'number' ? input : 1), 0)
  const recording = readRecording({ format: 1, game: 'hand', options: null, seed, length, position: length, inputs })
  if (recording._tag === 'Left') throw new Error(recording.left)
  return recording.right
}

export const devices: Record<string, Device> = {
  'a mouse at 60 Hz': { hertz: 60, grain: 1, tremor: 0.6 },
  'a mouse at 120 Hz': { hertz: 120, grain: 1, tremor: 0.6 },
  'a mouse at 120 Hz on a dense screen': { hertz: 120, grain: 0.5, tremor: 0.6 },
  'a trackpad at 120 Hz, with fractions of pixels': { hertz: 120, grain: 1 / 256, tremor: 0.4 },
  'a finger at 60 Hz': { hertz: 60, grain: 1 / 2.625, tremor: 0.6, fingers: 1 },
  'a finger at 120 Hz, with fractions of pixels': { hertz: 120, grain: 1 / 1024, tremor: 0.4, fingers: 1 },
  'two fingers at 60 Hz': { hertz: 60, grain: 1 / 3, tremor: 0.6, fingers: 2 },
}
