import { readFileSync } from 'node:fs'
import { expect, it, onTestFinished } from 'vitest'
import { writeLink } from '../../src/studio/playground/link.js'
import { folderWith, sheen } from '../cli/harness.js'
import { startServer } from '../match/support.js'
import { pressButton } from '../support/arcade.js'
import { useChromium } from '../support/chromium.js'
import { ensureFirefox, launchFirefox } from '../support/firefox.js'
import { withoutTypes } from '../support/playground.js'
import { bundleProgram } from '../support/program.js'
import { serveStatic, siteFolder } from '../support/site.js'
import { networkedPong } from './pong.js'

const newPage = useChromium()
const firefoxPath = ensureFirefox()
const expectLater = (look) => expect.poll(look, { interval: 50, timeout: 30_000 })

it.skipIf(!firefoxPath)(
  "has Chromium and Firefox agree on the manual's Pong, from another port and through a reload",
  async () => {
    const server = await startServer()
    const source = networkedPong(`{ server: '${server.url}' }`).replace(/^playTogether/m, 'globalThis.controller = $&')
    const at = folderWith({
      'index.html': '<script type="module" src="main.js"></script>',
      'main.js': await bundleProgram(source),
      'main.ts': source,
    })
    const site = await serveStatic(at())
    const browser = await launchFirefox(firefoxPath)
    onTestFinished(() => Promise.all([site.close(), browser.close()]))
    const [chromium, firefox] = [await newPage(), await browser.newPage()]
    const says = (text) => chromium.getByText(text).waitFor({ state: 'attached' })
    const paddles = (page) => page.evaluate('controller.confirmed().paddles.map(({ y }) => y)')

    await chromium.goto(site.url)
    await says('Open a room')
    await chromium.keyboard.press('Enter')
    await says('Waiting for 1 more player')
    await firefox.goto(chromium.url())
    await expectLater(() => firefox.evaluate('controller.recording().length')).toBeGreaterThan(0)
    await Promise.all([chromium.keyboard.down('ArrowUp'), firefox.keyboard.down('ArrowDown')])
    await firefox.mouse.move(300, 300, { steps: 10 })
    await expectLater(() => paddles(chromium)).toEqual([160, -160])

    await chromium.reload()
    await expectLater(() =>
      chromium.evaluate('controller.player() === 0 && controller.recording().length'),
    ).toBeGreaterThan(0)
    await chromium.keyboard.down('ArrowDown')
    await expectLater(() => paddles(firefox)).toEqual([-160, -160])
    expect(await Promise.all([chromium, firefox].map((page) => page.evaluate('controller.differsAt()')))).toEqual([
      null,
      null,
    ])

    // Each one's recording, played in Node to the step that the first had confirmed, gives that very world.
    const [world, { length }] = await firefox.evaluate('[controller.confirmed(), controller.recording()]')
    await expectLater(() => chromium.evaluate('controller.recording().length')).toBeGreaterThan(length)
    const saved = folderWith({ 'pong.json': await chromium.evaluate('JSON.stringify(controller.recording())') })
    const { code, out } = await sheen('replay', saved('pong.json'), '--game', at('main.ts'), '--step', `${length}`)
    expect([code, out]).toEqual([0, expect.stringContaining(`x: ${world.x}`)])
  },
)

it('plays from two playgrounds through their pages, returns after a reload, and exports the room', async () => {
  const server = await startServer({ site: siteFolder })
  const code = networkedPong("{ room: 'class', describe: ({ paddles }) => `Paddles ${paddles.map(({ y }) => y)}` }")
  const pages = [await newPage({ serviceWorkers: 'block' }), await newPage({ serviceWorkers: 'block' })]
  const says = (page) => expectLater(() => page.locator('.screen > canvas').getAttribute('aria-label'))
  async function hold(page, key) {
    await page.locator('.room canvas').focus()
    await page.keyboard.down(key)
  }
  for (const page of pages) {
    await withoutTypes(page)
    await page.goto(`${server.url}#/playground?share=${writeLink({ code })}`)
    await says(page).toMatch(/Waiting|Paddles/)
  }
  await hold(pages[1], 'ArrowUp')
  await says(pages[0]).toContain('Paddles 0,160')
  await pages[1].reload()
  await says(pages[1]).toContain('Paddles 0,160')
  await hold(pages[1], 'ArrowDown')
  await says(pages[0]).toContain('Paddles 0,-160')

  const [download] = await Promise.all([pages[0].waitForEvent('download'), pressButton(pages[0], 'Export room')])
  const recording = JSON.parse(readFileSync(await download.path(), 'utf8'))
  expect(recording.options).toEqual({ players: 2 })
  expect(recording.inputs).toContainEqual(
    expect.objectContaining({ value: { player: 1, event: expect.objectContaining({ key: 'ArrowUp' }) } }),
  )
})
