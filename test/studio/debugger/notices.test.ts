import { expect, it } from 'vitest'
import { useChromium } from '../../support/chromium.js'
import { openProgram } from '../../support/program.js'

const newPage = useChromium()

it('names mistakes on one panel in development, and lets the game run on', async () => {
  const page = await newPage()
  await openProgram(
    page,
    `import * as s from 'sheen'
     import { attachDebugger } from 'sheen/studio'
     attachDebugger()
     const update = (seconds, world) => (world.ticks++, world)
     window.game = s.play(s.inWindow('Game', [200, 200]), s.white, 60, { ticks: 0 }, () => s.color('red', s.circle(9)), (_, world) => world, update)`,
  )
  const panel = page.getByRole('alert').filter({ hasText: 'colour' })
  await expect
    .poll(() => panel.allInnerTexts())
    .toEqual([expect.stringContaining('update changed world.ticks in place')])
  await expect.poll(() => page.evaluate('game.world().ticks')).toBeGreaterThan(5)
  await panel.click()
  expect(await panel.count()).toBe(0)
})
