import { readFileSync } from 'node:fs'
import type { Browser, Page } from 'puppeteer-core'
import { replay } from 'sheen/timeline'
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest'
import { loadShipped, shippedEntries } from '../../../src/games/shipped.js'
import { pack } from '../../../src/studio/player/packing.js'
import { clickAt, openInArcade, pressButton } from '../../support/arcade.js'
import { useChromium } from '../../support/chromium.js'
import { ensureFirefox, launchFirefox } from '../../support/firefox.js'
import { useSite } from '../../support/site.js'

const firefoxPath = ensureFirefox()

/** Every bit of a world, as text that each engine writes alike. */
const serialise = `(world) => JSON.stringify(world, (_, value) => (typeof value === 'bigint' ? value + 'n' : value))`
const keys = ['Enter', 'ArrowLeft', 'ArrowUp', 'Space', 'ArrowRight', 'ArrowDown', 'Enter', 'Enter']

describe.skipIf(!firefoxPath)('in Firefox', () => {
  const newChromiumPage = useChromium()
  const at = useSite()
  let firefox: Browser
  let page: Page
  const errors: unknown[] = []

  beforeAll(async () => {
    firefox = await launchFirefox(firefoxPath)
    page = await firefox.newPage()
    // A static host has no match server. Firefox reports that as an error, though the games expect it.
    page.on('pageerror', (error) => /connection to the server at ws:/.test(error.message) || errors.push(error))
  })
  afterAll(() => firefox?.close())

  async function open(route: string) {
    await page.goto('about:blank')
    await page.goto(at(route))
  }
  /** Puppeteer's own waiting misses changes inside shadow roots. */
  const find = (selector: string) => vi.waitUntil(() => page.$(selector), { timeout: 60_000, interval: 100 })
  const inFrame = async (expression: string) =>
    (await find('>>> sheen-frame')).evaluate(
      (frame, source) => new Function('player', `return ${source}`)(frame.player),
      expression,
    )
  const press = async (name: string) => (await find(`>>> button::-p-text(${name})`)).click()

  it.each(Object.keys(shippedEntries))(
    '%s replays a game from Chromium to the same world, as Node does, and plays on',
    async (name) => {
      const chromium = await openInArcade(await newChromiumPage({ serviceWorkers: 'block' }), at(`#/${name}?seed=7`))
      await clickAt(chromium, 10, -20)
      for (const key of keys) await chromium.keyboard.press(key, { delay: 60 })
      await pressButton(chromium, 'Debugger')
      await pressButton(chromium, 'Stop time')
      const world = await chromium.evaluate(`(${serialise})(player.run.world)`)
      const [download] = await Promise.all([chromium.waitForEvent('download'), pressButton(chromium, 'Export')])
      const recording = JSON.parse(readFileSync(await download.path(), 'utf8'))

      const inNode = replay(await loadShipped(name, recording.options), recording).right
      expect(new Function(`return ${serialise}`)()(inNode.world)).toBe(world)

      await open(`#/${name}?moment=${pack(recording)}`)
      await find('>>> [role=tabpanel] .tree')
      expect(await inFrame(`(${serialise})(player.run.world)`)).toBe(world)

      await press('Play on')
      await (await find('>>> .stage canvas')).click()
      await page.keyboard.press(' ')
      await expect.poll(() => inFrame('player.run.position')).toBeGreaterThan(recording.length + 4)
      const colours =
        'new Set(new Uint32Array(player.canvas.element.getContext("2d").getImageData(0, 0, 999, 999).data.buffer)).size'
      expect([await inFrame(colours), await inFrame('player.live.halts.size'), errors]).toEqual([
        expect.toSatisfy((count) => count > 10),
        0,
        [],
      ])
    },
  )
})
