import { describe, expect, test } from 'vitest'
import * as S from 'sheen'
import { glossScore, scenes } from './gloss-scenes.js'
import { expectNear, inkOf, outputs, pixelAt, useOutputs } from './outputs.js'
import { strayPixels } from './stray-pixels.js'

const drawerFor = useOutputs()

const [white, black, red] = [[255, 255, 255, 255], [0, 0, 0, 255], [255, 0, 0, 255]] // prettier-ignore
const notched: S.Path = [[-60, -60], [-60, 60], [0, 0], [60, 60], [60, -60]] // prettier-ignore

describe.each(outputs)('%s', (output) => {
  const draw = drawerFor(output)

  test('matches every scene from Gloss', async () => {
    expect(scenes).toHaveLength(23)
    for (const { name, picture, background, capture } of scenes) {
      expect.soft(glossScore(await draw(picture, { background }), capture), name).toBeLessThanOrEqual(100)
    }
  })

  test("avoids Gloss's faults", async () => {
    expect(pixelAt(await draw(S.polygon(notched)), 0, 30)).toEqual(white)
    const throughZero = await draw(S.arcSolid(300, 60, 80))
    expect([pixelAt(throughZero, 40, 0), pixelAt(throughZero, -40, 0)]).toEqual([black, white])
    expect(inkOf(await draw(S.pictures([S.arc(30, 30, 50), S.thickArc(30, 30, 50, 9)]))).top).toBe(-Infinity)
    expect(inkOf(await draw(S.thickArc(90, 450, 50, 20)))).toEqual({ left: -60, right: 60, bottom: -60, top: 60 })
    const fat = await draw(S.color(S.withAlpha(0.5, S.black), S.thickCircle(10, 100)))
    expectNear([...pixelAt(fat, 5, 0), ...pixelAt(fat, 55, 0)], [127, 127, 127, 255, 127, 127, 127, 255])
    const flattened = await draw(S.translate(0.5, 0, S.scale(0, 1, S.line([[-9, -40], [9, 40]])))) // prettier-ignore
    expect(pixelAt(flattened, 0, 0)).toEqual(black)
  })

  test('fades groups as a whole, clips, and keeps a translucent background', async () => {
    const pair = S.pictures([S.circleSolid(50), S.color(S.red, S.rectangleSolid(200, 20))])
    const faded = await draw(S.opacity(0.5, pair))
    expectNear([...pixelAt(faded, 0, 0), ...pixelAt(faded, 0, 30)], [255, 127, 127, 255, 127, 127, 127, 255])
    const clipped = await draw(
      S.pictures([S.clip(notched, S.clip(S.rectanglePath(80, 200), pair)), S.translate(100, 100, pair)]),
    )
    const probes = [[0, 30], [0, -30], [30, 0], [45, 0], [100, 100]] as const // prettier-ignore
    expect(probes.map(([x, y]) => pixelAt(clipped, x, y))).toEqual([white, black, red, white, red])
    expectNear(pixelAt(await draw(S.blank, { background: S.withAlpha(0.5, S.red) }), 0, 0), [255, 0, 0, 128])
  })

  test('scales line widths and rounds corners', async () => {
    const thick = await draw(S.scale(2, 2, S.lineWidth(10, S.line([[-20, 0], [20, 0]])))) // prettier-ignore
    expect(inkOf(thick)).toEqual({ left: -50, right: 50, bottom: -10, top: 10 })
    const card = await draw(S.roundedRectangleSolid(100, 60, 20))
    expect([pixelAt(card, 47, 28), pixelAt(card, 47, 0), pixelAt(card, 0, 28)]).toEqual([white, black, black])
  })

  test('sets text where textWidth and the anchors say', async () => {
    const ink = async (picture: S.Picture) => inkOf(await draw(picture, { size: [1000, 300] }))
    const capital = await ink(S.text('H'))
    expectNear([capital.bottom, capital.top], [0, 100], 3)
    const centred = await ink(S.label(40, 'H\nH'))
    expectNear([centred.left + centred.right, centred.bottom, centred.top], [0, -50, 50])
    for (const style of [{}, { bold: true }, { italic: true }]) {
      const start = ' AVATAR fi  <é&Ж> '
      const alone = await ink(S.text('|', { size: 20, ...style }))
      const after = await ink(S.text(`${start}|`, { size: 20, ...style }))
      expectNear([after.right - alone.right], [S.textWidth(start, { size: 20, ...style })], 1.5)
    }
  })

  test('draws pictures nested 100,000 deep', async () => {
    const wrappers = [
      '(p) => translate(0, 0, rotate(90, scale(-1, 1, color(black, lineWidth(2, p)))))',
      '(p) => pictures([p, blank])',
      '(p) => opacity(1 - 1e-9, pictures([blank, p]))',
      '(p) => clip(rectanglePath(100, 100), p)',
      '(p, depth) => depth % 100 ? rotate(1, p) : clip(rectanglePath(100, 100), p)',
      '(p) => clip([[-90, -90], [-90, 90], [0, 60], [90, 90], [90, -90]], p)',
    ]
    const expected = await draw(S.color(S.red, S.circleSolid(30)))
    for (const wrapper of wrappers) {
      const source = `range(100000).reduce(${wrapper}, color(red, circleSolid(30)))`
      const picture: S.Picture = new Function(...Object.keys(S), `return ${source}`)(...Object.values(S))
      expect(strayPixels(await draw(picture, { source }), expected, 40), wrapper).toBe(0)
    }
  })
})

test('the comparison with Gloss notices a small shift and a missing outline', async () => {
  const draw = drawerFor('PNG')
  const { picture, background, capture } = scenes.find(({ name }) => name === 'circle')!
  expect(glossScore(await draw(S.translate(3, 0, picture), { background }), capture)).toBeGreaterThan(100)
  expect(glossScore(await draw(S.blank, { background }), capture)).toBeGreaterThan(100)
})
