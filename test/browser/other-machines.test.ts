import { expect, it } from 'vitest'
import { paletteFor } from '../../src/studio/ui/palette.js'
import { useChromium } from '../support/chromium.js'
import { openProgram } from '../support/program.js'

const newPage = useChromium()

const logger = `s.play(s.inElement(box, [200, 200]), s.black, 0, [], () => s.blank, (event, world) => [...world, event], (_, world) => world)`

async function article(program = logger, options = {}) {
  const page = await newPage(options)
  await openProgram(page, `import * as s from 'sheen'\nwindow.game = ${program}`, {
    body: '<div id="box"></div><p style="height:5000px">Words</p>',
  })
  await page.locator('canvas').waitFor()
  const heard = () =>
    page.evaluate(
      `game.world().filter(({ state }) => state).map((e) => (e.latin ?? e.key ?? e.button) + ' ' + e.state)`,
    )
  return { page, heard, scrolled: () => page.evaluate('scrollY') }
}

it('gives a Cyrillic key its Latin letter, on the way down and up', async () => {
  const { page, heard } = await article()
  const devtools = await page.context().newCDPSession(page)
  for (const type of ['keyDown', 'keyUp'])
    await devtools.send('Input.dispatchKeyEvent', { type, key: 'а', code: 'KeyF' })
  expect(await heard()).toEqual(['f down', 'f up'])
})

it.each([
  ['Macintosh; Intel Mac OS X 14_0', 'right'],
  ['Windows NT 10.0', 'left'],
])('takes Ctrl+click on %s for the %s button, even if Ctrl comes up first', async (system, button) => {
  const { page, heard } = await article(logger, { userAgent: `Mozilla/5.0 (${system})` })
  await page.mouse.move(50, 50)
  await page.keyboard.down('Control')
  await page.mouse.down()
  await page.keyboard.up('Control')
  await page.mouse.move(60, 60)
  await page.mouse.up()
  await page.mouse.click(60, 60)
  const clicks = (await heard()).filter((one) => !one.startsWith('Control'))
  expect(clicks).toEqual([`${button} down`, `${button} up`, 'left down', 'left up'])
})

it('leaves a page its scrolling keys until the game is turned to, and all keys while it is out of sight', async () => {
  const { page, heard, scrolled } = await article()
  await page.keyboard.press('a')
  await page.keyboard.press('PageDown')
  await expect.poll(scrolled).toBeGreaterThan(300)
  await page.keyboard.press('b')
  expect(await heard()).toEqual(['a down', 'a up'])

  await page.locator('canvas').focus()
  await page.evaluate("document.body.appendChild(document.createElement('button')).focus({ preventScroll: true })")
  await expect.poll(() => page.evaluate('scrollTo(0, 0), scrollY')).toBe(0)
  await page.keyboard.press('ArrowDown')
  expect((await heard()).slice(2)).toEqual(['ArrowDown down', 'ArrowDown up'])

  await page.locator('canvas').click()
  await page.mouse.click(600, 400)
  await page.keyboard.press('PageDown')
  await expect.poll(scrolled).toBeGreaterThan(300)
})

it('scrolls past a figure with the wheel, and zooms it once it has been clicked', async () => {
  const { page, scrolled } = await article(
    'window.figure = s.display(s.inElement(box, [200, 200]), s.black, s.circle(9))',
  )
  const world = () => page.evaluate('JSON.stringify(figure.world().view.viewPort)')
  const before = await world()
  await page.mouse.move(100, 100)
  await page.mouse.wheel(0, 40)
  await expect.poll(scrolled).toBe(40)
  expect(await world()).toBe(before)
  await page.mouse.click(100, 100)
  await page.mouse.wheel(0, 40)
  await expect.poll(world).not.toBe(before)
})

it.each([
  ['scrolls past a figure', 's.display(s.inElement(box, [200, 200]), s.black, s.circle(9))', true],
  ['plays a game', logger, false],
])('a finger %s', async (_what, program, scrolls) => {
  const { page, scrolled } = await article(program, { hasTouch: true })
  const devtools = await page.context().newCDPSession(page)
  for (const [type, y] of [
    ['touchStart', 190],
    ['touchMove', 150],
    ['touchMove', 100],
    ['touchMove', 40],
  ])
    // prettier-ignore
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: 100, y }] })
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))')
  await expect.poll(async () => (await scrolled()) > 0).toBe(scrolls)
})

it('wakes sound that iOS has interrupted', async () => {
  const hum = 's.playSound(s.melody([{ pitch: 400, seconds: 1 }]), { loop: true })'
  const { page } = await article(logger.replace(/\)$/, `, { startEffects: () => [${hum}] })`))
  await page.locator('canvas').click()
  await page.evaluate(`{
    Object.defineProperty(AudioContext.prototype, 'state', { get: () => (window.isWoken ? 'running' : 'interrupted') })
    AudioContext.prototype.resume = async () => void (window.isWoken = true)
  }`)
  await expect.poll(() => page.evaluate('window.isWoken')).toBe(true)
})

it.each([
  ['light', 'rgb(246, 244, 239)'],
  ['dark', 'rgb(18, 21, 29)'],
])('has the %s theme in a browser with no light-dark()', async (colorScheme, paper) => {
  const page = await newPage({ colorScheme })
  const styles = paletteFor('body').replaceAll('light-dark(', 'unheard-of(')
  await page.setContent(`<style>${styles} body { background: var(--paper) }</style>`)
  expect(await page.evaluate('getComputedStyle(document.body).backgroundColor')).toBe(paper)
})
