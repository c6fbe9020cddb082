import { buildSync } from 'esbuild'
import { expect, it } from 'vitest'
import { ensureFirefox, launchFirefox } from '../support/firefox.js'
import { root } from '../support/program.js'

/** Bounces magnify any difference in the last bit, and JSON shows every bit. */
const program = `
import { beside, boundsOf, clip, label, range, rectanglePath, rotate, rotateV, thickArc, viewPortInit } from 'sheen'
import { cameraOn, easeCamera, firstHit, gridSolids, slide, touchingPairs, wayOut } from 'sheen/kit'

const walls = gridSolids(['######', '#....#', '#..#.#', '#....#', '######'], 33.3, (tile) => tile === '#')
const shapes = [{ radius: 4.1 }, { size: [7.3, 5.9] }, { corners: range(5).map((turn) => rotateV(turn * 1.3, [5, 0])) }]
let bodies = range(9).map((index) => ({ ...shapes[index % 3], at: [index * 11 - 45, 30], velocity: [0, 0] }))
let camera = viewPortInit
const log = []
for (const step of range(60)) {
  bodies = bodies.map((body, index) => {
    const velocity = rotateV(step / 7 + body.at[0], [170, 0])
    return slide(1 / 30, [walls, ...bodies], { ...body, velocity }, { gravity: 900 * (index % 2) }).body
  })
  camera = easeCamera(1 / 60, 0.13, cameraOn(bodies[0].at, { view: [80, 60], zoom: 1 + step / 9 }), camera)
  const row = beside([rotate(step * 7.7, thickArc(step, 200, 9, 3)), label(11, 'Žofie')])
  const probe = { at: [0, 0], radius: 30 }
  log.push(bodies, camera, firstHit(9, walls, bodies[2]), touchingPairs(bodies), bodies.map((body) => wayOut(body, probe)))
  log.push(boundsOf(rotate(step, clip(rectanglePath(50, 15), row))))
}
export const result = JSON.stringify(log)`

const firefoxPath = ensureFirefox()

it.skipIf(!firefoxPath)('gives the same bits in Firefox as in Node for collisions, the camera and layout', async () => {
  const stdin = { contents: program, resolveDir: root }
  const alias = { sheen: `${root}src/entries/sheen.ts`, 'sheen/kit': `${root}src/entries/kit.ts` }
  const [bundle] = buildSync({
    stdin,
    alias,
    bundle: true,
    write: false,
    globalName: 'run',
    logLevel: 'error',
  }).outputFiles
  const source = `(() => { ${bundle.text}; return run.result })()`
  const inNode: string = new Function(`return ${source}`)()
  expect(new Set(inNode.match(/\d\.\d{12}/g)).size).toBeGreaterThan(1000)
  const firefox = await launchFirefox(firefoxPath!)
  try {
    expect(await (await firefox.newPage()).evaluate(source)).toBe(inNode)
  } finally {
    await firefox.close()
  }
})
