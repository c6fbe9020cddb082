import { expect, test } from 'vitest'
import { useChromium } from '../../support/chromium.js'
import { openGame } from '../../support/game-page.js'

const newPage = useChromium()
const options = { board: '122\n122\n133' }

test('a click pops a group, and hints finish the board', async () => {
  const page = await newPage()
  const { described, onPage } = await openGame(page, 'jawbreaker', options, 1)
  await page.mouse.click(...(await onPage([0, -72])))
  await expect.poll(described).toContain('100\n122\n122\nScore 2.')
  await page.keyboard.press('h')
  await expect.poll(described).toContain('Hints lead to 14 points.')
  for (const key of ['Enter', 'h', 'Enter']) await page.keyboard.press(key)
  await expect.poll(described).toContain('Board cleared: 14 points.')
})

test('on a phone it takes two taps', async () => {
  const page = await newPage({ viewport: { width: 390, height: 780 }, hasTouch: true, deviceScaleFactor: 2 })
  const { described, onPage } = await openGame(page, 'jawbreaker', options, 1)
  await page.touchscreen.tap(...(await onPage([0, -72])))
  await page.touchscreen.tap(...(await onPage([0, 0])))
  expect(await described()).toContain('Score 0.')
  await page.touchscreen.tap(...(await onPage([72, 72])))
  await expect.poll(described).toContain('100\n100\n133\nScore 8.')
})
