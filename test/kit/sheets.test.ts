import { createCanvas, Image } from '@napi-rs/canvas'
import fc from 'fast-check'
import { black, image, range, translate, type Picture } from 'sheen'
import { animation, gridSheet, packedSheet, sprite, type Sheet } from 'sheen/kit'
import { describe, expect, it } from 'vitest'
import { toPixels } from '../../src/node/images/png.js'
import { art } from '../tiled/samples.js'

const box = (x: number, duration?: number) => ({ frame: { x, y: 0, w: 8, h: 8 }, duration })
const shown = (sheet: Sheet, pictureAt: (seconds: number) => Picture, times: readonly number[]) =>
  times.map((time) => sheet.frames.findIndex(({ picture }) => picture === pictureAt(time)))

describe('a grid', () => {
  const sheet = gridSheet('a.png', { size: [8, 6], columns: 3, rows: 2, margin: 1, spacing: 2 })

  it('is cut along its rows, past the margin and the spacing', () => {
    expect(sprite(sheet, 4)).toEqual(image('a.png', [8, 6], { smooth: false, section: { pos: [11, 9], size: [8, 6] } }))
  })

  it('shows each frame for as many ticks, however the ticks add up', () => {
    const walk = animation(sheet, [0, 1, 2], { fps: 10 })
    let time = 0
    const times = range(600).map((tick) => (time += tick > 0 ? 1 / 60 : 0))
    expect(shown(sheet, walk, times)).toEqual(range(600).map((tick) => Math.floor(tick / 6) % 3))
  })

  it('stays on its last frame without a loop, and has a frame for any time', () => {
    const once = animation(sheet, [3, 4], { fps: 2, loop: false })
    expect([shown(sheet, once, [-1, 0.4, 0.5, 99]), once.duration]).toEqual([[3, 3, 4, 4], 1])
    fc.assert(
      fc.property(fc.double(), (time) => shown(sheet, animation(sheet, [3, 4]), [time])[0]! >= 3),
      { seed: 1 },
    )
  })
})

describe('a packed sheet', () => {
  it.each([
    ['forward', undefined, [1, 2, 3, 1, 2, 3, 1]],
    ['reverse', undefined, [3, 2, 1, 3, 2, 1, 3]],
    ['pingpong', undefined, [1, 2, 3, 2, 1, 2, 3]],
    ['pingpong_reverse', undefined, [3, 2, 1, 2, 3, 2, 1]],
    ['forward', '2', [1, 2, 3, 1, 2, 3, 3]],
    ['pingpong', '2', [1, 2, 3, 2, 1, 1, 1]],
  ])('plays a tag %s, %s times', (direction, repeat, order) => {
    const frameTags = [{ name: 'go', from: 1, to: 3, direction, repeat }]
    const sheet = packedSheet({ frames: range(5).map((at) => box(8 * at, 1000)), meta: { frameTags } }, 'a.png')
    expect(shown(sheet, animation(sheet, 'go'), range(7))).toEqual(order)
  })

  it('puts a trimmed and rotated frame back as it was', () => {
    const original = new Image()
    original.src = Buffer.from(art(6, 4, 1))
    const atlas = createCanvas(12, 12)
    const context = atlas.getContext('2d')
    context.setTransform(0, 1, -1, 0, 7, 2)
    context.drawImage(original, 0, 0)
    const frame = {
      frame: { x: 3, y: 2, w: 6, h: 4 },
      rotated: true,
      spriteSourceSize: { x: 1, y: 5 },
      sourceSize: { w: 10, h: 10 },
    }
    const sheet = packedSheet(
      { frames: { centred: frame, hung: { ...frame, pivot: { x: 0, y: 0 } } } },
      atlas.toDataURL(),
    )
    const pixels = (picture: Picture) => toPixels(picture, { size: [20, 20], background: black }).rgba
    const whole = image(`data:image/png;base64,${Buffer.from(art(6, 4, 1)).toString('base64')}`, [6, 4])
    expect(pixels(sprite(sheet, 'centred'))).toEqual(pixels(translate(-1, -2, whole)))
    expect(pixels(sprite(sheet, 'hung'))).toEqual(pixels(translate(4, -7, whole)))
  })

  it('joins the files of a multipack, or the textures of one file', () => {
    const animations = { spin: ['b', 'a'] }
    const files = [{ frames: { a: box(0) }, animations }, { frames: [{ filename: 'b', ...box(8) }] }]
    const sheet = packedSheet(files, ['0.png', '1.png'])
    expect([0, 0.1].map(animation(sheet, 'spin'))).toMatchObject([{ url: '1.png' }, { url: '0.png' }])
    expect(packedSheet({ textures: files, animations }, ['0.png', '1.png'])).toEqual(sheet)
    expect(() => packedSheet(files[0], '0.png')).toThrow('needs the frame "b", which the sheet lacks')
    expect(() => packedSheet(files, '0.png')).toThrow('describes 2 image(s), not 1')
  })
})

it('says what is wrong with a sheet', () => {
  const sheet = packedSheet({ frames: { a: box(0) }, animations: { idle: ['a'] } }, 'a.png')
  expect(() => animation(sheet, 'Idle')).toThrow('The sheet has no animation called "Idle"; choose from "idle".')
  expect(() => sprite(sheet, 1)).toThrow('The sheet has no frame 1; give a whole number from 0 to 0.')
  expect(() => animation(sheet, [])).toThrow('no frames')
  expect(() => packedSheet('a.png', 'a.json')).toThrow('give its data first')
  expect(() => packedSheet({ layers: [] }, 'a.png')).toThrow('has no frames; export it')
  expect(() => packedSheet({ frames: { a: { frame: { x: 0, y: 0, w: 8 } } } }, 'a.png')).toThrow(
    'Frame "a" of the sheet: frame.h is missing',
  )
  expect(() =>
    packedSheet({ frames: [box(0)], meta: { frameTags: [{ name: 'x', from: 0, to: 4 }] } }, 'a.png'),
  ).toThrow('The tag "x" runs from frame 0 to 4 of 1')
  expect(() => gridSheet('a.png', { size: [8, 8], columns: 0 })).toThrow('The grid: columns is 0')
})

it("gives a tag's first frame for its name", () => {
  const frames = [0, 8].map((x) => ({ frame: { x, y: 0, w: 8, h: 8 } }))
  const sheet = packedSheet({ frames, meta: { frameTags: [{ name: 'heart', from: 1, to: 1 }] } }, 'a.png')
  expect(sprite(sheet, 'heart')).toBe(sprite(sheet, 1))
})
