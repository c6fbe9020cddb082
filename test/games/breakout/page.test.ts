import { expect, test } from 'vitest'
import { useChromium } from '../../support/chromium.js'
import { openGame } from '../../support/game-page.js'

const newPage = useChromium()

test('the paddle follows a held key and the mouse, and a serve breaks a brick', async () => {
  const page = await newPage()
  const { described, onPage } = await openGame(page, 'breakout', { levels: ['r'.repeat(12)] }, 1)
  await page.keyboard.down('ArrowLeft')
  await expect.poll(described).toContain('the paddle at -300')
  await page.keyboard.up('ArrowLeft')
  await page.mouse.move(...(await onPage([380, 0])))
  await expect.poll(described).toContain('the paddle at 300')
  await page.keyboard.press('Space')
  await expect.poll(described).toMatch(/score [1-9]/)
})

test('a finger under the field places the paddle and serves', async () => {
  const page = await newPage({ viewport: { width: 390, height: 780 }, hasTouch: true })
  const { described, onPage } = await openGame(page, 'breakout', {}, 1)
  await page.touchscreen.tap(...(await onPage([-350, -460])))
  await expect.poll(described).toMatch(/the paddle at -300\.\n\d+ bricks left/)
})

test('a rally comes back from another tab paused', async () => {
  const page = await newPage()
  const { described } = await openGame(page, 'breakout', { speed: 100 }, 1)
  await page.keyboard.press('Space')
  for (const hidden of [true, false]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
    }, hidden)
  }
  expect(await described()).toContain('Paused.')
  await page.keyboard.press('p')
  expect(await described()).toContain('10 bricks left.')
})
