import { expect, test } from 'vitest'
import { useChromium } from '../../support/chromium.js'
import { openGame } from '../../support/game-page.js'

const newPage = useChromium()

test('the puzzle is played by keys and swipes, gets its par, and solves itself', async () => {
  const page = await newPage()
  const { described, onPage } = await openGame(page, 'fifteen', { size: 3 }, 3)
  await expect.poll(described).toContain('. 2 3\n5 7 8\n6 1 4\nMoves 0, par 20.')
  await page.keyboard.press('ArrowUp')
  await expect.poll(described).toContain('5 2 3\n. 7 8\n')
  await page.mouse.move(...(await onPage([144, 0])))
  await page.mouse.down()
  await page.mouse.move(...(await onPage([60, 0])), { steps: 3 })
  await page.mouse.up()
  await expect.poll(described).toContain('5 2 3\n7 8 .\n6 1 4\nMoves 3')
  await page.keyboard.press('s')
  await expect.poll(described).toMatch(/Solved: \d+ moves in .*\. Not ranked: you used Solve\./)
})

test('a tap on a phone slides a line', async () => {
  const page = await newPage({ viewport: { width: 390, height: 780 }, hasTouch: true, deviceScaleFactor: 2 })
  const { described, onPage } = await openGame(page, 'fifteen', { size: 3 }, 3)
  await page.touchscreen.tap(...(await onPage([144, 144])))
  await expect.poll(described).toContain('2 3 .\n')
})
